import { CensusError, type ServerEntry } from '@census/core';
import {
  type Document,
  type ParseConfigOptions,
  type ParsedConfig,
  type ParserOf,
  readRoot,
  readText,
  resultOf,
} from './read.ts';
import { quoted, Report } from './servers/report.ts';
import { type LaunchSettings, settingsOf } from './servers/settings.ts';
import { decode } from './syntax/decode.ts';
import { parseJson } from './syntax/json.ts';
import { type Node, nodeOf } from './syntax/node.ts';
import { parseToml } from './syntax/toml.ts';
import { parseYaml } from './syntax/yaml.ts';

const parserOf: ParserOf = (format) =>
  format === 'toml' ? parseToml : format === 'yaml' ? parseYaml : parseJson;

export function readDocument(input: string | Uint8Array, options: ParseConfigOptions): Document {
  return readText(decode(input).text, options, parserOf);
}

/**
 * Reads the config of any MCP client. Throws a `CensusError` with `code`, `line` and `column`.
 *
 * @example parseConfig('{"mcpServers": {"time": {"command": "uvx", "args": ["mcp-server-time"]}}}').entries
 */
export function parseConfig(input: string | Uint8Array, options: ParseConfigOptions = {}): ParsedConfig {
  return resultOf(readDocument(input, options));
}

/**
 * As `parseConfig`, for a value that was already parsed. Its entries have no locations.
 *
 * @example
 * readConfigValue({ mcpServers: { notes: { command: 'npx', args: ['notes-mcp'] } } }).entries;
 */
export function readConfigValue(value: unknown, options: ParseConfigOptions = {}): ParsedConfig {
  return resultOf(readRoot(nodeOf(value), new Report(''), options, parserOf));
}

const identityOf = ({ alias, project, url, command, args }: ServerEntry): string =>
  JSON.stringify([alias, project, url, command, args]);

/**
 * As `readLaunchSettings`, for many entries of one config, which is parsed once.
 *
 * @example
 * const settings = parseConfig(text).entries.map(launchSettingsReader(text));
 */
export function launchSettingsReader(
  input: string | Uint8Array,
  options: ParseConfigOptions = {},
): (entry: ServerEntry) => LaunchSettings {
  const nodes = new Map<string, Node>();
  const placeOf = ({ alias, location }: ServerEntry) => `${location?.offset} ${alias}`;
  for (const { entry, node } of readDocument(input, options).servers) {
    nodes.set(placeOf(entry), node);
    nodes.set(identityOf(entry), node).set(identityOf(entry) + entry.location?.offset, node);
  }
  return (entry) => {
    // Of twins, the one at the entry's own place counts; else the last.
    // One that discovery merged with other configs' is not written as it reads.
    const node =
      'mergedFrom' in entry
        ? nodes.get(placeOf(entry))
        : (nodes.get(identityOf(entry) + entry.location?.offset) ?? nodes.get(identityOf(entry)));
    if (node) return settingsOf(node);
    throw new CensusError(
      'entry_not_found',
      `The config no longer holds ${quoted(entry.alias)} as it was read.`,
    );
  };
}

/**
 * The values that an entry leaves out. Throws `entry_not_found` if the config no longer holds this launch.
 *
 * @example
 * const [entry] = parseConfig(text).entries;
 * const { env, cwd } = readLaunchSettings(text, entry);
 */
export function readLaunchSettings(
  input: string | Uint8Array,
  entry: ServerEntry,
  options: ParseConfigOptions = {},
): LaunchSettings {
  return launchSettingsReader(input, options)(entry);
}
