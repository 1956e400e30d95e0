import type { FailedConfig } from '@census/config-parse/discover';
import { formatLock, type Lock, type LockedServer, standingOf } from '@census/lock';
import { type Inspection, type InspectOptions, inspect } from './inspect.ts';
import { updateLock, withChanges } from './lock-file.ts';
import type { Project } from './project.ts';
import { reviewGone, reviewServer, type ServerReview } from './review.ts';
import { keyOf } from './servers.ts';

export interface LockOutcome extends ServerReview {
  /** `kept`: the server was not listed, and its earlier record stands. `left_out`: it has no record. */
  action: 'added' | 'updated' | 'unchanged' | 'removed' | 'kept' | 'left_out';
}

export interface LockReport {
  lock: string;
  written: boolean;
  servers: LockOutcome[];
  errors: FailedConfig[];
  exit_code: 0 | 1 | 3;
}

/** The record to write. What was approved is not given up because of a failure that may pass. */
function recordOf({ identity, listing }: Inspection, previous: LockedServer | null): LockedServer | null {
  const standing = standingOf(previous, identity);
  const code = listing?.gap?.code;
  if (code === 'no_consent') return previous;
  if (previous && code && (code === 'blocked' || (previous.catalog && standing !== 'target_changed')))
    return previous;
  // Locking offline must not wipe what the registry said earlier.
  const same = standing === 'same' || standing === 'launch_changed' ? previous : null;
  const version = identity.version ?? same?.version ?? null;
  const integrity = identity.integrity ?? (same?.version === version ? same.integrity : null);
  return { ...identity, version, integrity, catalog: listing?.catalog ?? null, notListed: code };
}

function actionOf(record: LockedServer | null, previous: LockedServer | null): LockOutcome['action'] {
  if (!record) return 'left_out';
  if (!previous) return 'added';
  if (record === previous) return 'kept';
  return formatLock({ servers: [record] }) === formatLock({ servers: [previous] }) ? 'unchanged' : 'updated';
}

/** Records the project's servers as they are now. Records outside the selection stay as they were. */
export async function lockProject(
  project: Project,
  options: Omit<InspectOptions, 'launch'>,
): Promise<LockReport> {
  const { lock, lockPath, errors } = project;
  const records = new Map(lock?.servers.map((record) => [keyOf(record), record]));
  const changes = new Map<string, LockedServer | null>();
  const servers: LockOutcome[] = [];
  for (const inspection of await inspect(project, { ...options, launch: true })) {
    const key = keyOf(inspection.identity);
    const previous = records.get(key) ?? null;
    const record = recordOf(inspection, previous);
    if (record && record !== previous) changes.set(key, record);
    servers.push({ ...(await reviewServer(inspection, previous)), action: actionOf(record, previous) });
  }
  for (const record of project.gone) {
    changes.set(keyOf(record), null);
    servers.push({ ...reviewGone(record), action: 'removed' });
  }
  const unlisted = servers.some(({ action, tools }) => action !== 'removed' && tools === null);
  const incomplete = unlisted || errors.length > 0;
  const nothingToSay = !lock && changes.size === 0 && incomplete;
  const change = (current: Lock) => ({ ...current, servers: withChanges(current.servers, changes, keyOf) });
  return {
    lock: lockPath,
    written: !nothingToSay && (await updateLock(lockPath, change)),
    servers,
    errors,
    exit_code: servers.some(({ status }) => status === 'blocked') ? 1 : incomplete ? 3 : 0,
  };
}
