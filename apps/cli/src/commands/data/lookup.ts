import { EXIT, type ExitCode } from '@census/core';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { lookupLines } from './lookup-lines.ts';
import { type FormatOptions, show } from './shared.ts';

export async function lookup(
  context: Context,
  text: string,
  flags: FormatOptions & CensusFlags,
): Promise<ExitCode> {
  const answer = await withCensus(context, flags, (census) => census.lookup(text));
  show(context, flags, answer, () => lookupLines(context, answer, answer.stamp));
  if (answer.stamp?.decision === 'BLOCK') return EXIT.gateFailed;
  return answer.servers.length + answer.facts.length > 0 ? EXIT.ok : EXIT.notDone;
}
