import type { AuditEntry, AuditReport, AuditRun } from '@census/core';
import { exitCodeOf, isActive, summarize } from '@census/engine/audit';
import { formatAuditText } from '@census/text-format';
import { EXIT, type ExitCode, worstExitCode } from '../../support/exit-codes.ts';

function changed(report: AuditReport, changes: Partial<AuditReport>): AuditReport {
  const head = { ...report, ...changes };
  return { ...head, text: formatAuditText(head) };
}

/** Puts a gate that is not the policy's into each file's report, so that none says 0 while the command fails. */
export function withGate(run: AuditRun, gateOf: (path: string, report: AuditReport) => ExitCode): AuditRun {
  const gates: ExitCode[] = [run.exit_code];
  const files = run.files.map((file) => {
    if (!('report' in file)) return file;
    const gate = worstExitCode([file.report.exit_code, gateOf(file.path, file.report)]);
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
  strict?: boolean,
): AuditRun {
  const files = run.files.map((file) => {
    if (!('report' in file)) return file;
    const entries = file.report.entries.map(judge);
    return { ...file, report: changed(file.report, { entries, summary: summarize(entries) }) };
  });
  const active = files.flatMap((file) => ('report' in file ? file.report.entries.filter(isActive) : []));
  return withGate({ ...run, files, summary: { ...run.summary, ...summarize(active) } }, (_, { entries }) =>
    exitCodeOf(entries.filter(isActive), strict),
  );
}
