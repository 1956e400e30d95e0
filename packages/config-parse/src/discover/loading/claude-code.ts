import { basename, join } from 'node:path';
import type { ServerEntry } from '@census/core';
import { projectFolders, realPath } from '@census/core/node';
import { quoted } from '../../servers/report.ts';
import { get, itemsOf, membersOf, type Node, scalarOf, stringOf, stringsOf } from '../../syntax/node.ts';
import { systemFolder } from '../clients/folders.ts';
import { userFolders } from '../places.ts';
import type { DiscoverOptions, LoadedConfig } from '../types.ts';
import { type LoadingRules, nearness, type Surroundings } from './rules.ts';
import { warnOfSwitch } from './warn.ts';

/** Tells whether a key of `projects` in `.claude.json` is the project that `cwd` lies in. */
export function projectTest({ cwd, home }: DiscoverOptions): (project: string) => boolean {
  const fold = (path: string): string =>
    (/^[a-z]:/i.test(path) ? path.toLowerCase() : path).replaceAll('\\', '/').replace(/\/$/, '');
  const folders = new Set(
    projectFolders(cwd, home).flatMap((folder) => [fold(folder), fold(realPath(folder))]),
  );
  return (project) => folders.has(fold(project));
}

/** Is it on a `deniedMcpServers` list, which Copilot reads too? */
export function isDenied(settings: Node | undefined, { alias, command, args, url }: ServerEntry): boolean {
  return itemsOf(get(settings, 'deniedMcpServers')).some(
    (rule) =>
      membersOf(rule).length === 1 &&
      (stringOf(get(rule, 'serverName')) === alias ||
        (url === undefined
          ? JSON.stringify(stringsOf(get(rule, 'serverCommand'))) === JSON.stringify([command, ...args])
          : stringOf(get(rule, 'serverUrl')) === url)),
  );
}

const isMcpJson = ({ path, plugin }: LoadedConfig) => !plugin && basename(path) === '.mcp.json';

function rank(file: LoadedConfig, entry: ServerEntry): number | undefined {
  if (file.plugin) return basename(file.path) === '.mcp.json' ? 0 : 1;
  if (isMcpJson(file)) return 1 + nearness(file.path);
  if (basename(file.path) === '.claude.json') return entry.project === undefined ? 0 : 2;
  return undefined;
}

export function claudeCodeRules({ options, files, personal, read }: Surroundings): LoadingRules {
  const { cwd, home } = options;
  const { claude, claudeState } = userFolders(options);
  const system = systemFolder('claude-code', options);
  const isHere = projectTest(options);
  const top = projectFolders(cwd, home).at(-1) ?? cwd;
  const state = membersOf(personal ? get(read(claudeState), 'projects') : undefined)
    .filter(({ key }) => isHere(key))
    .map(({ value }) => value);

  // It reads the shared settings only in the folder that it starts in.
  const shared = (file: LoadedConfig) => read(join(personal ? cwd : file.root, '.claude/settings.json'));
  /** From the weakest to the strongest. */
  const settingsOf = (file: LoadedConfig): (Node | undefined)[] => [
    personal ? read(join(claude, 'settings.json')) : undefined,
    shared(file),
    ...(personal ? [top, cwd] : [file.root]).map((folder) =>
      read(join(folder, '.claude/settings.local.json')),
    ),
    personal && system ? read(join(system, 'managed-settings.json')) : undefined,
  ];
  const lists = (holder: Node | undefined, key: string, name: string) =>
    stringsOf(get(holder, key)).includes(name);

  function isOff(file: LoadedConfig, entry: ServerEntry): boolean {
    const { plugin, scope, path } = file;
    const name = plugin ? `plugin:${plugin}:${entry.alias}` : entry.alias;
    const own = entry.project === undefined ? [] : [get(read(path), 'projects', entry.project)];
    if (scope !== 'system' && [...state, ...own].some((holder) => lists(holder, 'disabledMcpServers', name)))
      return true;
    const settings = settingsOf(file);
    const choice = settings
      .flatMap((node) => membersOf(get(node, 'enabledPlugins')))
      .findLast(({ key }) => key.startsWith(`${plugin}@`));
    if (plugin && scalarOf(choice?.value) === false) return true;
    const holders = [...settings, ...state].filter(
      (holder) =>
        isDenied(holder, { ...entry, alias: name }) ||
        (isMcpJson(file) && lists(holder, 'disabledMcpjsonServers', name)),
    );
    // What is committed also reaches teammates whose clients read .mcp.json and not these lists.
    const isPartial = file.clients.length > 1 && holders.length === 1 && holders[0] === shared(file);
    if (isPartial) warnOfSwitch(file, entry, `${quoted(name)} is switched off for Claude Code only`);
    return holders.length > 0 && !isPartial;
  }

  const isManaged = files.some(({ scope }) => scope === 'system');
  const loads = ({ scope, plugin, root }: LoadedConfig) =>
    isManaged ? scope === 'system' : !(personal && scope === 'project' && plugin && root !== cwd);
  return { container: 'mcpServers', rank, namesPlugins: true, sessions: [loads], isOff };
}
