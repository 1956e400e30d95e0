import {
  type FileResult,
  printable,
  printableJson,
  type ResolvedEntry,
  type ResolveReport,
} from '@census/core';
import { isActive } from '@census/engine/audit';
import type { ConfigOptions } from '@census/engine/project';
import { shortPath } from '@census/engine/project';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { paintVerdict, type Style } from '../../support/style.ts';
import { inactiveLines } from './pretty/entry.ts';
import { errorLine, place, warningLine } from './pretty/file-notes.ts';
import { launchWords } from './pretty/identity.ts';

function entryLines(style: Style, entry: ResolvedEntry): string[] {
  const { alias, server_name: name, method, reasons } = entry;
  const who =
    name === null ? style.cyan('no known server') : `${printable(name)} ${style.dim(`(by ${method})`)}`;
  const details = [launchWords(entry), ...reasons.map(({ code, message }) => `- ${message} [${code}]`)];
  return [
    `  ${style.bold(printable(alias))}: ${who}`,
    ...details.filter(Boolean).map((line) => `    ${printable(line)}`),
  ];
}

function prettyFile(context: Context, file: FileResult<ResolveReport>): string {
  const { style } = context;
  const path = shortPath(context, file.path);
  if ('error' in file) return `${paintVerdict(style, 'ERROR')} ${errorLine(path, file.error)}`;
  const { entries } = file.report;
  return [
    style.underline(place(path)) + (entries.length > 0 ? '' : ' (no servers)'),
    ...entries.filter(isActive).flatMap((entry) => entryLines(style, entry)),
    ...inactiveLines(style, entries),
    ...file.warnings.map((warning) => `  ${warningLine(path, warning)}`),
  ].join('\n');
}

export async function resolve(
  context: Context,
  options: ConfigOptions & { format: Format },
): Promise<number> {
  const run = await withCensus(context, { offline: true }, (census) => census.resolve(options));
  context.print(
    options.format === 'json'
      ? printableJson(run)
      : run.files.map((file) => prettyFile(context, file)).join('\n\n'),
  );
  return run.exit_code;
}
