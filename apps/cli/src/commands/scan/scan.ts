import { count, type ExitCode, printableJson } from '@census/core';
import type { ScanOptions } from '@census/engine/project';
import type { EvidencePack } from '@census/scan/evidence';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { prettyScan } from './pretty.ts';

interface ScanFlags extends ScanOptions, CensusFlags {
  format: Format;
  verbose?: boolean;
  pack?: string;
}

export function scan(context: Context, targets: string[], flags: ScanFlags): Promise<ExitCode> {
  const { pack: packPath, format } = flags;
  return withCensus(context, flags, async (census, progress) => {
    const packs: EvidencePack[] = [];
    const run = await census.scan({
      ...flags,
      targets,
      onPack: packPath === undefined ? undefined : (pack) => packs.push(pack),
      onAccepted(added) {
        progress.done();
        context.warn(`Accepted ${count(added, 'finding')}.`);
      },
    });
    progress.done();
    if (format === 'json') context.print(printableJson(run));
    else if (format === 'sarif' || format === 'markdown') {
      const { printFindings } = await import('../../support/print-findings.ts');
      const { scanFindings } = await import('@census/engine/findings');
      printFindings(context, await scanFindings(run.scans), format);
    } else context.print(prettyScan(context.style, run.scans, { ...flags, foldClean: targets.length === 0 }));
    if (packPath !== undefined && packs[0]) await census.savePack(packPath, `${printableJson(packs[0])}\n`);
    return run.exit_code;
  });
}
