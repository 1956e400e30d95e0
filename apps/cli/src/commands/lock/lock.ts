import { type ExitCode, printable, printableJson } from '@census/core';
import type { SkillReview } from '@census/engine/lock';
import type { LockOptions } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { ask, canAsk, confirm } from './consent.ts';
import { renderLock } from './render.ts';
import { skillDetails, skillHeading } from './render-files.ts';
import { renderFix } from './render-fix.ts';

/** `--yes` agrees only to starting servers, so it never edits a config. */
async function confirmPins(context: Context, aliases: string[], yes: boolean | undefined): Promise<boolean> {
  context.warn(
    printable(`Not pinned: ${aliases.join(', ')}. Any new release would run, whatever the lock says.`),
  );
  const agreed = !yes && canAsk() && (await ask('Pin them first, as `census fix` does?'));
  if (!agreed) context.warn('`census fix` pins them.\n');
  return agreed;
}

/** Nor does `--yes` accept a finding. */
async function confirmFindings(
  context: Context,
  skill: SkillReview,
  { yes, acceptFindings }: LockOptions,
): Promise<boolean> {
  if (acceptFindings || yes || !canAsk()) return acceptFindings === true;
  context.warn([skillHeading(context.style, skill), ...skillDetails(context.style, skill)].join('\n'));
  return ask('It has a block-tier finding. Approve it all the same?');
}

export async function lock(
  context: Context,
  flags: LockOptions & CensusFlags & { format: Format },
): Promise<ExitCode> {
  const report = await withCensus(context, flags, (census) =>
    census.lock({
      ...flags,
      confirm: (request) => confirm(context, request, flags.yes),
      confirmPins: (aliases) => confirmPins(context, aliases, flags.yes),
      confirmFindings: (skill) => confirmFindings(context, skill, flags),
      onPinned: (pins) => context.warn(`${renderFix(context, pins, false)}\n`),
    }),
  );
  context.print(flags.format === 'json' ? printableJson(report) : renderLock(context, report));
  return report.exit_code;
}
