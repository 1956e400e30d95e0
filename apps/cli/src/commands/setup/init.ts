import { constants } from 'node:os';
import { EXIT, type ExitCode, printable, printableJson } from '@census/core';
import { type InitOptions, type InitPlan, shortPath, type UndoReport } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { ask, canAsk } from '../lock/consent.ts';
import { changesAnything, renderOutcome, renderPlan } from './render-init.ts';

type Flags = InitOptions & CensusFlags & { format: Format; dryRun?: boolean };

async function confirm(context: Context, plan: InitPlan, { yes, dryRun, format }: Flags): Promise<boolean> {
  (format === 'json' ? context.warn : context.print)(`${renderPlan(context, plan)}\n`);
  if (dryRun) return false;
  return yes === true || !changesAnything(plan) || (canAsk() && ask('Go ahead?'));
}

export async function init(context: Context, flags: Flags): Promise<ExitCode> {
  // An exit reverses a run that is not finished. Dying of the signal would not.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  const planned = await withCensus(context, flags, (census, progress) =>
    census.init({
      ...flags,
      confirm(plan) {
        progress.done();
        return confirm(context, plan, flags);
      },
    }),
  );
  const report = flags.dryRun ? { ...planned, exit_code: EXIT.ok } : planned;
  if (flags.format === 'json') context.print(printableJson(report));
  else if (report.applied) context.print(renderOutcome(context, report));
  if (!report.applied)
    context.warn(
      `Nothing was changed.${flags.dryRun || canAsk() ? '' : ' Add --yes to go ahead without being asked.'}`,
    );
  return report.exit_code;
}

function stepLine(context: Context, { kind, name, path, result, why }: UndoReport['steps'][number]): string {
  const file = shortPath(context, path);
  const what = kind === 'lock' ? file : `the ${kind} of ${name} in ${file}`;
  const verb = { undone: 'Removed', kept: 'Kept', failed: 'Could not remove' }[result];
  return printable(`${verb} ${what}${why ? `: ${why.replace(/\.$/, '')}` : ''}.`);
}

export async function undo(context: Context, flags: Flags): Promise<ExitCode> {
  const report = await withCensus(context, flags, (census) => census.undoInit());
  const lines = report.steps.map((step) => stepLine(context, step)).join('\n');
  context.print(
    flags.format === 'json'
      ? printableJson(report)
      : lines || '`census init` has changed nothing here on this machine.',
  );
  return report.exit_code;
}
