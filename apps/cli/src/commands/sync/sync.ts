import { count, EXIT, type ExitCode, printable, printableJson } from '@census/core';
import type { Census, SyncLimits, SyncRegistryOptions } from '@census/engine/project';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { evidenceOutcome, mergeOutcome, type Outcome, registryOutcome, scansOutcome } from './outcomes.ts';

interface SyncFlags extends SyncRegistryOptions, SyncLimits, CensusFlags {
  evidence?: boolean;
  scan?: boolean;
  from?: string;
  format: Format;
}

const WAIT_WORTH_SAYING_MS = 2000;

async function run(census: Census, flags: SyncFlags): Promise<Outcome> {
  if (flags.from !== undefined) return mergeOutcome(await census.syncFrom(flags.from));
  if (flags.scan) return scansOutcome(await census.syncScans(flags));
  if (flags.evidence || flags.budget !== undefined || flags.minutes !== undefined)
    return evidenceOutcome(await census.syncEvidence(flags));
  return registryOutcome(await census.syncRegistry(flags));
}

export async function sync(context: Context, flags: SyncFlags): Promise<ExitCode> {
  const { result, lines, failed } = await withCensus(context, flags, (census, progress) =>
    run(census, {
      ...flags,
      onWait(ms, cause) {
        if (ms < WAIT_WORTH_SAYING_MS) return;
        progress.done();
        context.warn(`Waiting ${count(Math.ceil(ms / 1000), 'second')} for the registry: ${cause}.`);
      },
    }),
  );
  context.print(flags.format === 'json' ? printableJson(result) : lines.map(printable).join('\n'));
  return failed ? EXIT.notDone : EXIT.ok;
}
