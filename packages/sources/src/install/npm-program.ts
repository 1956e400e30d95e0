import { once } from 'node:events';
import { delimiter, dirname } from 'node:path';
import { maskUrl } from '@census/core';
import spawn from 'cross-spawn';
import type { Context } from '../context.ts';
import { findProgram, pathOutside, withoutOwnCredentials } from '../programs.ts';
import { cannotFreeze } from './request.ts';

const LONGEST_RUN_MS = 15 * 60_000;

/** The user's variables, without those that a launching npm has copied from a project's .npmrc. */
function npmEnvironment({ env, npmConfig }: Context, projects: string[]) {
  const isUsers = ([name, value]: [string, string | undefined]) => {
    const key = /^npm_config_(.+)/i.exec(name)?.[1];
    if (!key) return !/^(?:npm_|NODE_OPTIONS$|NODE_PATH$|PATH$)/i.test(name);
    return (
      !/^(?:local.prefix|global|location|workspaces?|call|package)$/i.test(key) &&
      npmConfig().get(key.startsWith('//') ? key : key.replace(/(?!^)_/g, '-').toLowerCase()) === value
    );
  };
  // Install scripts build for the Node that will run the server, which is this one.
  const PATH = [dirname(process.execPath), pathOutside(env, projects)].join(delimiter);
  return { ...Object.fromEntries(Object.entries(withoutOwnCredentials(env)).filter(isUsers)), PATH };
}

/** Runs the user's npm in a folder of ours. Gives what it complained of, or nothing if it succeeded. */
export async function runNpm(
  context: Context,
  args: string[],
  { cwd, projects }: { cwd: string; projects: string[] },
): Promise<string | undefined> {
  const npm = findProgram('npm', context.env, projects);
  if (!npm) throw cannotFreeze('npm is not installed');
  const flags = ['--no-audit', '--no-fund', '--no-update-notifier', '--no-workspaces', '--loglevel=error'];
  const child = spawn(npm, [...args, ...flags], {
    cwd,
    env: npmEnvironment(context, projects),
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: LONGEST_RUN_MS,
  });
  const [said = [], [code]] = await Promise.all([child.stderr?.toArray(), once(child, 'close')]);
  if (code === 0) return undefined;
  const lines = said
    .join('')
    .split('\n')
    .map((line) => line.replace(/^npm (?:error|ERR!)\s*/, '').trim())
    .filter((line) => line && !/log of this run|^path /.test(line));
  return (
    lines
      .slice(0, 4)
      .join('; ')
      .replace(/\w+:\/\/\S+/g, maskUrl)
      .slice(0, 400) || `it ended with code ${code}`
  );
}
