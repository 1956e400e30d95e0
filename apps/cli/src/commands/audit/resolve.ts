import {
  CensusError,
  type FileResult,
  printable,
  type ResolvedEntry,
  type ResolveReport,
} from '@census/core';
import { isActive } from '@census/engine/audit';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { EXIT } from '../../support/exit-codes.ts';
import { formatJson } from '../../support/json.ts';
import type { Format } from '../../support/options.ts';
import { paintVerdict, type Style } from '../../support/style.ts';
import { shortPath } from '../../support/words.ts';
import { type ConfigOptions, findConfigs, noConfigMessage, withProjectPaths } from './configs.ts';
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
  const configs = await findConfigs(context, options);
  if (configs.files.length === 0) throw new CensusError('no_config', noConfigMessage(context, configs));
  const files = await withCensus(context, { offline: true, cacheOnly: true }, ({ auditor }) =>
    Promise.all(
      configs.files.map(
        async (file): Promise<FileResult<ResolveReport>> =>
          'error' in file
            ? { path: file.path, error: file.error }
            : { path: file.path, report: await auditor.resolve(file), warnings: file.warnings },
      ),
    ),
  );
  const exitCode = files.some((file) => 'error' in file) ? EXIT.notDone : EXIT.ok;
  context.print(
    options.format === 'json'
      ? formatJson({ files: withProjectPaths(context, files), exit_code: exitCode })
      : files.map((file) => prettyFile(context, file)).join('\n\n'),
  );
  return exitCode;
}
