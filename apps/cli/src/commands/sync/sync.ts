import { printable } from '@census/core';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { ExitCode } from '../../support/exit-codes.ts';
import { formatJson } from '../../support/json.ts';
import type { Format } from '../../support/options.ts';
import { createProgress } from '../../support/progress.ts';
import { type EvidenceFlags, refreshEvidence } from './evidence.ts';
import { mergeFromServer } from './from-server.ts';
import { type RegistryFlags, readRegistry } from './registry.ts';

export interface SyncFlags extends RegistryFlags, EvidenceFlags {
  evidence?: boolean;
  scan?: boolean;
  from?: string;
  offline?: boolean;
  format: Format;
}

export async function sync(context: Context, flags: SyncFlags): Promise<ExitCode> {
  const progress = createProgress();
  const { result, lines, exitCode } = await withCensus(context, { offline: flags.offline }, (census) => {
    if (flags.from !== undefined) return mergeFromServer(context, census, progress, flags.from);
    if (flags.scan)
      return import('./scan.ts').then(({ fillFeed }) => fillFeed(context, census, progress, flags));
    const limited = flags.budget !== undefined || flags.minutes !== undefined;
    return (flags.evidence || limited ? refreshEvidence : readRegistry)(context, census, progress, flags);
  }).finally(progress.done);
  context.print(flags.format === 'json' ? formatJson(result) : lines.map(printable).join('\n'));
  return exitCode;
}
