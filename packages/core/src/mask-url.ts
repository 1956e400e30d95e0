import { isPlainName, isPlainWord, isSecretName, isVariable, withoutVariables } from './harmless.ts';

/** What stands in for a hidden value. */
export const MASK = '***';

export const URL_START = /^[a-z][a-z\d+.:-]{0,40}:\/\//i;
const HOST = /^(?:[\p{L}\p{N}_.*-]*|\[[\da-f:.]+\])(?::\d{0,5})?$/iu;

/** What most URLs look like, and the steps below would leave as it is. */
const USUAL_URL = /^https?:\/\/[a-z\d.-]+(?::\d{1,5})?(?:\/(?:mcp|sse|api|v\d)?)*$/;

const FORGE = /^(?:github\.com|gitlab\.com|bitbucket\.org)$/i;
/** Parameters that choose among a server's parts, with values such as `owner/name,owner/other`. */
const SELECTOR = /^(?:tools?|toolsets?|actors|features|categories)$/;

const isHost = (text: string): boolean => HOST.test(withoutVariables(text, '0'));

/** A URL without its user, password, and any path segment or parameter that is not plainly harmless. */
export function maskUrlByShape(url: string): string {
  if (USUAL_URL.test(url)) return url;
  const scheme = URL_START.exec(url)?.[0] ?? '';
  const afterScheme = url.slice(scheme.length);
  const hostStart = hostOffset(scheme, afterScheme);
  const [, host = '', path = '', query, fragment] =
    /^([^/\\?#;]*)([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(afterScheme.slice(hostStart)) ?? [];
  const showHost = isHost(host) && (scheme !== '' || /[.:]/.test(host) || isPlainWord(host));
  return (
    scheme +
    (hostStart > 0 ? `${afterScheme.startsWith('git@') && hostStart === 4 ? 'git' : MASK}@` : '') +
    (showHost ? host : MASK) +
    (FORGE.test(host) ? maskRepositoryPath(path) : maskPath(path)) +
    (query === undefined ? '' : `?${query.split('&').map(maskParameter).join('&')}`) +
    (fragment === undefined ? '' : `#${maskParameter(fragment)}`)
  );
}

/** People paste passwords unescaped, so the user part may hold `/`, `?`, `#` and `@`. */
function hostOffset(scheme: string, rest: string): number {
  const authority = /^[^/\\?#]*/.exec(rest)?.[0] ?? '';
  const offset = authority.lastIndexOf('@') + 1;
  const pathMayHoldAt = /^$|http|^ws|git|ssh|file/i.test(scheme);
  return pathMayHoldAt && isHost(authority.slice(offset)) ? offset : rest.lastIndexOf('@') + 1;
}

/** An owner, a repository and a commit are public, however odd they look. */
function maskRepositoryPath(path: string): string {
  const repository = /^\/[\w-]+\/[\w.-]+(?:@[\da-f]{40}$)?(?=\/|$)/.exec(path)?.[0] ?? '';
  return repository + maskPath(path.slice(repository.length));
}

function maskPath(path: string): string {
  let announced = false;
  return path.replace(/[^/\\]+/g, (segment) => {
    const shown = isVariable(segment) || (!announced && isPlainSegment(segment));
    announced = /^(?:api[-_]?)?(?:keys?|tokens?|secrets?)$/i.test(segment);
    return shown || announced ? segment : MASK;
  });
}

/** Letters alone can be a token too: a long run of them, or one whose case changes at random. */
function isRandomRun(letters: string): boolean {
  if (letters.length < 8 || /mcp|server/i.test(letters)) return false;
  return letters.length > 15 || !/^[A-Za-z][a-z]+(?:[A-Z][a-z]{2,})*$/.test(letters);
}

function isPlainSegment(segment: string): boolean {
  const runs = withoutVariables(segment, '').match(/[a-z]+/gi);
  if (!segment.startsWith('@') && runs?.some(isRandomRun)) return false;
  if (!/\d/.test(segment) || /^@|-.*-/.test(segment))
    return isPlainName(segment) || /^\d{4}-\d\d-\d\d$/.test(segment);
  return segment.split('@').every(isPlainWord);
}

function maskParameter(parameter: string): string {
  const equals = parameter.indexOf('=');
  if (equals < 0) return isPlainWord(parameter) ? parameter : MASK;
  const name = parameter.slice(0, equals);
  const value = parameter.slice(equals + 1);
  if (!isLabel(name)) return MASK;
  if (SELECTOR.test(name) && value.split(/[,/]/).every(isPlainName)) return parameter;
  return isVariable(value) || (!isSecretName(name) && isPlainWord(value)) ? parameter : `${name}=${MASK}`;
}

/** The name of a parameter, flag or variable, as opposed to base64 that happens to precede an `=`. */
export function isLabel(name: string): boolean {
  if (name.length > 80) return false;
  if (/^[A-Z][A-Z\d]{0,15}(?:_+[A-Z\d]{1,15})+$|^[A-Z]{1,12}$/.test(name)) return true;
  return isPlainName(
    name.replace(/secret|password|passwd|token|api_?key|key|^pat/gi, 'name').replace(/[:/]/g, '-'),
  );
}
