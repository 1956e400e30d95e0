import type { ExitCode } from '@census/core';
import { printableJson } from '@census/core';
import { checkFindings } from '@census/engine/findings';
import type { CheckOptions } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { renderCheck } from './render.ts';

export async function check(
  context: Context,
  flags: CheckOptions & CensusFlags & { format: Format },
): Promise<ExitCode> {
  const { format } = flags;
  const report = await withCensus(context, flags, (census) =>
    census.check({
      ...flags,
      confirm: async (request) => (await import('./consent.ts')).confirm(context, request, flags.yes),
    }),
  );
  if (format === 'sarif' || format === 'markdown') {
    const { printFindings } = await import('../../support/print-findings.ts');
    printFindings(context, checkFindings(report), format);
  } else context.print(format === 'json' ? printableJson(report) : renderCheck(context, report, flags));
  return report.exit_code;
}
