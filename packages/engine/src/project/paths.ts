import { statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';

function below(folder: string, path: string): string | null {
  const rest = relative(folder, path);
  return rest.split(sep)[0] === '..' || isAbsolute(rest) ? null : rest.split(sep).join('/');
}

/** A path as short as it can be said: from the working folder, else from `~`, else whole. */
export function shortPath({ cwd, home }: { cwd: string; home: string }, path: string): string {
  if (!isAbsolute(path)) return path;
  const inProject = below(cwd, path);
  if (inProject !== null) return inProject || '.';
  const inHome = below(home, path);
  return inHome === null ? path : `~/${inHome}`;
}

/** For programs: relative to the working folder, or else absolute. */
export const reportedPath = ({ cwd }: { cwd: string }, path: string) => shortPath({ cwd, home: cwd }, path);

export function withReportedPaths<File extends { path: string }>(at: { cwd: string }, files: File[]): File[] {
  return files.map((file) => ({ ...file, path: reportedPath(at, file.path) }));
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
