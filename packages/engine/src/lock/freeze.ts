import {
  type AuditEntry,
  isCensusError,
  mainPackageOf,
  type PackageInfo,
  type PinnedPackage,
  packagesOf,
} from '@census/core';
import { type Difference, findLocked, isLockable, type LockedServer } from '@census/lock';
import { type RunnerCall, runnerCall } from '@census/resolve';
import { copyIn, npmProjectFolders } from '@census/sources/machine';
import { oldestPythonFor } from '../audit/versions.ts';
import { type Frozen, frozenOf, requestOf } from '../install/frozen.ts';
import type { Installs } from '../install/installs.ts';
import type { Gap } from './listing.ts';
import type { Project } from './project.ts';
import type { ConfiguredServer } from './servers.ts';

export interface FreezeOptions {
  installs: Installs;
  /** Releases after this moment are avoided wherever a range allows. */
  cutoff: number;
  /** `check` only looks. `lock` keeps the packages of a launch that has not changed, and `update` resolves them anew. */
  purpose: 'check' | 'lock' | 'update';
  infoOf(audit: AuditEntry): Promise<PackageInfo | undefined>;
}

/** What a server's packages are held to, or why to nothing. */
export interface Freezing {
  frozen?: Frozen | undefined;
  /** They are those of its record. */
  isKept?: boolean;
  notFrozen?: string | undefined;
  /** They could not be found out just now. */
  gap?: Gap;
  /** What forbids starting it. */
  refusal?: Difference;
}

/** The packages of the server's record, if its launch still names them. */
export function lockedPackages({ lock }: Project, { identity, entry }: ConfiguredServer): Frozen | undefined {
  const record = lock && findLocked(lock, identity);
  return record ? frozenOf(record, entry) : undefined;
}

export const isFromOtherRegistry = ({ reasons }: AuditEntry): boolean =>
  reasons.some(({ code }) => code === 'private_package' || code === 'custom_registry');

function whyNotFreezable(call: RunnerCall, audit: AuditEntry, cwd: string): string | undefined {
  const [main] = call.packages;
  if (isFromOtherRegistry(audit)) return 'its package comes from a private or other registry';
  if (audit.version === null || !main) return 'its version is not known';
  const isProjects =
    /^(?:npx|npm|bun)/.test(main.launch.runner ?? '') &&
    npmProjectFolders(cwd).some((folder) => copyIn(folder, main.name)?.version === audit.version);
  return isProjects ? "the project's own dependencies serve it" : undefined;
}

async function resolveAfresh(
  server: ConfiguredServer,
  audit: AuditEntry,
  cwd: string,
  options: FreezeOptions,
): Promise<Freezing> {
  const call = runnerCall(server.entry);
  const notFrozen = call
    ? whyNotFreezable(call, audit, cwd)
    : 'its command is more than a plain call of a package runner';
  const { version } = audit;
  if (!call || notFrozen || version === null) return { notFrozen };
  const python =
    mainPackageOf(audit.launch)?.kind === 'pypi'
      ? oldestPythonFor((await options.infoOf(audit))?.versions[version], call.packages[0]?.launch.selection)
      : undefined;
  let packages: PinnedPackage[];
  try {
    packages = await options.installs.resolve(
      requestOf(call, ({ role }) => (role === 'extra' ? undefined : version), python),
      options.cutoff,
    );
  } catch (error) {
    if (!isCensusError(error)) throw error;
    if (error.code === 'cannot_freeze') return { notFrozen: error.message };
    // Offline, `lock` still records the launch, while `update` has nothing to go on.
    if (error.code === 'source_disabled' && options.purpose !== 'update')
      return { notFrozen: 'the registry could not be asked when it was locked' };
    return { gap: { code: 'not_resolved', message: `its packages could not be resolved: ${error.message}` } };
  }
  const frozen = packages.every(isLockable)
    ? frozenOf({ packages, python, version }, server.entry)
    : undefined;
  return frozen
    ? { frozen }
    : { notFrozen: 'one of its packages has a name or version that the lock cannot hold' };
}

/** A project's lock may be hostile, so its list is compared with what the registry's manifests ask for. */
async function verified(frozen: Frozen, { installs }: FreezeOptions): Promise<Freezing> {
  try {
    await installs.verifyList(frozen);
    return { frozen, isKept: true };
  } catch (error) {
    if (!isCensusError(error)) throw error;
    const message = `census.lock's list of its packages is refused: ${error.message}.`;
    if (error.code === 'lock_refused')
      return { frozen, isKept: true, refusal: { code: 'packages_refused', message } };
    return {
      frozen,
      isKept: true,
      gap: {
        code: 'list_not_verified',
        message: `its packages could not be verified: ${error.message.replace(/\.$/, '')}`,
      },
    };
  }
}

export async function freeze(
  project: Project,
  server: ConfiguredServer,
  { audit, cwd, launch }: { audit: AuditEntry; cwd: string; launch: boolean },
  options: FreezeOptions,
): Promise<Freezing> {
  const { purpose } = options;
  const record = project.lock && findLocked(project.lock, server.identity);
  if (packagesOf(audit.launch).length === 0) return {};
  const held = purpose === 'update' ? undefined : lockedPackages(project, server);
  const runsLockedVersion = server.isGuarded || audit.version === null || audit.version === record?.version;
  if (held && runsLockedVersion) {
    const kept = await verified(held, options);
    // `lock` replaces a list that is refused.
    if (!kept.refusal || purpose === 'check') return kept;
  }
  // `check` needs other packages only to list the tools of a launch that has moved from its own.
  const needsPackages = purpose !== 'check' || (launch && record?.packages);
  if (!needsPackages) return { notFrozen: notFrozenOf(record) };
  return audit.decision === 'BLOCK' ? {} : resolveAfresh(server, audit, cwd, options);
}

const notFrozenOf = (record: LockedServer | null): string | undefined =>
  record && !record.packages
    ? (record.notFrozen ?? 'the lock is from before packages were recorded; `census lock` records them')
    : undefined;

/** For a launch that its runner starts, the dependencies that would differ from the lock's. */
export function movedPackages({ packages }: Frozen, { packages: current = [] }: AuditEntry): string[] {
  const locked = new Set(packages.map(({ name, version }) => `${name}@${version}`));
  return current
    .filter(({ name, version, parent }) => parent !== null && !locked.has(`${name}@${version}`))
    .map(
      ({ name, version }) =>
        `${name} ${packages.find((one) => one.name === name)?.version ?? '(new)'} → ${version}`,
    );
}
