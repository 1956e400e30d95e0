import type { Finding, ScanResult, SkippedFile } from '@census/core/scan';
import { rulesetDigest } from '../ruleset.ts';
import { verdictOf } from '../verdict.ts';

/**
 * Something that was not analysed. An empty path stands for the whole package.
 *
 * @internal
 */
export function unread(path: string, message: string): SkippedFile {
  return { path, reason: 'unreadable', message, harmless: false };
}

/**
 * The result with more findings and gaps, and the verdict that follows.
 *
 * @internal
 */
export function amend(result: ScanResult, more: Finding[], gaps: SkippedFile[] = []): ScanResult {
  const findings = [...more, ...result.findings];
  const complete = result.complete && gaps.every((gap) => gap.harmless);
  const coverage = { read: result.coverage.read, skipped: [...gaps, ...result.coverage.skipped] };
  return { ...result, verdict: verdictOf(findings, complete), complete, findings, coverage };
}

/** The result of a scan that read nothing. */
export function notAnalysed(cause: string, path = ''): ScanResult {
  const coverage = { read: [], skipped: [unread(path, cause)] };
  return {
    verdict: 'REVIEW',
    complete: false,
    findings: [],
    coverage,
    launches: [],
    rulesetDigest: rulesetDigest(),
  };
}
