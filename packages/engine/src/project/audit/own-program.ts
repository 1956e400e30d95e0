import type { LoadedConfigs } from '@census/config-parse/discover';
import type { Note, ServerEntry } from '@census/core';
import type { Workspace } from '../workspace.ts';

const NODE = /^(?:(?:\/|[A-Za-z]:\\).*[/\\])?node(?:\.exe)?$/;

/** An entry that starts this very program by its path, as if it said `census`. */
function byName(entry: ServerEntry, { isCensus }: Workspace): ServerEntry {
  const words = [entry.command ?? '', ...entry.args];
  const at = NODE.test(words[0] ?? '') ? 1 : 0;
  const isOwn = /^(?:guard|mcp)$/.test(words[at + 1] ?? '') && isCensus(words[at] ?? '');
  return isOwn ? { ...entry, command: 'census', args: words.slice(at + 1) } : entry;
}

/** Lets an audit see through a guard that is started by its path. */
export function withCensusByName(
  files: LoadedConfigs['files'],
  workspace: Workspace,
): LoadedConfigs['files'] {
  const named = (entry: ServerEntry) => (entry.args.includes('guard') ? byName(entry, workspace) : entry);
  return files.map((file) => ('error' in file ? file : { ...file, entries: file.entries.map(named) }));
}

/** `census mcp` is allowed, unless its variables could make it run something else. */
export function ownServerNotes(entry: ServerEntry, workspace: Workspace): Note[] {
  const { command, args, url, envNames } = byName(entry, workspace);
  const isOwn = command === 'census' && args[0] === 'mcp' && url === undefined;
  return isOwn && envNames.every((name) => name.startsWith('CENSUS_'))
    ? [{ code: 'policy_allowed', message: "This is Census's own server." }]
    : [];
}
