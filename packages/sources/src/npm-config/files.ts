import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parse } from 'ini';

export type Npmrc = Record<string, unknown>;

const MAX_BYTES = 1024 * 1024;

/** Undefined unless `path` is a small, regular, readable file: a hostile project may put a pipe there. */
export function readSmallFile(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_BYTES
      ? readFileSync(path, 'utf8').replace(/^\uFEFF/, '')
      : undefined;
  } catch {
    return undefined;
  }
}

/** Whether `readSmallFile` passes over a file that a runner would read all the same. */
export function isTooLarge(path: string): boolean {
  try {
    return (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES;
  } catch {
    return false;
  }
}

export function readNpmrc(path: string): Npmrc {
  const text = readSmallFile(path);
  return text === undefined ? {} : parse(text);
}

/** A folder and all above it, nearest first. */
export function foldersUp(start: string): string[] {
  const folder = resolve(start);
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
}
