import type { FileDigests } from './types.ts';
import { byCodeUnit } from './write-json.ts';

export interface FileChange {
  file: string;
  change: 'added' | 'changed' | 'removed';
}

/** The files that differ, in the order of their paths. */
export function compareFiles(locked: FileDigests, current: FileDigests): FileChange[] {
  const [was, now] = [new Map(Object.entries(locked)), new Map(Object.entries(current))];
  return [...new Set([...was.keys(), ...now.keys()])]
    .filter((file) => was.get(file) !== now.get(file))
    .sort(byCodeUnit)
    .map((file) => ({ file, change: !was.has(file) ? 'added' : now.has(file) ? 'changed' : 'removed' }));
}
