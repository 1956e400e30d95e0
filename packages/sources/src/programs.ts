import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { isInside, realPath } from '@census/core/node';
import type { Env } from './settings.ts';

/** `PATH` without the folders that a project supplies. */
export function pathOutside(env: Env, projects: string[]): string {
  const isOutside = (folder: string) =>
    isAbsolute(folder) &&
    !projects.some((project) => isInside(folder, project) || isInside(realPath(folder), project));
  return (env.PATH ?? env.Path ?? '').split(delimiter).filter(isOutside).join(delimiter);
}

/** The user's own copy of a program, never a project's. */
export function findProgram(name: string, env: Env, projects: string[]): string | undefined {
  const names = process.platform === 'win32' ? [`${name}.exe`, `${name}.cmd`] : [name];
  return pathOutside(env, projects)
    .split(delimiter)
    .flatMap((folder) => (folder ? names.map((file) => join(folder, file)) : []))
    .find((path) => existsSync(path));
}
