import type { Warning } from './entry.ts';
import type { AuditReport, AuditSummary } from './report.ts';

export interface FileError {
  code: string;
  message: string;
  line: number | null;
  column: number | null;
}

export type FileResult<Report = AuditReport> =
  { path: string; report: Report; warnings: Warning[] } | { path: string; error: FileError };

/** The audit of several files: what `census audit --format json` prints. */
export interface AuditRun {
  files: FileResult[];
  /** Counts the entries that would run, so neither disabled ones nor built-ins. */
  summary: AuditSummary & { files: number; errors: number };
  /** What concerns the whole run, such as an expired waiver. */
  notices: { code: string; message: string }[];
  exit_code: 0 | 1 | 2 | 3;
}
