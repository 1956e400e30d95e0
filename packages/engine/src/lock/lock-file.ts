import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CensusError, isCensusError } from '@census/core';
import { inTurn, projectFolders, replaceFile } from '@census/core/node';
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

const textOf = (lock: Lock) => formatLock({ ...lock, format: 2 });

/**
 * Applies `change` to the lock as it is at that moment, so that two commands at once lose no record.
 * Returns false, and leaves the file and its format alone, if it already says the same.
 */
export async function updateLock(path: string, change: (lock: Lock) => Lock): Promise<boolean> {
  const changedText = () => {
    const current = readLock(path);
    const text = textOf(change(current ?? { servers: [] }));
    return current && textOf(current) === text ? null : text;
  };
  // A lock that is up to date needs no folder that can be written.
  if (changedText() === null) return false;
  // A project could otherwise have any file of the user's made or replaced.
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new CensusError(
      'cannot_write',
      `${path} is a link, so it was not written. Name its target with --lock.`,
    );
  }
  try {
    return await inTurn(path, () => {
      const text = changedText();
      if (text !== null) replaceFile(path, text);
      return text !== null;
    });
  } catch (cause) {
    if (isCensusError(cause)) throw cause;
    throw new CensusError('cannot_write', `${path} cannot be written: ${causeOf(cause)}.`, { cause });
  }
}

/** Records with some put in, replaced or, where a change is null, taken out. */
export function withChanges<Item>(
  records: Item[],
  changes: Map<string, Item | null>,
  keyOf: (record: Item) => string,
): Item[] {
  const all = new Map([...records.map((record) => [keyOf(record), record] as const), ...changes]);
  return [...all.values()].filter((record) => record !== null);
}
