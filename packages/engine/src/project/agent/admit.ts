import { type AuditEntry, CensusError, EXIT, type ExitCode, type ServerEntry } from '@census/core';
import { exitCodeOf } from '../../audit/index.ts';
import type { Workspace } from '../workspace.ts';
import { auditForAgent } from './audit.ts';

export interface AdmitOptions {
  /** Also refuse a REVIEW, and an UNKNOWN that the policy does not allow. */
  strict?: boolean | undefined;
}

export interface Admission {
  audit: AuditEntry | undefined;
  /** What the user should hear, such as that the server gave no answer. */
  remarks: string[];
  /** 0 if the server may start. */
  exit_code: ExitCode;
}

/** Clients give a server only some ten seconds to start. */
const DEADLINE_MS = 4000;

export async function admit(
  workspace: Workspace,
  entry: ServerEntry,
  { strict }: AdmitOptions = {},
): Promise<Admission> {
  const file = { path: workspace.cwd, root: workspace.cwd, clients: [], entries: [entry], warnings: [] };
  const { run, remarks } = await auditForAgent(workspace, [file], {
    needsPolicy: true,
    deadlineMs: DEADLINE_MS,
  });
  const [result] = run.files;
  if (result && 'error' in result) throw new CensusError(result.error.code, result.error.message);
  const audit = result?.report.entries[0];
  return { audit, remarks, exit_code: audit ? exitCodeOf([audit], strict) : EXIT.ok };
}
