import { auditFindings, type FindingsReport } from '@census/text-format';
import type { ProjectAudit } from '../project/audit/audit.ts';
import type { Outcome } from '../project/scan/outcome.ts';

/** A project's audit, with its configs' own findings and its package scans, in the shape that SARIF and Markdown take. */
export async function projectAuditFindings(audit: ProjectAudit): Promise<FindingsReport> {
  const report = auditFindings(audit);
  const inConfigs = audit.files.flatMap(({ path, findings = [] }) =>
    findings.map((one) => ({ ...one, path })),
  );
  const { scans = [] } = audit;
  if (inConfigs.length + scans.length === 0) return report;
  const scanned = await scanFindings(scans);
  const { locatedFinding } = await import('./scan.ts');
  return {
    ...report,
    examined: [...report.examined, ...scanned.examined],
    findings: [...report.findings, ...inConfigs.map(locatedFinding), ...scanned.findings],
    problems: [...report.problems, ...scanned.problems],
    rules: { ...report.rules, ...scanned.rules },
  };
}

/** Scans in the shape that SARIF and Markdown take. It loads the scan rules, for their descriptions. */
export async function scanFindings(outcomes: Outcome[]): Promise<FindingsReport> {
  return (await import('./scan.ts')).reportOfScans(outcomes);
}
