import { count, EXIT, type ExitCode, type FileError, worstExitCode } from '@census/core';
import type { PreinstallCheck, ScanNote, ScanResult, Verdict } from '@census/core/scan';
import type { Accepted } from '@census/scan/evidence';

/** The scan of one target. */
export interface Scanned extends ScanResult {
  /** A path, `-`, or a reference without its version. */
  target: string;
  kind: 'package' | 'stdin' | 'folder' | 'file';
  /** Whether any file of it was read. */
  analysed: boolean;
  artifactDigest?: string | null;
  version?: string | null;
  knownBad?: boolean;
  notes?: ScanNote[];
  checks?: PreinstallCheck[] | null;
  accepted?: Accepted[];
  /** Of a server's scan. */
  permalinks?: string[];
  /** Why a server answered for only some of the files. */
  interrupted?: { code: string; message: string };
}

export type Outcome = Scanned | { target: string; error: FileError };

export const WORST_FIRST: Verdict[] = ['DO-NOT-INSTALL', 'NAME-NOT-PUBLISHED', 'REVIEW', 'CAUTION', 'CLEAN'];

export const isScanned = (outcome: Outcome): outcome is Scanned => !('error' in outcome);

/** A target as messages name it, with its version. */
export function labelOf({ target, version }: Scanned): string {
  if (target === '-') return '<stdin>';
  return version ? `${target}${target.startsWith('pypi:') ? '==' : '@'}${version}` : target;
}

export function exitCodeOf(outcomes: Outcome[], strict = false): ExitCode {
  return worstExitCode(
    outcomes.map((outcome) => {
      if (!isScanned(outcome)) return EXIT.notDone;
      if (outcome.verdict === 'DO-NOT-INSTALL') return EXIT.gateFailed;
      if (!outcome.analysed || outcome.interrupted) return EXIT.notDone;
      return strict && outcome.verdict === 'REVIEW' ? EXIT.strict : EXIT.ok;
    }),
  );
}

/** `3 targets: 1 REVIEW, 2 CLEAN.` */
export function scanHeadline(outcomes: Outcome[]): string {
  const scans = outcomes.filter(isScanned);
  const tallies = WORST_FIRST.flatMap((verdict) => {
    const amount = scans.filter((scan) => scan.verdict === verdict).length;
    return amount > 0 ? `${amount} ${verdict}` : [];
  });
  if (scans.length < outcomes.length) tallies.push(`${outcomes.length - scans.length} not scanned`);
  const accepted = scans.flatMap((scan) => scan.accepted ?? []).length;
  return `${count(outcomes.length, 'target')}: ${tallies.join(', ')}.${accepted > 0 ? ` The baseline accepts ${count(accepted, 'finding')}.` : ''}`;
}
