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

const OWN_CREDENTIALS = /^CENSUS_\w*(?:KEY|TOKEN|SECRET|PASSWORD|URL)$/i;
const SHORTEST_CREDENTIAL = 12;

/** An environment for a program that is not Census: without Census's keys, under their own names or any other. */
export function withoutOwnCredentials(env: Env, own: Env = env): Env {
  const secrets = Object.entries(own).flatMap(([name, value = '']) =>
    OWN_CREDENTIALS.test(name) && !/URL$/i.test(name) && value.length >= SHORTEST_CREDENTIAL ? value : [],
  );
  const isOwn = (name: string, value = '') =>
    (OWN_CREDENTIALS.test(name) && own[name] === value) || secrets.some((secret) => value.includes(secret));
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !isOwn(name, value)));
}
