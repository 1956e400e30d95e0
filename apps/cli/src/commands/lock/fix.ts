import type { ExitCode } from '@census/core';
import { printableJson } from '@census/core';
import type { FixOptions } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { renderFix } from './render-fix.ts';

export async function fix(
  context: Context,
  flags: FixOptions & CensusFlags & { format: Format },
): Promise<ExitCode> {
  const [report, lock] = await withCensus(context, flags, (census) =>
    Promise.all([census.fix(flags), census.findLock()]),
  );
  context.print(flags.format === 'json' ? printableJson(report) : renderFix(context, report, report.dry_run));
  if (!report.dry_run && lock.exists && report.files.some((file) => file.changes))
    context.warn('Run `census lock` to record the new versions.');
  return report.exit_code;
}
