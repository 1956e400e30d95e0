import { canonicalJson } from '@census/core';
import { concealLaunch } from './conceal.ts';
import type { Identity, Lock, LockedLaunch, LockedServer } from './types.ts';

export type DifferenceCode =
  | 'not_locked'
  | 'removed'
  | 'target_changed'
  | 'launch_changed'
  | 'version_moved'
  | 'integrity_changed'
  | 'packages_refused'
  | 'install_changed'
  | 'files_changed'
  | 'prompts_changed'
  | 'instructions_changed'
  | 'tools_changed'
  | 'tools_not_locked';

export interface Difference {
  code: DifferenceCode;
  /** It may quote a config, so escape it for wherever it is shown. */
  message: string;
}

/** The gravest way in which a server differs from the lock, short of starting it. */
export type Standing = 'same' | 'not_locked' | 'target_changed' | 'launch_changed' | 'version_moved';

// Where no package, image or URL says what runs, every argument may.
const NAMED_KINDS = ['remote', 'npm', 'pypi', 'oci', 'nuget', 'git'];

const differ = (a: unknown, b: unknown) => canonicalJson(a) !== canonicalJson(b);

/** The lock's record of an alias in this config. Failing that, in any: a second config must not escape the lock. */
export function findLocked(
  lock: Lock,
  current: Pick<Identity, 'alias' | 'config' | 'launch'>,
): LockedServer | null {
  const named = lock.servers.filter((server) => server.alias === current.alias);
  return (
    named.find((server) => server.config === current.config) ??
    named.find((server) => server.launch.digest === current.launch.digest) ??
    named[0] ??
    null
  );
}

/** One line, such as `npm:pkg@1.2.3`. */
export function describeLaunch({ kind, target, requested, command, with: others }: LockedLaunch): string {
  const name = kind === 'remote' ? `${target}` : NAMED_KINDS.includes(kind) ? `${kind}:${target}` : null;
  if (name === null) return [command?.join(' ') ?? 'nothing', ...(others ?? [])].join(' with ');
  return [name, ...(others ?? [])].join(' with ') + (requested ? ` at ${requested}` : '');
}

function isOtherTarget(locked: Identity, current: Identity): boolean {
  const [was, now] = [locked.launch, current.launch];
  if (was.kind !== now.kind || was.target !== now.target || differ(was.with, now.with)) return true;
  // A runner reads the settings and the installed packages of the folder that it starts in.
  if (was.cwd !== now.cwd) return true;
  const isLine = now.with?.some((other) => other.startsWith('compound_command'));
  if (!NAMED_KINDS.includes(now.kind) || isLine) return differ(was.command, now.command);
  // Pinning to the locked version changes nothing that runs.
  return was.requested !== now.requested && (current.version === null || current.version !== locked.version);
}

function launchDifferences(locked: Identity, current: Identity): Difference[] {
  const [was, now] = [locked.launch, current.launch];
  if (was.digest === now.digest) return [];
  if (isOtherTarget(locked, current)) {
    const place = (launch: LockedLaunch) => describeLaunch(launch) + (launch.cwd ? ` in ${launch.cwd}` : '');
    return [
      { code: 'target_changed', message: `It launches "${place(now)}"; the lock has "${place(was)}".` },
    ];
  }
  const shown = (value?: string | string[]) => [value ?? []].flat().join(' ');
  return (['url', 'command', 'env', 'headers'] as const)
    .filter((field) => differ(was[field], now[field]))
    .map((field) => ({
      code: 'launch_changed',
      message: `It has ${field} "${shown(now[field])}"; the lock has "${shown(was[field])}".`,
    }));
}

/** How launch, version and integrity differ. What is unknown on either side is not compared. */
export function compareIdentity(locked: Identity | null, current: Identity): Difference[] {
  if (!locked) return [{ code: 'not_locked', message: 'It is not in the lock.' }];
  const differences = launchDifferences({ ...locked, launch: concealLaunch(locked.launch) }, current);
  // Only a package from the public registry has its integrity recorded.
  if (current.redirected && locked.integrity && differences[0]?.code !== 'target_changed')
    return [{ code: 'target_changed', message: 'Its package now comes from another registry.' }];
  if (differences[0]?.code === 'target_changed' || !locked.version || !current.version) return differences;
  if (locked.version !== current.version) {
    const message = `Version ${current.version} would run; the lock has ${locked.version}.`;
    return [...differences, { code: 'version_moved', message }];
  }
  if (locked.integrity && current.integrity && locked.integrity !== current.integrity) {
    const message = `The registry gives other contents for ${current.version} than when it was locked.`;
    return [...differences, { code: 'integrity_changed', message }];
  }
  if (locked.releaseDigest && current.releaseDigest && locked.releaseDigest !== current.releaseDigest) {
    const message = `The release ${current.version} has other files than when it was locked.`;
    return [...differences, { code: 'integrity_changed', message }];
  }
  return differences;
}

export function standingOf(locked: Identity | null, current: Identity): Standing {
  const codes = compareIdentity(locked, current).map((difference) => difference.code);
  if (codes.includes('integrity_changed')) return 'target_changed';
  const ranked = ['not_locked', 'target_changed', 'version_moved', 'launch_changed'] as const;
  return ranked.find((code) => codes.includes(code)) ?? 'same';
}
