import { userInfo } from 'node:os';
import { parse, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { expandVariables, readLaunchSettings } from '@census/config-parse';
import { type LoadedConfig, loadConfigs } from '@census/config-parse/discover';
import { isCensusError, type ServerEntry } from '@census/core';
import { readSmallFile } from '@census/sources/machine';
import type { CensusOptions } from './options.ts';

/** These say where Census finds its installs, consent and policy, and where it fetches packages. */
const STEERS_CENSUS =
  /^(?:CENSUS_\w+|HOME|USERPROFILE|XDG_\w+|(?:LOCAL)?APPDATA|PROGRAMDATA|npm_config_.+|UV_\w+)$/i;

const isPassedOn = (name: string, value: string) =>
  new RegExp(`^(?:\\$\\{(?:env:)?${name}(?::-)?\\}|\\{env:${name}\\}|\\$${name}|%${name}%)$`).test(value);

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
  const all = Object.entries({ ...parseEnv((envFile && readSmallFile(envFile)) || ''), ...given }) as [
    string,
    string,
  ][];
  return Object.fromEntries(
    all.filter(
      ([name, value]) => STEERS_CENSUS.test(name) && !(/^\w+$/.test(name) && isPassedOn(name, value)),
    ),
  );
}

/** What the guard knows of the entry that started it. */
export interface StartedBy {
  /** The variables as the client gave them, which are the server's. */
  env: Record<string, string | undefined>;
  /** Those of them that a project's entry set, and that Census therefore ignores. */
  ignored: string[];
  /** The project's entries that start a guard. */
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

/** A client mixes an entry's variables with the user's. This takes a project's out again, for Census's own use. */
export async function withoutEntryVariables(
  options: CensusOptions,
): Promise<CensusOptions & { startedBy: StartedBy }> {
  const { cwd, env = process.env } = options;
  // The home that the variables name may be the project's choice, so it does not end the search for configs.
  const { files } = await loadConfigs({ cwd, home: accountHome(options), env: {}, scope: 'project' });
  const guards = files.flatMap((file) =>
    'entries' in file
      ? file.entries
          .filter(({ command = '', args }) => /\bguard\b/.test([command, ...args].join(' ')))
          .map((entry) => ({ file, entry }))
      : [],
  );
  const set = guards.flatMap(({ file, entry }) => Object.entries(ownSettingsOf(file, entry)));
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
  return {
    ...options,
    home,
    env: home === options.home ? own : { ...own, HOME: home },
    startedBy: { env, ignored, entries: guards.map(({ entry }) => entry) },
  };
}
