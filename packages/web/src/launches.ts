// What a browser sends of a config, and how the server reads it back. Both sides use this file.
import type { ServerEntry } from '@census/core';
import { identifyingEntry, identifyLaunch } from '@census/resolve';

export interface SentLaunch {
  name: string;
  url?: string | undefined;
  command?: string | undefined;
  args?: string[] | undefined;
  disabled?: true | undefined;
  /** Names, never values, of the variables that change what runs, such as NODE_OPTIONS. */
  variables?: string[] | undefined;
}

/** Leaves out the servers that a client supplies itself: they launch nothing. */
export function reduceEntries(entries: ServerEntry[]): SentLaunch[] {
  return entries.filter((entry) => !entry.builtin).map(reduceEntry);
}

function reduceEntry(entry: ServerEntry): SentLaunch {
  const { alias, url, command, args } = identifyingEntry(entry);
  const launchWith = (envNames: string[]) => JSON.stringify(identifyLaunch({ ...entry, envNames }));
  const plain = launchWith([]);
  const variables = entry.envNames.filter((name) => launchWith([name]) !== plain);
  return {
    name: alias,
    url,
    command,
    args: args.length > 0 ? args : undefined,
    disabled: entry.disabled || undefined,
    variables: variables.length > 0 ? variables : undefined,
  };
}
