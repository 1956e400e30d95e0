import { CensusError, type ExitCode } from '@census/core';
import type { Verdict } from '@census/core/scan';
import type { EvidencePack } from '@census/scan/evidence';
import type { ConfigOptions } from '../configs.ts';
import type { Workspace } from '../workspace.ts';
import type { AcceptOptions } from './baseline.ts';
import { withGaps } from './discovery-gaps.ts';
import { exitCodeOf, isScanned, type Outcome, type Scanned, WORST_FIRST } from './outcome.ts';
import { scanTargets, type TargetOptions } from './scan-targets.ts';
import { findTargets } from './targets.ts';

export interface ScanOptions extends TargetOptions, AcceptOptions, Omit<ConfigOptions, 'paths'> {
  /** Files, folders, archives, `npm:`, `pypi:` and `github:` references, or `-` for standard input. */
  targets?: string[] | undefined;
  /** A REVIEW makes the exit code 2. */
  strict?: boolean | undefined;
  /** A file of accepted findings, which are set aside. */
  baseline?: string | undefined;
}

export interface ScanRun {
  /** The worst of the targets' verdicts. A target that could not be scanned counts as REVIEW. */
  verdict: Verdict | undefined;
  complete: boolean;
  scans: Outcome[];
  exit_code: ExitCode;
}

function checkUsage({ accept, baseline, onPack }: ScanOptions, targets: number): void {
  if (accept !== undefined && (baseline === undefined || accept.trim() === ''))
    throw new CensusError('usage', '--accept takes a reason, and needs --baseline <file>.');
  if (onPack && targets !== 1) throw new CensusError('usage', '--pack needs exactly one target.');
}

async function packOf(result: Scanned, now: number): Promise<EvidencePack> {
  const { createPack } = await import('@census/scan/evidence');
  const { kind, target, version = null, artifactDigest = null, checks, notes } = result;
  const subject = { kind: kind === 'package' ? target.replace(/:.*/, '') : kind, name: target, version };
  return createPack({ subject, artifactDigest, result, checks, notes, now });
}

export async function scan(workspace: Workspace, options: ScanOptions = {}): Promise<ScanRun> {
  const { targets: named = [], baseline, onPack } = options;
  if (options.server !== undefined && named.length === 0)
    throw new CensusError(
      'usage',
      '--server uploads only what you name. Give a file, a folder or a package.',
    );
  const { targets, gaps } = await findTargets(workspace, named, options);
  checkUsage(options, targets.length);
  const applyBaseline =
    baseline === undefined
      ? undefined
      : await (await import('./baseline.ts')).openBaseline(workspace, targets, baseline, options);
  const found = withGaps(await scanTargets(workspace, targets, options), gaps);
  const scans = applyBaseline?.(found) ?? found;
  // A pack records what the rules found, whatever a baseline makes of it.
  const [only] = found;
  if (onPack && only && isScanned(only)) onPack(await packOf(only, workspace.now()));
  const verdicts = scans.map((outcome) => (isScanned(outcome) ? outcome.verdict : 'REVIEW'));
  return {
    verdict: WORST_FIRST.find((verdict) => verdicts.includes(verdict)),
    complete: scans.every((outcome) => isScanned(outcome) && outcome.complete),
    scans,
    exit_code: exitCodeOf(scans, options.strict),
  };
}
