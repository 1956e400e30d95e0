import {
  type AuditEntry,
  type AuditRun,
  type FileError,
  type FileResult,
  isCensusError,
  type Launch,
  type ServerEntry,
  type Warning,
} from '@census/core';
import { policyNotices } from '@census/policy';
import type { Auditor } from './auditor.ts';
import { exitCodeOf, isActive, summarize } from './report.ts';
import type { AuditRequest, LocalKnowledge } from './request.ts';

export interface ReadFile {
  path: string;
  entries: ServerEntry[];
  warnings: Warning[];
}

export interface AuditFilesRequest<File extends ReadFile>
  extends Pick<AuditRequest, 'policy' | 'strict' | 'refresh' | 'listPackages'> {
  files: (File | { path: string; error: FileError })[];
  /** Missing evidence makes the exit code 3. */
  requireEvidence?: boolean;
  local?: (file: File, entry: ServerEntry, launch: Launch) => LocalKnowledge;
  now: () => number;
}

export function lacksEvidence({ reasons }: AuditEntry): boolean {
  return reasons.some(({ code, result }) => code === 'minimum_evidence_missing' && result !== 'context');
}

/** Audits files side by side. One that cannot be read, or that a server refuses, never hides the others. */
export async function auditFiles<File extends ReadFile>(
  auditor: Pick<Auditor, 'audit'>,
  request: AuditFilesRequest<File>,
): Promise<AuditRun> {
  const { policy, strict, refresh, local, listPackages } = request;
  async function auditFile(file: File): Promise<FileResult> {
    const { path, entries, warnings } = file;
    const knowledge = local && ((entry: ServerEntry, launch: Launch) => local(file, entry, launch));
    try {
      return {
        path,
        report: await auditor.audit({
          entries,
          policy,
          strict,
          refresh,
          listPackages,
          ignoreInactive: true,
          local: knowledge,
        }),
        warnings,
      };
    } catch (error) {
      if (!isCensusError(error)) throw error;
      return { path, error: { code: error.code, message: error.message, line: null, column: null } };
    }
  }
  const files = await Promise.all(
    request.files.map((file) => ('error' in file ? { path: file.path, error: file.error } : auditFile(file))),
  );

  const all = files.flatMap((file) => ('report' in file ? file.report.entries : []));
  const active = all.filter(isActive);
  const errors = files.filter((file) => 'error' in file).length;
  const gate = exitCodeOf(active, strict);
  const notDone =
    errors > 0 || files.length === 0 || (request.requireEvidence === true && active.some(lacksEvidence));
  return {
    files,
    summary: { files: files.length, errors, ...summarize(active) },
    notices: policyNotices(policy, all, request.now()),
    exit_code: notDone && gate !== 1 ? 3 : gate,
  };
}
