import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CLIENTS } from '@census/config-parse/clients';
import { CensusError, printable } from '@census/core';
import { shortPath } from '@census/engine/project';
import type { HookClient } from '@census/guard/hook';
import { CLIENT_TIMEOUT_SECONDS, type HookScope, installHook, uninstallHook } from '@census/guard/install';
import { ownPath } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { type HookFlags, writeHookFlags } from './hook-flags.ts';

type Options = Partial<HookFlags> & { scope: HookScope; command?: string };

function shellWord(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A folder that only npx or a package script put on the PATH will not be on the client's. */
function isOnPath({ env }: Context): boolean {
  const folders = (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder && !folder.includes('node_modules'));
  return folders.some((folder) => existsSync(join(folder, 'census')));
}

const placeOf = (context: Context, client: HookClient, { scope }: Options) => ({
  ...context,
  client,
  scope,
  project: context.cwd,
  receiptFolder: join(context.censusHome, 'installs'),
});

export function install(context: Context, client: HookClient, options: Options): void {
  if ((options.deadline ?? 0) >= CLIENT_TIMEOUT_SECONDS * 1000) {
    throw new CensusError(
      'usage',
      `The deadline must be under the client's ${CLIENT_TIMEOUT_SECONDS} seconds.`,
    );
  }
  const named = options.command ?? (isOnPath(context) ? 'census' : undefined);
  const program = named ?? [process.execPath, ownPath()].map(shellWord).join(' ');
  const command = [program, 'hook', client, ...writeHookFlags(options).map(shellWord)].join(' ');
  const { path, changed } = installHook({ ...placeOf(context, client, options), command });
  const where = shortPath(context, path);
  context.print(printable(changed ? `Installed in ${where}: ${command}` : `Already installed in ${where}.`));
  const nextStep = CLIENTS[client].hook?.nextStep;
  if (changed && nextStep) context.print(nextStep);
  if (changed && !named && options.scope === 'project') {
    context.warn(
      "census is not on the PATH, so this names this machine's copy. Before you commit it, install Census or give --command.",
    );
  }
}

export function uninstall(context: Context, client: HookClient, options: Options): void {
  const { path, changed } = uninstallHook(placeOf(context, client, options));
  context.print(
    printable(
      `${changed ? 'Removed the hook from' : 'There is no Census hook in'} ${shortPath(context, path)}.`,
    ),
  );
}
