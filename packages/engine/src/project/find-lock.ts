import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Lock } from '@census/lock';
import { lockPaths, readLock } from '../lock/lock-file.ts';
import type { Workspace } from './workspace.ts';

export interface FoundLock {
  /** Where the lock is, or where it was first looked for. */
  path: string;
  exists: boolean;
  /** Every place where a lock would count. */
  candidates: string[];
  /** Reads it as it is now. Null if there is none. */
  read(): Lock | null;
}

export function findLock({ cwd, home }: Pick<Workspace, 'cwd' | 'home'>, named?: string): FoundLock {
  const candidates = named ? [resolve(cwd, named)] : lockPaths(cwd, home);
  const found = candidates.find(existsSync);
  const path = found ?? (candidates[0] as string);
  return { path, exists: found !== undefined, candidates, read: () => readLock(path) };
}
