import type { ConfigFormat, ServerEntry } from '@census/config-parse';
import { loadConfig, loadParser } from '@census/config-parse/syntax';
import { isCensusError, maskArgs } from '@census/core';
import { identifyLaunch } from '@census/resolve';
import type { Reading } from '../reading/types.ts';
import { pinningOf } from './pinning.ts';
import { Settings } from './settings.ts';

const LISTS_SERVERS = /command|cmd|url|uri/i;
/** Python writes these into JSON. */
const NO_NUMBER = /\b(?:Infinity|NaN)(?=\s{0,40}[,}\]])/g;
/** The YAML parser is too slow for more. */
const MAX_YAML = { length: 1024 * 1024, linesAndCommas: 100_000 };

const isTooMuchYaml = (text: string) =>
  text.length > MAX_YAML.length || (text.match(/[\n,]/g)?.length ?? 0) > MAX_YAML.linesAndCommas;

/** What a reader returns, or undefined for a text that it refuses. */
async function unlessRefused<T>(read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!isCensusError(error)) throw error;
    return undefined;
  }
}

/** The documents of a text: YAML and JSON Lines may hold several. */
function documentsOf({ text, path, language }: Reading): { text: string; at: number }[] {
  const separator =
    language === 'yaml' ? /(?<=\n)(?=---(?:\n|$))/ : path.endsWith('.jsonl') ? /(?<=\n)/ : undefined;
  let at = 0;
  return (separator ? text.split(separator) : [text]).map((part) => {
    at += part.length;
    return { text: part, at: at - part.length };
  });
}

/** Reads JSON, TOML and YAML: settings, hooks, scripts, tool descriptions and the servers that are launched. */
export async function readConfig(reading: Reading): Promise<void> {
  const format = reading.language as ConfigFormat;
  if (format === 'yaml' && isTooMuchYaml(reading.text)) {
    reading.leaveUnread('limit_reached');
    return;
  }
  const parse = await loadParser(format);
  const settings = new Settings(reading);
  for (const { text, at } of documentsOf(reading)) {
    const plain = format === 'json' ? text.replace(NO_NUMBER, (word) => '1'.repeat(word.length)) : text;
    // Documents often show a few members without the braces around them.
    const isFragment = format === 'json' && !reading.wholeFile && /^\s*"/.test(text);
    const parsed = await unlessRefused(() => ({ root: parse(isFragment ? `{${plain}\n}` : plain) }));
    if (parsed?.root) settings.read(parsed.root, isFragment ? at - 1 : at);
    else if (!parsed && reading.wholeFile) reading.leaveUnread('parse_failed');
  }
  if (!reading.wholeFile || !LISTS_SERVERS.test(reading.text)) return;
  const config = await unlessRefused(() => loadConfig(reading.text, { filename: reading.path, format }));
  for (const [index, entry] of config?.entries.entries() ?? []) readEntry(reading, entry, index);
}

function readEntry(reading: Reading, entry: ServerEntry, index: number): void {
  const launch = identifyLaunch(entry);
  const { alias, args, location } = entry;
  reading.advise({ index, ...pinningOf(launch), path: reading.path, alias, line: location?.line ?? 1 });
  for (const [position, masked] of maskArgs(args).entries()) {
    const span = location?.args[position];
    // A shell line is what a finding is about; the frame masks it word by word.
    const isLine = /^(?:-\w?c|\/c|-e|-command)$/i.test(args[position - 1] ?? '');
    if (span && masked !== args[position] && !isLine)
      reading.conceal({ at: span.offset + 1, length: span.length - 2 });
  }
}
