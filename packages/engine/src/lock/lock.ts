import type { FailedConfig } from '@census/config-parse/discover';
import { formatLock, type Lock, type LockedServer, NOT_LAUNCHED, standingOf } from '@census/lock';
import { type Approval, approvalOf, checkChoice, type ToolChoice, withheldOf } from './approval.ts';
import { keepApproved } from './contents/review-files.ts';
import { type Inspection, type InspectOptions, inspect } from './inspect.ts';
import { updateLock, withChanges } from './lock-file.ts';
import type { Project } from './project.ts';
import { reviewGone, reviewServer, type ServerReview } from './review.ts';
import { keyOf } from './servers.ts';
import { type ApproveOptions, approveSkills, type SkillOutcome } from './skills/approve.ts';
import { skillKey } from './skills/pair.ts';

export interface LockOutcome extends ServerReview, Partial<Approval> {
  /** `kept`: the server was not listed, and its earlier record stands. `left_out`: it has no record. */
  action: 'added' | 'updated' | 'unchanged' | 'removed' | 'kept' | 'left_out';
}

export interface LockReport {
  lock: string;
  written: boolean;
  servers: LockOutcome[];
  /** Absent unless the lock covers skills. */
  skills?: SkillOutcome[] | undefined;
  errors: FailedConfig[];
  exit_code: 0 | 1 | 3;
}

/** The record to write. What was approved is not given up because of a failure that may pass. */
export function recordOf(
  { identity, listing, packages }: Inspection,
  previous: LockedServer | null,
  choice: ToolChoice = {},
): LockedServer | null {
  const standing = standingOf(previous, identity);
  const code = listing?.gap?.code;
  if (
    code === 'no_consent' ||
    code === 'not_installed' ||
    code === 'not_resolved' ||
    code === 'list_not_verified'
  )
    return previous;
  const isApproved = previous?.catalog || previous?.notListed === NOT_LAUNCHED;
  if (previous && code && (code === 'blocked' || (isApproved && standing !== 'target_changed')))
    return previous;
  // Locking offline must not wipe what the registry said earlier.
  const same = standing === 'same' || standing === 'launch_changed' ? previous : null;
  const version = identity.version ?? same?.version ?? null;
  const integrity = identity.integrity ?? (same?.version === version ? same.integrity : null);
  // Without a launch, the tools that were approved for the same target still stand.
  const catalog = (listing ? listing.catalog : standing !== 'target_changed' && previous?.catalog) || null;
  return {
    ...identity,
    version,
    integrity,
    releaseDigest: identity.releaseDigest ?? (same?.version === version ? same.releaseDigest : undefined),
    packages: packages.frozen?.packages,
    python: packages.frozen?.request.python,
    notFrozen: packages.notFrozen,
    withheld: withheldOf(catalog, previous, identity.alias, choice),
    catalog,
    notListed: catalog ? undefined : (code ?? NOT_LAUNCHED),
  };
}

function actionOf(record: LockedServer | null, previous: LockedServer | null): LockOutcome['action'] {
  if (!record) return 'left_out';
  if (!previous) return 'added';
  if (record === previous) return 'kept';
  return formatLock({ servers: [record] }) === formatLock({ servers: [previous] }) ? 'unchanged' : 'updated';
}

/** Records the project's servers and skills as they are now. Records outside the selection stay as they were. */
export async function lockProject(
  project: Project,
  options: Omit<InspectOptions, 'launch'> & ApproveOptions & ToolChoice & { launch?: boolean | undefined },
): Promise<LockReport> {
  const { lock, lockPath, errors } = project;
  const records = new Map(lock?.servers.map((record) => [keyOf(record), record]));
  const changes = new Map<string, LockedServer | null>();
  const servers: LockOutcome[] = [];
  const surroundings = { folder: project.place.project, machine: options };
  const inspections = await inspect(project, { ...options, launch: options.launch ?? true });
  checkChoice(
    options,
    inspections.map((one) => recordOf(one, records.get(keyOf(one.identity)) ?? null)),
  );
  for (const inspection of inspections) {
    const key = keyOf(inspection.identity);
    const previous = records.get(key) ?? null;
    const record = recordOf(inspection, previous, options);
    servers.push({
      ...(await reviewServer(inspection, previous, surroundings)),
      action: actionOf(record, previous),
      ...(record && approvalOf(record)),
    });
    if (!record || record === previous) continue;
    changes.set(key, record);
    if (inspection.local) await keepApproved(inspection.local.contents, options);
  }
  for (const record of project.gone) {
    changes.set(keyOf(record), null);
    servers.push({ ...reviewGone(record), action: 'removed' });
  }
  const approved = await approveSkills(project.skills?.pairs ?? [], options);
  const skills = approved.outcomes;
  const unlisted = servers.some(
    ({ action, tools, not_checked }) =>
      action !== 'removed' &&
      tools === null &&
      (options.launch !== false || not_checked.some(({ code }) => code === 'not_resolved')),
  );
  const incomplete =
    unlisted || errors.length > 0 || skills.some(({ not_checked }) => not_checked.length > 0);
  const refused =
    servers.some(({ status }) => status === 'blocked') || skills.some(({ action }) => action === 'refused');
  const nothingToSay = !lock && changes.size === 0 && !project.skills && incomplete;
  const change = (current: Lock): Lock => ({
    ...current,
    servers: withChanges(current.servers, changes, keyOf),
    ...(project.skills && {
      covers: [...(current.covers ?? []), ...project.skills.covers],
      skills: withChanges(current.skills ?? [], approved.changes, skillKey),
    }),
  });
  return {
    lock: lockPath,
    written: !nothingToSay && (await updateLock(lockPath, change)),
    servers,
    skills: project.skills && skills,
    errors,
    exit_code: refused ? 1 : incomplete ? 3 : 0,
  };
}
