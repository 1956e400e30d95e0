import {
  type AuditEntry,
  type AuditReport,
  type AuditRun,
  EXIT,
  type ExitCode,
  worstExitCode,
} from '@census/core';
import type { Tier } from '@census/core/scan';
import { formatAuditText } from '@census/text-format';
import { exitCodeOf, isActive, summarize } from '../../audit/index.ts';
import type { Scanned } from '../scan/outcome.ts';
import type { Gates } from './audit-project.ts';

export function activeEntries({ files }: AuditRun): AuditEntry[] {
  return files.flatMap((file) => ('report' in file ? file.report.entries.filter(isActive) : []));
}

export const scanReason = ({ reasons }: AuditEntry) =>
  reasons.find(({ code }) => code === 'scan_do_not_install');

export function findingsGate(findings: { tier: Tier }[] = [], { strict }: Gates): ExitCode {
  return strict && findings.some(({ tier }) => tier !== 'notify') ? EXIT.strict : EXIT.ok;
}

/** `entries` are those that run the package. A verdict that the policy waives for them all fails no gate. */
export function scanGate(scan: Scanned, entries: AuditEntry[], { strict, requireEvidence }: Gates): ExitCode {
  if (scan.verdict === 'DO-NOT-INSTALL') {
    const isWaived = entries.length > 0 && entries.every((entry) => scanReason(entry)?.result === 'context');
    return isWaived ? EXIT.ok : EXIT.gateFailed;
  }
  if (requireEvidence && !scan.analysed) return EXIT.notDone;
  return strict && scan.verdict === 'REVIEW' ? EXIT.strict : EXIT.ok;
}

function changed(report: AuditReport, changes: Partial<AuditReport>): AuditReport {
  const head = { ...report, ...changes };
  return { ...head, text: formatAuditText(head) };
}

/** Puts a gate that is not the policy's into each file's report, so that none says 0 while the run fails. */
export function withGate(
  run: AuditRun,
  gateOf: (file: { path: string; report: AuditReport }) => ExitCode,
): AuditRun {
  const gates: ExitCode[] = [run.exit_code];
  const files = run.files.map((file) => {
    if (!('report' in file)) return file;
    const gate = worstExitCode([file.report.exit_code, gateOf(file)]);
    gates.push(gate);
    if (gate === file.report.exit_code || gate === EXIT.notDone) return file;
    return { ...file, report: changed(file.report, { exit_code: gate }) };
  });
  return { ...run, files, exit_code: worstExitCode(gates) };
}

/** The run with entries that were judged again, and the counts and exit codes that follow. */
export function withEntries(
  run: AuditRun,
  judge: (entry: AuditEntry) => AuditEntry,
  { strict }: Gates,
): AuditRun {
  const files = run.files.map((file) => {
    if (!('report' in file)) return file;
    const entries = file.report.entries.map(judge);
    return { ...file, report: changed(file.report, { entries, summary: summarize(entries) }) };
  });
  const summary = { ...run.summary, ...summarize(activeEntries({ ...run, files })) };
  return withGate({ ...run, files, summary }, ({ report }) =>
    exitCodeOf(report.entries.filter(isActive), strict),
  );
}
