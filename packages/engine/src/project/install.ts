import { CensusError, type Decision, type FileError, isCensusError } from '@census/core';
import { findLocked, type LockedServer } from '@census/lock';
import { countPackages, type Frozen, scriptsOf } from '../install/frozen.ts';
import type { Installs } from '../install/installs.ts';
import { type Pruned, pruneInstalls } from '../install/prune.ts';
import { lockedPackages } from '../lock/freeze.ts';
import type { Project } from '../lock/project.ts';
import type { ConfiguredServer } from '../lock/servers.ts';
import { auditConfigs } from './audit/audit-project.ts';
import { findLock } from './find-lock.ts';
import { openInstalls } from './installs.ts';
import { type InspectionOptions, openSelected } from './lock.ts';
import { reportedPath, withReportedPaths } from './paths.ts';
import type { Workspace } from './workspace.ts';

export interface InstallOptions extends Pick<InspectionOptions, 'aliases' | 'config' | 'lock'> {
  /** Agrees to the install scripts that the lock lists. */
  yes?: boolean | undefined;
  /** Asked before a server's install scripts run, once its audit is known. Default: the value of `yes`. */
  confirmScripts?: (request: {
    alias: string;
    scripts: string[];
    decision: Decision;
    reasons: string[];
  }) => Promise<boolean>;
  /** Also remove the installs that no lock on this machine holds any more. */
  prune?: boolean | undefined;
}

export interface InstallOutcome {
  alias: string;
  config: string;
  /** `not_frozen`: the lock holds no packages for it. `refused` fails the command, and `failed` leaves it undone. */
  status: 'installed' | 'verified' | 'mended' | 'not_frozen' | 'refused' | 'failed';
  version: string | null;
  packages: number;
  /** The packages that have install scripts. */
  scripts: string[];
  notes: string[];
}

export interface InstallReport {
  lock: string;
  servers: InstallOutcome[];
  pruned?: Pruned;
  errors: { path: string; error: FileError }[];
  exit_code: 0 | 1 | 3;
}

type Result = Pick<InstallOutcome, 'status' | 'notes'>;

async function installOne(
  workspace: Workspace,
  installs: Installs,
  { file, entry }: ConfiguredServer,
  frozen: Frozen,
  options: InstallOptions,
): Promise<Result> {
  const { yes, confirmScripts = async () => yes === true } = options;
  const { state, notes } = await installs.examine(frozen, true);
  try {
    await installs.verifyList(frozen);
    const [result] = (
      await auditConfigs(workspace, [{ ...file, entries: [entry] }], { frozenOf: () => frozen })
    ).files;
    if (!result || 'error' in result)
      return { status: 'failed', notes: [...notes, `It could not be audited: ${result?.error.message}`] };
    const { decision = 'UNKNOWN', reasons = [] } = result.report.entries[0] ?? {};
    const deciding = reasons
      .filter(({ result }) => result === decision.toLowerCase())
      .map(({ message }) => message);
    if (decision === 'BLOCK') return { status: 'refused', notes: [...notes, 'It is BLOCK.', ...deciding] };
    const scripts = state === 'whole' ? [] : installs.unagreedScripts(frozen);
    if (scripts.length > 0) {
      if (!(await confirmScripts({ alias: entry.alias, scripts, decision, reasons: deciding })))
        return {
          status: 'failed',
          notes: [
            ...notes,
            `It needs the install scripts of ${scripts.join(', ')}. To agree, run this in a terminal, or add --yes.`,
          ],
        };
      installs.agreeToScripts(frozen);
    }
    workspace.progress(`Installing ${entry.alias}`);
    // What is wrong with an install that exists has been noted above.
    await installs.ensure(frozen, false, (note) => state === 'absent' && notes.push(note));
    if (state === 'absent') return { status: 'installed', notes };
    return { status: notes.length > 0 ? 'mended' : 'verified', notes };
  } catch (error) {
    if (!isCensusError(error)) throw error;
    const isRefused = error.code === 'lock_refused';
    const what = isRefused ? "census.lock's list of its packages is refused" : 'It could not be installed';
    return {
      status: isRefused ? 'refused' : 'failed',
      notes: [...notes, `${what}: ${error.message.replace(/\.$/, '')}.`],
    };
  }
}

/** For a record with no packages that fit its entry. */
const notInstalled = ({ packages, notFrozen }: LockedServer): Result =>
  packages
    ? {
        status: 'refused',
        notes: ['Its config and census.lock name different packages. `census check` shows how.'],
      }
    : { status: 'not_frozen', notes: [`It is left to its runner: ${notFrozen}.`] };

async function installAll(
  workspace: Workspace,
  project: Project,
  installs: Installs,
  options: InstallOptions,
): Promise<InstallOutcome[]> {
  const outcomes: InstallOutcome[] = [];
  for (const server of project.servers) {
    const record = project.lock && findLocked(project.lock, server.identity);
    if (!record?.packages && !record?.notFrozen) continue;
    const frozen = lockedPackages(project, server);
    const result = frozen
      ? await installOne(workspace, installs, server, frozen, options)
      : notInstalled(record);
    if (frozen && installs.of(frozen).record()) installs.of(frozen).noteLock(project.lockPath);
    const { alias, config } = server.identity;
    outcomes.push({
      alias,
      config,
      version: record.version,
      packages: countPackages(record.packages ?? []),
      scripts: frozen ? scriptsOf(frozen) : [],
      ...result,
    });
  }
  return outcomes;
}

export async function install(workspace: Workspace, options: InstallOptions = {}): Promise<InstallReport> {
  const installs = await openInstalls(workspace);
  const found = findLock(workspace, options.lock);
  if (!found.exists && !options.prune)
    throw new CensusError('no_lock', `There is no ${found.path} to install from. Run \`census lock\` first.`);
  const project = found.exists ? await openSelected(workspace, options) : undefined;
  const servers = project ? await installAll(workspace, project, installs, options) : [];
  const errors = withReportedPaths(workspace, project?.errors ?? []);
  const any = (status: InstallOutcome['status']) => servers.some((server) => server.status === status);
  return {
    lock: reportedPath(workspace, found.path),
    servers,
    ...(options.prune && { pruned: await pruneInstalls(installs.folder) }),
    errors,
    exit_code: any('refused') ? 1 : any('failed') || errors.length > 0 ? 3 : 0,
  };
}
