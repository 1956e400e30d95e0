import { type ExitCode, printable, printableJson } from '@census/core';
import type { LockOptions } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { ask, canAsk, confirm } from './consent.ts';
import { renderLock } from './render.ts';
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

export async function lock(
  context: Context,
  flags: LockOptions & CensusFlags & { format: Format },
): Promise<ExitCode> {
  const report = await withCensus(context, flags, (census) =>
    census.lock({
      ...flags,
      confirm: (request) => confirm(context, request, flags.yes),
      confirmPins: (aliases) => confirmPins(context, aliases, flags.yes),
      onPinned: (pins) => context.warn(`${renderFix(context, pins, false)}\n`),
    }),
  );
  context.print(flags.format === 'json' ? printableJson(report) : renderLock(context, report));
  return report.exit_code;
}
