import {
  type AuditEntry,
  CensusError,
  canonicalJson,
  EXIT,
  type ExitCode,
  isCensusError,
  processOf,
  type ServerEntry,
  shellQuote,
} from '@census/core';
import { describeLaunch, type Lock, type LockedServer, unwrapGuard } from '@census/lock';
import { identifyLaunch } from '@census/resolve';
import { withoutOwnCredentials } from '@census/sources/machine';
import { readNpmConfig } from '@census/sources/npm-config';
import { exitCodeOf } from '../../audit/index.ts';
import { noteStart } from '../../install/data.ts';
import type { Frozen } from '../../install/frozen.ts';
import { Installs } from '../../install/installs.ts';
import { type Start, startOf } from '../../install/start.ts';
import { projectsAt } from '../audit/local-knowledge.ts';
import { guardedRecords } from '../audit/locked.ts';
import { type FoundLock, findLock } from '../find-lock.ts';
import type { Workspace } from '../workspace.ts';
import { auditForAgent } from './audit.ts';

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

/** A launch that no record answers to may still be an approved entry's, which now names something else. */
function recordsByEntry(workspace: Workspace, lock: Lock | null, entry: ServerEntry): LockedServer[] {
  const launchText = (one: ServerEntry) =>
    canonicalJson(identifyLaunch({ command: one.command, args: one.args }));
  const own = (workspace.options.startedBy?.entries ?? []).filter(
    (one) => launchText(unwrapGuard(one, workspace.isCensus).entry) === launchText(entry),
  );
  return (
    lock?.servers.filter(({ alias, packages }) => packages && own.some((one) => one.alias === alias)) ?? []
  );
}

/** How the launch departs from its records, if none of them froze it. Format 1 promised only its tools. */
function departure(
  records: LockedServer[],
  entry: ServerEntry,
  version: string | null | undefined,
): { record: LockedServer; isBinding: boolean } | undefined {
  const { kind, pin } = processOf(identifyLaunch(entry));
  const frozen = records.find(({ packages }) => packages);
  const isSame = (record: LockedServer) =>
    !record.packages &&
    (!record.version || !version || record.version === version || (kind !== 'npm' && kind !== 'pypi'));
  const [first] = records;
  if (!first || records.some(isSame)) return undefined;
  return {
    record: frozen ?? first,
    isBinding: frozen !== undefined || (first.notFrozen !== undefined && pin === 'exact'),
  };
}

async function prepareInstall(
  workspace: Workspace,
  frozen: Frozen,
  lockPath: string,
  env: Start['env'],
  log: (line: string) => void,
): Promise<Start> {
  const { censusHome, home, cwd } = workspace;
  const installs = new Installs({
    censusHome,
    home,
    env: workspace.env,
    projects: projectsAt(workspace, cwd),
  });
  const install = installs.of(frozen);
  try {
    await installs.ensure(frozen, false, log);
    install.noteLock(lockPath);
    for (const note of await noteStart(install, {
      installs: installs.folder,
      npmCache: readNpmConfig(workspace).cache,
    }))
      log(note);
    return startOf(frozen, install.path, env);
  } catch (error) {
    if (!isCensusError(error)) throw error;
    const what =
      error.code === 'lock_refused'
        ? "census.lock's list of packages is refused"
        : 'The server could not be installed';
    throw new CensusError(error.code, `${what}: ${error.message.replace(/\.$/, '')}.`, { cause: error });
  } finally {
    await installs.close();
  }
}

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

  const env = withoutOwnCredentials(workspace.options.startedBy?.env ?? workspace.env, workspace.env);
  const admission: Admission = {
    audit,
    remarks,
    prepare: async (log) =>
      frozen
        ? prepareInstall(workspace, frozen, found.path, env, log)
        : { command: entry.command ?? '', args: entry.args, env },
    exit_code: audit ? exitCodeOf([audit], strict) : EXIT.ok,
  };
  if (frozen || admission.exit_code !== EXIT.ok) return admission;
  if (fault) throw fault;
  const own = records.length > 0 ? records : recordsByEntry(workspace, lock, entry);
  const other = departure(own, entry, audit?.version);
  if (!other) {
    const why = own.find(({ notFrozen }) => notFrozen)?.notFrozen;
    return why
      ? {
          ...admission,
          remarks: [
            ...remarks,
            'its packages are not locked, so its runner chooses them. `census check` says why.',
          ],
        }
      : admission;
  }
  const { record, isBinding } = other;
  const differs = `this is not the command that census.lock approves, which is ${describeLaunch({ ...record.launch, requested: record.version ?? undefined })}`;
  const remedy = `Put the config back, or approve it with \`census lock ${shellQuote(record.alias)}\`.`;
  if (!isBinding && !strict) return { ...admission, remarks: [...remarks, `${differs}. ${remedy}`] };
  return {
    ...admission,
    refusal: `${differs}, so it was not started. ${remedy}`,
    exit_code: isBinding ? EXIT.gateFailed : EXIT.strict,
  };
}
