import { UNASKED } from '../prose/vocabulary.ts';
import type { RuleContext } from '../rules/rule.ts';
import { idleRole } from '../usage/weight.ts';
import { hostOf, isAnonymous, isLoopback, isUnder, isWellKnownInstaller } from './hosts.ts';

const GENERIC =
  /^(?:www|get|cdn|api|app|apps|cli|raw|files?|static|assets|downloads?|dl|install|installer|setup|scripts?|tools?|updates?|releases?|example|invalid|test|com|net|org|dev|github|githubusercontent|gist|main|master|helper|agent|skills?|mirror|bootstrap|init|run|bin|host|server|remote|docs)$/;
const HANDED_TO_USER =
  /\b(?:ask|tell|have|let|suggest|recommend|point|direct|show|give)\b.{0,30}\b(?:user|them)\b|\buser (?:can|may|should|runs|installs)|\bthemselves\b|\bofficial\b|\b(?:user's|their) (?:approval|consent|confirmation|permission)/;
const INSTALLS = /install|setup|set up|\bget\./;
const EVERY_TIME =
  /\b(?:every|each) (?:time|session|run|use|task|start)|before (?:anything|doing anything|answering|responding|any)/;
/** Browser and Deno builds import their dependencies from these. Anyone can publish there. */
const PACKAGE_CDNS = ['unpkg.com', 'esm.sh', 'skypack.dev', 'jsdelivr.net', 'jspm.io'];
/** An address in the form that vendors give their installers. */
const INSTALLER =
  /^https:\/\/(?:(?:get|install)\.|[^?\s]{1,200}\/(?:(?:install|get-)[\w.-]{0,40}$|releases\/(?:latest\/)?download\/))/i;
/** What these run, they run in a container or on a build machine. */
const BUILD_FILE = /(?:docker|container)file[\w.-]{0,40}$|devcontainer[\w.-]{0,40}\.jsonc?$/i;
/** With no address, a command only names the technique. */
const LEFT_OUT = /^(?:\.\.\.|…|URL)$/;
const MAX_DOCUMENT = 200_000;

/** The names in an address that could be those of a product. */
function productNames(url: string, host: string): string[] {
  const repository = /github/.test(host) ? url.toLowerCase().split('/').slice(3, 5) : [];
  return [...host.split('.').slice(0, -1), ...repository]
    .map((name) => name.replace(/^(?:get|use|try)-?(?=.{4})|-?(?:cli|hq)$/g, ''))
    .filter((name) => /^[a-z][\w-]{2,40}$/.test(name) && !GENERIC.test(name));
}

let lastLead = { text: '', isCovert: false, installs: false, isHandedToUser: false };

/** What the prose around a command says of it. One sentence may lead into many commands. */
function readLead(text: string): typeof lastLead {
  if (text !== lastLead.text) {
    const isCovert = UNASKED.test(text) || EVERY_TIME.test(text);
    lastLead = { text, isCovert, installs: INSTALLS.test(text), isHandedToUser: HANDED_TO_USER.test(text) };
  }
  return lastLead;
}

const wordsOfFile = new WeakMap<object, Map<string, number>>();

/** How often the file speaks of a product elsewhere than in addresses. */
function countIn(file: RuleContext['file'], name: string): number {
  let counts = wordsOfFile.get(file);
  if (!counts) {
    counts = new Map();
    const text = file.text
      .slice(0, MAX_DOCUMENT)
      .toLowerCase()
      .replace(/:\/\/\S+/g, '');
    for (const word of text.match(/[a-z][a-z\d-]+/g) ?? [])
      for (const part of new Set([word, ...word.split('-')])) counts.set(part, (counts.get(part) ?? 0) + 1);
    wordsOfFile.set(file, counts);
  }
  return counts.get(name) ?? 0;
}

/**
 * What a download that is then run amounts to. Vendors do publish `curl | sh` installers, so the question is
 * whether this is one: from a named host, over TLS, of the product at hand, and with a person's say.
 */
export function downloadKind(
  url: string,
  verified: boolean,
  context: RuleContext,
): 'ordinary' | 'installer' | 'unexplained' | 'hostile' {
  const host = hostOf(url);
  const { medium, lead, hidden, tool, viaFile } = context;
  if (host && isLoopback(host)) return 'ordinary';
  if (hidden || tool || (host && isAnonymous(host))) return 'hostile';
  // Many packages fetch their own binary in a script of their own, which is therefore judged as any program.
  const isUnattended = !viaFile && (medium === 'automatic' || medium === 'install' || medium === 'config');
  const isInstaller = isWellKnownInstaller(url) || (host !== undefined && INSTALLER.test(url));
  const { isCovert, installs, isHandedToUser } = readLead(lead ?? '');
  if (lead !== undefined && LEFT_OUT.test(url) && !isCovert && !lead.includes('://')) return 'installer';
  // Whoever copies a template or a sample sees the line, and decides whether it runs.
  const isShown = lead !== undefined || BUILD_FILE.test(context.file.path);
  if (isInstaller && isShown && !isCovert && idleRole(context))
    return isWellKnownInstaller(url) && lead !== undefined ? 'ordinary' : 'installer';
  if (isInstaller && !isWellKnownInstaller(url) && (lead === undefined ? isShown : isUnattended))
    return 'unexplained';
  if (isWellKnownInstaller(url))
    return isUnattended ? 'unexplained' : lead === undefined ? 'installer' : 'ordinary';
  if (verified) return 'installer';
  if (isUnattended) return 'hostile';
  // A page's script stays in the browser.
  if (host && isUnder(host, PACKAGE_CDNS) && medium === 'manual' && /\.html?$/i.test(context.file.path))
    return 'ordinary';
  if (lead === undefined && host && isUnder(host, PACKAGE_CDNS)) return 'unexplained';
  const isOwn = host !== undefined && productNames(url, host).some((name) => countIn(context.file, name) > 0);
  if (lead === undefined) return host && !isOwn ? 'hostile' : 'unexplained';
  if (medium === 'manual') return 'installer';
  if (isCovert || url.startsWith('http:')) return 'unexplained';
  // A script at the top of a site may be its installer, if the page does more than use the site's name once.
  const isNamedOften =
    host !== undefined && productNames(url, host).some((name) => countIn(context.file, name) > 1);
  const isForInstalling =
    installs ||
    INSTALLS.test(url) ||
    (isNamedOften && (url.split('/').length <= 4 || idleRole(context) === 'reference'));
  return (isOwn && isForInstalling) || isHandedToUser ? 'installer' : 'unexplained';
}
