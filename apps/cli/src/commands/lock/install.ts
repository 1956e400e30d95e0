import { count, type ExitCode, printable, printableJson } from '@census/core';
import type { InstallOptions, InstallOutcome, InstallReport } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { errorLine } from '../audit/pretty/file-notes.ts';
import { ask, canAsk } from './consent.ts';

const COLOURS = {
  installed: 'green',
  verified: 'green',
  mended: 'yellow',
  not_frozen: 'yellow',
  refused: 'red',
  failed: 'red',
} as const;

function serverLines(
  { style }: Context,
  { alias, config, status, version, packages, notes }: InstallOutcome,
): string[] {
  const paint = style[COLOURS[status]];
  const what = [version, packages > 0 && count(packages, 'package')].filter(Boolean).join(', ');
  const label = status === 'not_frozen' ? 'NOT LOCKED' : status.toUpperCase();
  return [
    `${paint(label.padEnd(12))} ${style.bold(printable(alias))} ${style.dim(printable(`(${config})`))} ${printable(what)}`,
    ...notes.map((note) => ' '.repeat(13) + printable(note)),
  ];
}

function prunedLines({ removed, kept }: NonNullable<InstallReport['pruned']>): string[] {
  const names = removed.length > 0 ? `: ${removed.join(', ')}` : '';
  return [
    `Removed ${count(removed.length, 'unused install')}${names}.`,
    ...kept.map(({ install, folder }) => `Kept ${install}, since its server's data is in ${folder}.`),
  ].map(printable);
}

export function renderInstall(context: Context, { servers, pruned, errors }: InstallReport): string {
  return [
    ...servers.flatMap((server) => serverLines(context, server)),
    ...errors.map(({ path, error }) => errorLine(path, error)),
    ...(servers.length === 0 && !pruned ? ['The lock holds no packages. `census lock` records them.'] : []),
    ...(pruned ? prunedLines(pruned) : []),
  ].join('\n');
}

export async function install(
  context: Context,
  flags: InstallOptions & CensusFlags & { format: Format },
): Promise<ExitCode> {
  const report = await withCensus(context, flags, (census) =>
    census.install({
      ...flags,
      async confirmScripts({ alias, scripts, decision, reasons }) {
        context.warn(
          [`${alias} needs the install scripts of ${scripts.join(', ')}.`, `Audit: ${decision}`, ...reasons]
            .map(printable)
            .join('\n  '),
        );
        return flags.yes === true || (canAsk() && ask('Run them?'));
      },
    }),
  );
  context.print(flags.format === 'json' ? printableJson(report) : renderInstall(context, report));
  return report.exit_code;
}
