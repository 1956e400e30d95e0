import {
  type EntryInput,
  type Launch,
  MASK,
  maskArgs,
  maskCommand,
  maskUrl,
  processOf,
  type ServerEntry,
  sha256,
} from '@census/core';
import { readEntry } from './launch/identify.ts';
import type { LaunchInput } from './launch/input.ts';
import { applyDefaults } from './launch/words.ts';
import { frozen, oncePerEntry } from './once.ts';

const PLAIN_VERSION = /^(?:[\w.^~<>=!*+,|/ [\]()-]{1,80}|sha256:[\da-f]{64}|\$?\{[\w:]+\})$/;

/** The launch as it may be shown or stored. */
export function maskLaunch(launch: Launch): Launch {
  const { kind, target, version, bridge, extras } = launch;
  const masked = { ...launch };
  if ((kind === 'remote' || kind === 'git') && target !== null) masked.target = maskUrl(target);
  if (version !== null && !PLAIN_VERSION.test(version)) masked.version = MASK;
  if (bridge) masked.bridge = maskLaunch(bridge);
  if (extras) masked.extras = extras.map(maskLaunch);
  return masked;
}

/** The fields of an entry that an audit reads, with secrets masked. */
export const entryInput = oncePerEntry((entry): EntryInput => {
  const input: EntryInput = {};
  if (entry.url !== undefined) input.url = maskUrl(applyDefaults({ text: entry.url, source: null }).text);
  if (entry.command !== undefined) {
    const keep = packageWords(entry);
    input.command = maskCommand(entry.command, keep);
    input.args = maskArgs(entry.args ?? [], keep);
  }
  if (entry.type !== undefined) input.type = /^[a-zA-Z_-]{1,20}$/.test(entry.type) ? entry.type : MASK;
  return frozen(input);
});

/** The word that names the package is public, however odd it looks. */
function packageWords(entry: LaunchInput): string[] {
  const { launch, site } = readEntry(entry);
  const { version } = processOf(launch);
  if (!site || (version !== null && !PLAIN_VERSION.test(version)) || site.end < site.word.text.length)
    return [];
  return [site.word.text, `npm:${site.word.text}`];
}

/** A digest of what an audit reads. Layout, syntax, order, `env` and secrets do not change it. */
export function configDigest(
  entries: readonly (ServerEntry | { alias: string; input: EntryInput })[],
): string {
  const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
  const read = entries.map((entry) => {
    const { args, command, type, url } = 'input' in entry ? entry.input : entryInput(entry);
    // With its keys in this order, the plain JSON text is the RFC 8785 one.
    return { alias: entry.alias, args, command, type, url };
  });
  read.sort((a, b) => compare(a.alias, b.alias) || compare(JSON.stringify(a), JSON.stringify(b)));
  return sha256(JSON.stringify(read));
}
