import { printable, printableJson } from '@census/core';
import type { ExportPolicyOptions } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';

/** Only the list goes to stdout, so that it can be saved as it is. */
export async function exportPolicy(
  context: Context,
  flags: ExportPolicyOptions & CensusFlags & { format: Format },
): Promise<void> {
  const exported = await withCensus(context, flags, (census) => census.exportPolicy(flags));
  if (flags.format === 'json') return context.print(printableJson(exported));
  context.print(exported.text);
  const notes = [`Merge this into ${exported.path}.`, ...exported.limits.map((limit) => `- ${limit}`)];
  context.warn(notes.map(printable).join('\n'));
}
