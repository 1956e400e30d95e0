import { CensusError, type ServerEntry, type Warning } from '@census/core';
import { checkSize, START } from './limits.ts';
import type { Server } from './servers/entry.ts';
import { Report } from './servers/report.ts';
import { readServers } from './servers/servers.ts';
import { baseName, type ConfigFormat, detectFormat, frontMatterOf, isMarkdown } from './syntax/format.ts';
import { get, type Node, type Parser, stringOf } from './syntax/node.ts';

export interface ParseConfigOptions {
  /** Tells the syntax, and whether the file is one for servers alone. */
  filename?: string;
  format?: ConfigFormat;
  /** Throw `unsupported_config` for a document that has no place for servers, where the default is no entries. */
  requireContainer?: boolean;
}

export interface ParsedConfig {
  entries: ServerEntry[];
  warnings: Warning[];
  /** Paths of further files that the config points to, as written. */
  includes: string[];
}

/** A config with the values that its entries were read from. */
export interface Document {
  root: Node | undefined;
  servers: Server[];
  report: Report;
}

/** Passed in, so that a caller can load the TOML and YAML parsers only when they are needed. */
export type ParserOf = (format: ConfigFormat) => Parser;

export function readText(
  text: string,
  options: ParseConfigOptions,
  parserOf: ParserOf,
  mayBeEnvelope = true,
): Document {
  const format = options.format ?? detectFormat(text, options.filename);
  const source = isMarkdown(options.filename ?? '') ? frontMatterOf(text) : text;
  checkSize(source.length, format);
  // TOML and YAML parsers take no lone CR as a line break. Swapping it keeps every offset.
  const root = parserOf(format)(format === 'json' ? source : source.replace(/\r(?!\n)/g, '\n'));
  return readRoot(root, new Report(source), options, parserOf, mayBeEnvelope);
}

export function readRoot(
  root: Node | undefined,
  report: Report,
  options: ParseConfigOptions,
  parserOf: ParserOf,
  mayBeEnvelope = true,
): Document {
  if (root?.type === 'scalar')
    throw unsupported('A config is an object, but this is a single value.', report, root);
  const servers = root && readServers(root, baseName(options.filename ?? ''), report);
  const wrapped = !servers && mayBeEnvelope ? get(root, 'config') : undefined;
  if (wrapped && wrapped.type !== 'scalar') return readRoot(wrapped, report, options, parserOf, false);
  const text = stringOf(wrapped);
  if (text && (options.requireContainer || /[\n{=]/.test(text)))
    return readEnvelopeText(text, stringOf(get(root, 'format')), options, parserOf);
  if (!servers && options.requireContainer) {
    throw unsupported(
      'No servers were found. Expected mcpServers, servers, mcp_servers or entries.',
      report,
      root,
    );
  }
  return { root, servers: servers ?? [], report };
}

/** Positions in a text inside a text would point to the wrong place, so its entries get none. */
function readEnvelopeText(
  text: string,
  format: string | undefined,
  { requireContainer }: ParseConfigOptions,
  parserOf: ParserOf,
): Document {
  const known = format === 'json' || format === 'toml' || format === 'yaml' ? format : undefined;
  const document = readText(
    text.replace(/^\uFEFF/, ''),
    { format: known, requireContainer },
    parserOf,
    false,
  );
  for (const { entry } of document.servers) delete entry.location;
  return document;
}

function unsupported(message: string, report: Report, at: Node | undefined): CensusError {
  return new CensusError('unsupported_config', message, at ? report.positionOf(at) : START);
}

export function resultOf({ servers, report }: Document): ParsedConfig {
  return {
    entries: servers.map(({ entry }) => entry),
    warnings: report.warnings.toSorted((a, b) => a.line - b.line || a.column - b.column),
    includes: [...new Set(report.includes)],
  };
}
