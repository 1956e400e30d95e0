import { resolve } from 'node:path';
import { CensusError } from '@census/core';
import type { Context } from '../../support/context.ts';
import type { ExitCode } from '../../support/exit-codes.ts';
import { formatJson } from '../../support/json.ts';
import type { Format } from '../../support/options.ts';
import type { ConfigOptions } from '../audit/configs.ts';
import { withGaps } from './discovery-gaps.ts';
import { exitCodeOf, isScanned, type Outcome, type Scanned, WORST_FIRST } from './outcome.ts';
import { prettyScan } from './pretty.ts';
import { scanTargets, type TargetOptions } from './scan-targets.ts';
import { findTargets } from './targets.ts';
import { writeOutput } from './write-output.ts';

export interface ScanOptions extends TargetOptions, ConfigOptions {
  format: Format;
  strict?: boolean;
  verbose?: boolean;
  baseline?: string;
  accept?: string;
}

function checkUsage({ accept, baseline, pack }: ScanOptions, targets: number): void {
  if (accept !== undefined && (baseline === undefined || accept.trim() === ''))
    throw new CensusError('usage', '--accept takes a reason, and needs --baseline <file>.');
  if (pack !== undefined && targets !== 1) throw new CensusError('usage', '--pack needs exactly one target.');
}

/** A pack records what the rules found, whatever a baseline makes of it. */
async function writePack(context: Context, path: string, result: Scanned): Promise<void> {
  const { createPack } = await import('@census/scan/evidence');
  const { kind, target, version = null, artifactDigest = null, checks, notes } = result;
  const subject = { kind: kind === 'package' ? target.replace(/:.*/, '') : kind, name: target, version };
  const pack = createPack({ subject, artifactDigest, result, checks, notes, now: context.now() });
  writeOutput(resolve(context.cwd, path), `${formatJson(pack)}\n`);
}

function runOf(outcomes: Outcome[], exitCode: ExitCode) {
  const verdicts = outcomes.map((outcome) => (isScanned(outcome) ? outcome.verdict : 'REVIEW'));
  return {
    verdict: WORST_FIRST.find((verdict) => verdicts.includes(verdict)),
    complete: outcomes.every((outcome) => isScanned(outcome) && outcome.complete),
    scans: outcomes,
    exit_code: exitCode,
  };
}

export async function scan(context: Context, named: string[], options: ScanOptions): Promise<ExitCode> {
  const { baseline, accept, pack, format } = options;
  if (options.server !== undefined && named.length === 0)
    throw new CensusError(
      'usage',
      '--server uploads only what you name. Give a file, a folder or a package.',
    );
  const { targets, gaps } = await findTargets(context, named, options);
  checkUsage(options, targets.length);
  const judge =
    baseline === undefined
      ? undefined
      : await (await import('./baseline.ts')).openBaseline(context, targets, { baseline, accept });
  const found = withGaps(await scanTargets(context, targets, options), gaps);
  const outcomes = judge?.(found) ?? found;
  const exitCode = exitCodeOf(outcomes, options.strict);
  if (format === 'json') context.print(formatJson(runOf(outcomes, exitCode)));
  else if (format === 'sarif' || format === 'markdown') {
    const { printFindings } = await import('../../support/print-findings.ts');
    printFindings(context, (await import('./report.ts')).scanFindings(outcomes), format);
  } else context.print(prettyScan(context.style, outcomes, { ...options, foldClean: named.length === 0 }));
  const [only] = found;
  if (pack !== undefined && only && isScanned(only)) await writePack(context, pack, only);
  return exitCode;
}
