import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

/** With its links followed, or as it is if it leads nowhere. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** Whether `path` is `folder` or lies below it. Links are not followed. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/**
 * `cwd` and the folders above it, up to its repository's root. Outside a repository, `cwd` alone.
 * With `home`, a repository that holds the whole home folder does not count.
 */
export function projectFolders(cwd: string, home?: string): string[] {
  const folders: string[] = [];
  for (let folder = cwd; folder !== home && !folders.includes(folder); folder = dirname(folder)) {
    folders.push(folder);
    if (existsSync(join(folder, '.git'))) return folders;
  }
  return [cwd];
}
