import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CensusError, isCensusError } from '@census/core';
import { projectFolders, replaceFile } from '@census/core/node';
import { formatLock, LOCK_FILE, type Lock, parseLock } from '@census/lock';

const LARGEST_LOCK_BYTES = 256 * 2 ** 20;

export const causeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? 'unknown cause';

/** Where a lock would count, nearest first: up to the top of the repository, or outside one only `cwd`. */
export function lockPaths(cwd: string, home: string): string[] {
  return projectFolders(cwd, home).map((folder) => join(folder, LOCK_FILE));
}

/** Null if there is no such file. */
export function readLock(path: string): Lock | null {
  const unreadable = (why: string) => new CensusError('unreadable_lock', `${path} cannot be read: ${why}.`);
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return null;
    // A link to a pipe or a device would never end.
    if (!stats.isFile()) throw unreadable('it is not a regular file');
    if (stats.size > LARGEST_LOCK_BYTES) throw unreadable(`it is over ${LARGEST_LOCK_BYTES / 2 ** 20} MB`);
    return parseLock(readFileSync(path));
  } catch (error) {
    throw isCensusError(error) ? error : unreadable(causeOf(error));
  }
}

/** Writes the lock in one step. Returns false, and leaves the file alone, if it already says the same. */
export function writeLock(path: string, lock: Lock, previous: Lock | null): boolean {
  const text = formatLock(lock);
  if (previous && formatLock(previous) === text) return false;
  // A project could otherwise have any file of the user's made or replaced.
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new CensusError(
      'cannot_write',
      `${path} is a link, so it was not written. Name its target with --lock.`,
    );
  }
  try {
    replaceFile(path, text);
    return true;
  } catch (cause) {
    throw new CensusError('cannot_write', `${path} cannot be written: ${causeOf(cause)}.`, { cause });
  }
}
