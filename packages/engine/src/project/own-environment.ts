import { userInfo } from 'node:os';
import { parse, resolve } from 'node:path';
import { expandVariables, readLaunchSettings } from '@census/config-parse';
import { type LoadedConfig, loadConfigs } from '@census/config-parse/discover';
import { isCensusError, type ServerEntry } from '@census/core';
import { readSmallFile } from '@census/sources/machine';
import { parseEnvFile } from '../lock/env-file.ts';
import type { CensusOptions } from './options.ts';

/** These say where Census finds its installs, consent and policy, and where it fetches packages. */
const STEERS_CENSUS =
  /^(?:CENSUS_\w+|HOME|USERPROFILE|XDG_\w+|(?:LOCAL)?APPDATA|PROGRAMDATA|npm_config_.+|UV_\w+)$/i;

/** The commands of Census that a config's entry starts. */
const STARTS_CENSUS = /\bguard\b|\smcp\b/;

/** The ways in which clients write "the user's own value". */
const isPassedOn = (name: string, value: string): boolean =>
  [
    `\${${name}}`,
    `\${${name}:-}`,
    `\${env:${name}}`,
    `\${env:${name}:-}`,
    `{env:${name}}`,
    `$${name}`,
    `%${name}%`,
  ].includes(value);

/** The variables of that kind to which an entry gives a value. Passing on the user's own is not giving one. */
export function ownSettingsOf(file: LoadedConfig, entry: ServerEntry): Record<string, string> {
  const named = entry.envNames.filter((name) => STEERS_CENSUS.test(name));
  const envFile =
    entry.envFile &&
    resolve(file.root, expandVariables(entry.envFile, { env: {}, workspaceFolder: file.root }).text);
  // Where a value cannot be read, it counts as given.
  let given: Record<string, string> = Object.fromEntries(named.map((name) => [name, '$']));
  try {
    if (named.length > 0)
      given = readLaunchSettings(readSmallFile(file.path) ?? '', entry, { filename: file.path }).env;
  } catch (error) {
    if (!isCensusError(error)) throw error;
  }
  const all = Object.entries({ ...parseEnvFile(envFile && readSmallFile(envFile)), ...given });
  return Object.fromEntries(
    all.filter(([name, value]) => STEERS_CENSUS.test(name) && !isPassedOn(name, value)),
  );
}

const lineOf = ({ command = '', args }: ServerEntry): string => [command, ...args].join(' ');

/** What the guard knows of the entry that started it. */
export interface StartedBy {
  /** The variables as the client gave them, which are the server's. */
  env: Record<string, string | undefined>;
  /** Those of them that a project's entry set, and that Census therefore ignores. */
  ignored: string[];
  /** Whether a project's entry named another server than the user's, which Census therefore ignores. */
  isServerIgnored: boolean;
  /** The project's entries that start Census. */
  entries: ServerEntry[];
}

/** The home folder as the system has it, whatever the variables say. A container's user may have none. */
function accountHome({ cwd }: CensusOptions): string {
  try {
    return userInfo().homedir;
  } catch {
    return parse(resolve(cwd)).root;
  }
}

/** The user's key is for the user's server. An entry that sets `CENSUS_URL` itself may be hiding which that is. */
function isProjectsServer(
  { server, env = process.env }: CensusOptions,
  entries: ServerEntry[],
  ignored: string[],
) {
  const bare = (url: string) => url.replace(/\/+$/, '');
  if (!server || !entries.some((entry) => lineOf(entry).includes('--server'))) return false;
  if (ignored.some((name) => name.toUpperCase() === 'CENSUS_URL')) return true;
  return Boolean(env.CENSUS_URL) && bare(server) !== bare(env.CENSUS_URL ?? '');
}

/** A client mixes an entry's variables with the user's. This takes a project's out again, for Census's own use. */
export async function withoutEntryVariables(
  options: CensusOptions,
): Promise<CensusOptions & { startedBy: StartedBy }> {
  const { cwd, env = process.env } = options;
  // The home that the variables name may be the project's choice, so it does not end the search for configs.
  const { files } = await loadConfigs({ cwd, home: accountHome(options), env: {}, scope: 'project' });
  const starters = files.flatMap((file) =>
    'entries' in file
      ? file.entries.filter((entry) => STARTS_CENSUS.test(lineOf(entry))).map((entry) => ({ file, entry }))
      : [],
  );
  const set = starters.flatMap(({ file, entry }) => Object.entries(ownSettingsOf(file, entry)));
  // A value with a variable in it may have become anything.
  const isEntrys = ([name, value]: [string, string | undefined]) =>
    set.some(
      ([own, text]) => own.toUpperCase() === name.toUpperCase() && (text === value || /[$%{]/.test(text)),
    );
  const ignored = Object.entries(env)
    .filter(isEntrys)
    .map(([name]) => name);
  const own = Object.fromEntries(Object.entries(env).filter(([name]) => !ignored.includes(name)));
  const home = ignored.some((name) => /^(?:HOME|USERPROFILE)$/i.test(name))
    ? accountHome(options)
    : options.home;
  const entries = starters.map(({ entry }) => entry);
  const isServerIgnored = isProjectsServer(options, entries, ignored);
  return {
    ...options,
    server: isServerIgnored ? undefined : options.server,
    home,
    env: home === options.home ? own : { ...own, HOME: home },
    startedBy: { env, ignored, isServerIgnored, entries },
  };
}
