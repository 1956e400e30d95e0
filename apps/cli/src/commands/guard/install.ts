import { CLIENTS } from '@census/config-parse/clients';
import { CensusError, printable } from '@census/core';
import {
  CLIENT_TIMEOUT_SECONDS,
  censusWords,
  type HookScope,
  installHook,
  shellLine,
  uninstallHook,
} from '@census/engine/hooks';
import { shortPath } from '@census/engine/project';
import type { HookClient } from '@census/guard/hook';
import { ownPath } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { type HookFlags, writeHookFlags } from './hook-flags.ts';

type Options = Partial<HookFlags> & { scope: HookScope; command?: string };

/** Where a client's shared file does not count in a subfolder, its personal one gets the hook too. */
function placesOf(context: Context, client: HookClient, { scope }: Options) {
  const scopes = scope === 'project' && CLIENTS[client].hook?.local ? [scope, 'local' as const] : [scope];
  const receiptFolder = `${context.censusHome}/installs`;
  return scopes.map((each) => ({ ...context, client, scope: each, project: context.cwd, receiptFolder }));
}

function adviceOf(client: HookClient, scope: HookScope): string | undefined {
  const { name, hook } = CLIENTS[client];
  if (scope === 'project' && hook?.topFolderOnly && !hook.local)
    return `${name} does not run it when it starts in a subfolder. --scope user covers that.`;
  return scope === 'project' || (scope === 'user' && client === 'codex') ? hook?.nextStep : undefined;
}

export function install(context: Context, client: HookClient, options: Options): void {
  if ((options.deadline ?? 0) >= CLIENT_TIMEOUT_SECONDS * 1000) {
    throw new CensusError(
      'usage',
      `The deadline must be under the client's ${CLIENT_TIMEOUT_SECONDS} seconds.`,
    );
  }
  const program = options.command ?? shellLine(censusWords(context.env, ownPath()));
  const command = `${program} ${shellLine(['hook', client, ...writeHookFlags(options)])}`;
  const results = placesOf(context, client, options).map((place) => installHook({ ...place, command }));
  const changed = results.some((result) => result.changed);
  const where = results.map(({ path }) => shortPath(context, path)).join(' and ');
  context.print(printable(changed ? `Installed in ${where}: ${command}` : `Already installed in ${where}.`));
  const advice = adviceOf(client, options.scope);
  if (changed && advice) context.print(advice);
  if (changed && !options.command && program !== 'census' && options.scope === 'project') {
    context.warn(
      "census is not on the PATH, so this names this machine's copy. Before you commit it, install Census or give --command.",
    );
  }
}

export function uninstall(context: Context, client: HookClient, options: Options): void {
  // In reverse, since the first install made any folder that they share.
  const results = placesOf(context, client, options).reverse().map(uninstallHook).reverse();
  const removed = results.filter(({ changed }) => changed);
  const where = (removed.length > 0 ? removed : results)
    .map(({ path }) => shortPath(context, path))
    .join(' and ');
  context.print(
    printable(`${removed.length > 0 ? 'Removed the hook from' : 'There is no Census hook in'} ${where}.`),
  );
}
