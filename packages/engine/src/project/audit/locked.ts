import { dirname } from 'node:path';
import type { LoadedConfig } from '@census/config-parse/discover';
import { isCensusError, type Note, type PackageLaunch, type ServerEntry } from '@census/core';
import { findGuarded, type Lock, type LockedServer, lockedTree, lockLaunch, unwrapGuard } from '@census/lock';
import type { LocalKnowledge } from '../../audit/index.ts';
import { type Frozen, frozenOf, rootsOf } from '../../install/frozen.ts';
import { findLock } from '../find-lock.ts';
import { ownSettingsOf } from '../own-environment.ts';
import type { Workspace } from '../workspace.ts';

/** The records that a guarded launch answers to, and what it is held to by the first that fits it. */
export function guardedRecords(
  { home }: Workspace,
  found: { lock: Lock | null; path: string },
  entry: ServerEntry,
  alias: string | undefined,
) {
  const records = found.lock
    ? findGuarded(found.lock, lockLaunch(entry, { project: dirname(found.path), home }), alias)
    : [];
  const held = records
    .map((record): [LockedServer, Frozen | undefined] => [record, frozenOf(record, entry)])
    .find(([, frozen]) => frozen);
  return { records, record: held?.[0], frozen: held?.[1] };
}

/** For a package that the guard starts from the lock, nothing in the project or in a runner's cache matters. */
export function lockedKnowledge(
  { packages, request }: Frozen,
  { kind, target }: PackageLaunch,
): LocalKnowledge {
  const copies = rootsOf(packages, { kind, name: target }).map((root) => ({
    source: 'lock' as const,
    isSettled: true,
    tree: lockedTree(request.kind, packages, root),
  }));
  return { notes: [], copies, installedVersion: copies[0]?.tree.packages[0]?.version };
}

export const ownSettingsNote = (names: string[]): Note[] => {
  const own = names.filter((name) => /^CENSUS_/i.test(name));
  const message = `The project's entry sets ${own.join(', ')}. The guard takes its own settings from you alone.`;
  return own.length > 0
    ? [{ code: 'launch_modified', message, advice: 'Remove the setting from the entry.' }]
    : [];
};

/** Sees what the guard would make of each entry that it stands before. */
export function guardsOf(workspace: Workspace) {
  const locks = new Map<string, Lock | null>();
  return (
    file: LoadedConfig,
    written: ServerEntry,
    cwd: string,
  ): { frozen?: Frozen | undefined; notes: Note[] } => {
    const { entry, guard, via } = unwrapGuard(written, workspace.isCensus);
    const notes =
      entry !== written && file.scope === 'project'
        ? ownSettingsNote(Object.keys(ownSettingsOf(file, written)))
        : [];
    // A program that only calls itself `census` promises nothing.
    if (!guard || via) return { notes };
    const { path, read } = findLock({ ...workspace, cwd }, guard.lock);
    try {
      if (!locks.has(path)) locks.set(path, read());
    } catch (error) {
      if (!isCensusError(error)) throw error;
      locks.set(path, null);
    }
    return {
      notes,
      frozen: guardedRecords(workspace, { lock: locks.get(path) ?? null, path }, entry, guard.alias).frozen,
    };
  };
}
