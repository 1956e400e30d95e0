import { type AuditEntry, CensusError, EXIT, type ExitCode, type ServerEntry } from '@census/core';
import type { Lock } from '@census/lock';
import { withoutOwnCredentials } from '@census/sources/machine';
import { exitCodeOf } from '../../audit/index.ts';
import type { Start } from '../../install/start.ts';
import { guardedRecords } from '../audit/locked.ts';
import { type FoundLock, findLock } from '../find-lock.ts';
import type { Workspace } from '../workspace.ts';
import { auditForAgent } from './audit.ts';
import { departureOf, recordsByEntry } from './departure.ts';
import { prepareInstall } from './prepare.ts';

export interface AdmitOptions {
  /** Also refuse a REVIEW, and an UNKNOWN that the policy does not allow. */
  strict?: boolean | undefined;
  /** The server's name in the lock. Default: found by what it launches. */
  alias?: string | undefined;
  /** In place of the nearest census.lock. */
  lock?: string | undefined;
}

export interface Admission {
  audit: AuditEntry | undefined;
  /** What the user should hear, such as that the server gave no answer. */
  remarks: string[];
  /** Why the lock does not let it start. */
  refusal?: string;
  /**
   * Says what to start: for a locked package, its command in Census's own install, which is first verified, or made.
   * It may be called after `close`. `log` hears of files that were set aside or copied.
   */
  prepare(log: (line: string) => void): Promise<Start>;
  /** 0 if the server may start. */
  exit_code: ExitCode;
}

/** Clients give a server only some ten seconds to start. */
const DEADLINE_MS = 4000;

const SERVER_IGNORED = "the --server of a project's entry is ignored, since CENSUS_URL is yours to set.";

/** A lock's fault waits for the audit, since a BLOCK is the graver news. */
function tryToRead({ read }: FoundLock): { lock: Lock | null; fault?: unknown } {
  try {
    return { lock: read() };
  } catch (fault) {
    return { lock: null, fault };
  }
}

export async function admit(
  workspace: Workspace,
  entry: ServerEntry,
  { strict, alias, lock: named }: AdmitOptions = {},
): Promise<Admission> {
  const found = findLock(workspace, named);
  const { lock, fault } = entry.command === undefined ? { lock: null } : tryToRead(found);
  const { records, frozen } = guardedRecords(workspace, { lock, path: found.path }, entry, alias);
  const file = { path: workspace.cwd, root: workspace.cwd, clients: [], entries: [entry], warnings: [] };
  const { run, remarks } = await auditForAgent(workspace, [file], {
    needsPolicy: true,
    deadlineMs: DEADLINE_MS,
    frozen,
  });
  const [result] = run.files;
  if (result && 'error' in result) throw new CensusError(result.error.code, result.error.message);
  const audit = result?.report.entries[0];

  const { startedBy } = workspace.options;
  const env = withoutOwnCredentials(startedBy?.env ?? workspace.env, workspace.env);
  const admission: Admission = {
    audit,
    remarks: startedBy?.isServerIgnored ? [SERVER_IGNORED, ...remarks] : remarks,
    prepare: async (log) =>
      frozen
        ? prepareInstall(workspace, frozen, found.path, env, log)
        : { command: entry.command ?? '', args: entry.args, env },
    exit_code: audit ? exitCodeOf([audit], strict) : EXIT.ok,
  };
  if (frozen || admission.exit_code !== EXIT.ok) return admission;
  if (fault) throw fault;
  const own = records.length > 0 ? records : recordsByEntry(workspace, lock, entry);
  const { remark, refusal } = departureOf(own, entry, { version: audit?.version, strict });
  if (refusal) return { ...admission, refusal: refusal.message, exit_code: refusal.exit_code };
  return remark ? { ...admission, remarks: [...admission.remarks, remark] } : admission;
}
