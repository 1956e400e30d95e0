import {
  concealInput,
  type EntryInput,
  isToken,
  type Launch,
  MASK,
  maskUrl,
  processOf,
  type ServerEntry,
  sha256,
  stableFormOf,
  stableMask,
} from '@census/core';
import { readEntry } from './launch/identify.ts';
import type { LaunchInput } from './launch/input.ts';
import { applyDefaults } from './launch/words.ts';
import { frozen, oncePerEntry } from './once.ts';

const PLAIN_VERSION = /^(?:[\w.^~<>=!*+,|/ [\]()-]{1,80}|sha256:[\da-f]{64}|\$?\{[\w:]+\})$/;

function maskLaunchWith(mask: (url: string) => string, launch: Launch): Launch {
  const { kind, target, version, bridge, extras } = launch;
  const masked = { ...launch };
  if ((kind === 'remote' || kind === 'git') && target !== null) masked.target = mask(target);
  if (version !== null && !PLAIN_VERSION.test(version)) masked.version = MASK;
  if (bridge) masked.bridge = maskLaunch(bridge);
  if (extras) masked.extras = extras.map(maskLaunch);
  return masked;
}

/**
 * The launch as it may be shown or stored.
 *
 * @example
 * maskLaunch(identifyLaunch({ url: 'https://a.example/mcp?key=abc' })).target; // 'https://a.example/mcp?key=***'
 */
export function maskLaunch(launch: Launch): Launch {
  const masked = maskLaunchWith(maskUrl, launch);
  if (launch.pin === 'tag' && launch.kind !== 'git' && isToken(launch.version ?? '')) masked.version = MASK;
  return masked;
}

/** @internal The launch as digests read it. It is not fit to show. */
export function stableLaunch(entry: LaunchInput): Launch {
  const { written } = readEntry(entry);
  const mask = (launch: Launch) => maskLaunchWith(stableMask.url, launch);
  return { ...mask(written), ...(written.bridge && { bridge: mask(written.bridge) }) };
}

/** @internal The fields of an entry as digests read them. They are not fit to show. */
export const stableInput = oncePerEntry((entry): EntryInput => {
  const input: EntryInput = {};
  if (entry.url !== undefined)
    input.url = stableMask.url(applyDefaults({ text: entry.url, source: null }).text);
  if (entry.command !== undefined) {
    const keep = packageWords(entry);
    input.command = stableMask.command(entry.command, keep);
    input.args = stableMask.args(entry.args ?? [], keep);
  }
  if (entry.type !== undefined) input.type = /^[a-zA-Z_-]{1,20}$/.test(entry.type) ? entry.type : MASK;
  return frozen(input);
});

/**
 * The fields of an entry that an audit reads, with secrets masked. The result is frozen.
 *
 * @example
 * entryInput({ command: 'npx', args: ['notes-mcp', '--token', 'abc'] }).args; // ['notes-mcp', '--token', '***']
 */
export const entryInput = oncePerEntry(
  (entry): EntryInput => frozen(concealInput(stableInput(entry), packageWords(entry))),
);

/** The word that names the package is public, however odd it looks. */
function packageWords(entry: LaunchInput): string[] {
  const { written, site } = readEntry(entry);
  const { version } = processOf(written);
  if (!site || (version !== null && !PLAIN_VERSION.test(version)) || site.end < site.word.text.length)
    return [];
  return [site.word.text, `npm:${site.word.text}`];
}

/**
 * A digest of what an audit reads. Layout, syntax, order, `env` and most secrets do not change it.
 *
 * @example
 * configDigest(parseConfig(text).entries); // 'sha256:…'
 */
export function configDigest(
  entries: readonly (ServerEntry | { alias: string; input: EntryInput })[],
): string {
  const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
  const read = entries.map((entry) => ({
    alias: entry.alias,
    fields: fieldsText('input' in entry ? entry.input : stableInput(entry)),
  }));
  const textOf = ({ alias, fields }: (typeof read)[number]) => `{"alias":${JSON.stringify(alias)}${fields}`;
  read.sort((a, b) => compare(a.alias, b.alias) || compare(a.fields, b.fields));
  return sha256(`[${read.map(textOf).join(',')}]`);
}

const fieldTexts = new WeakMap<EntryInput, string>();

/** An entry's RFC 8785 text after its alias. A server digests the same frozen inputs again and again. */
function fieldsText(input: EntryInput): string {
  const known = fieldTexts.get(input);
  if (known !== undefined) return known;
  const { args, command, type, url } = stableFormOf(input);
  // With its keys in this order, the plain JSON text is the RFC 8785 one.
  const text = JSON.stringify({ args, command, type, url })
    .replace(/^\{(?=")/, ',')
    .replace(/^\{/, '');
  if (Object.isFrozen(input)) fieldTexts.set(input, text);
  return text;
}
