import type { Finding } from '@census/core/scan';
import { RULES } from '@census/scan';
import type { FindingsReport } from '@census/text-format';
import { isScanned, labelOf, type Outcome, type Scanned, scanHeadline } from '../project/scan/outcome.ts';

const LEVELS = { block: 'error', justify: 'warning', notify: 'note' } as const;

export function locatedFinding(
  finding: Omit<Finding, 'frame'> & Partial<Pick<Finding, 'frame'>> & { reason?: string },
): FindingsReport['findings'][number] {
  const { ruleId, tier, message, path, line, column, frame, fingerprint, reason } = finding;
  const advice = RULES.find(({ id }) => id === ruleId)?.remedy;
  const position = frame?.text === '' ? {} : { line, column };
  return {
    rule: ruleId,
    level: LEVELS[tier],
    message,
    advice,
    path,
    ...position,
    identity: fingerprint,
    waived: reason,
  };
}

/** A package's files are not the project's, so their paths begin with its name. */
function pathIn({ kind, target }: Scanned, path: string): string {
  return kind === 'package' ? `${target.replace(':', '/')}/${path}`.replace(/\/$/, '') : path || target;
}

function problemsOf(outcome: Outcome): FindingsReport['problems'] {
  if (!isScanned(outcome)) return [{ level: 'error', message: outcome.error.message, path: outcome.target }];
  const { coverage, checks, complete } = outcome;
  const gaps = coverage.skipped.filter(({ harmless }) => !harmless);
  if (!complete && gaps.length === 0)
    return [{ level: 'error', message: `${labelOf(outcome)} was not wholly analysed.` }];
  return [
    ...gaps.map(({ path, message }) => ({ level: 'error' as const, message, path: pathIn(outcome, path) })),
    ...(checks ?? [])
      .filter(({ status }) => status === 'warn' || status === 'fail')
      .map(({ id, message }) => ({
        level: 'warning' as const,
        message: `${labelOf(outcome)}, ${id}: ${message}`,
      })),
  ];
}

export function reportOfScans(outcomes: Outcome[]): FindingsReport {
  const scans = outcomes.filter(isScanned);
  return {
    command: 'scan',
    headline: scanHeadline(outcomes),
    examined: scans.map((scan) => ({
      name: labelOf(scan),
      outcome: scan.verdict,
      detail: scan.complete ? undefined : 'incomplete',
    })),
    findings: scans.flatMap((scan) =>
      [...scan.findings, ...(scan.accepted ?? [])].map((finding) =>
        locatedFinding({ ...finding, path: pathIn(scan, finding.path) }),
      ),
    ),
    problems: outcomes.flatMap(problemsOf),
    rules: Object.fromEntries(
      RULES.map(({ id, title, why, remedy }) => [
        id,
        { description: title, help: `${why} ${remedy}`, critical: id === 'known-malicious' },
      ]),
    ),
    footnote: 'A scan reads text. It runs nothing and reads no dependency, so CLEAN is not proof of safety.',
  };
}
