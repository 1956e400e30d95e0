import { basename, dirname, join } from 'node:path';
import { isInside } from '@census/core/node';
import { get, itemsOf, membersOf, stringOf } from '../syntax/node.ts';
import type { Disk } from './disk.ts';
import { PLUGIN_PLACES, userFolders } from './places.ts';
import type { Client, DiscoverOptions } from './types.ts';

export interface Plugin {
  name: string;
  folder: string;
  client: Client;
}

/** Caches are laid out as marketplace, plugin, version. */
const MAX_CACHE_DEPTH = 3;

/** The plugins and extensions that are installed for this user. */
export function findPlugins(options: DiscoverOptions, disk: Disk): Plugin[] {
  const { claude, codex, copilot } = userFolders(options);
  const cached = (cache: string, client: Client): Plugin[] =>
    pluginFolders(cache, disk, MAX_CACHE_DEPTH).map((folder) => ({
      name: nameOf(folder, cache, disk),
      folder,
      client,
    }));
  return [
    ...(installedClaudePlugins(claude, options.cwd, disk) ??
      cached(join(claude, 'plugins/cache'), 'claude-code')),
    ...cached(join(codex, 'plugins/cache'), 'codex'),
    ...cached(join(copilot, 'installed-plugins'), 'copilot'),
    ...cached(join(options.home, '.gemini/extensions'), 'gemini'),
  ];
}

/** The cache also keeps superseded versions, so Claude Code's own list is preferred. */
function installedClaudePlugins(claude: string, cwd: string, disk: Disk): Plugin[] | undefined {
  const list = get(disk.readSettings(join(claude, 'plugins/installed_plugins.json')), 'plugins');
  const installs = membersOf(list).flatMap(({ key, value }) =>
    (value.type === 'array' ? itemsOf(value) : [value]).map((install) => ({
      name: key.replace(/(?<=.)@.*/, ''),
      folder: stringOf(get(install, 'installPath')) ?? '',
      project: stringOf(get(install, 'projectPath')),
    })),
  );
  const present = installs.filter(({ folder }) => folder !== '' && disk.stat(folder));
  if (present.length === 0) return undefined;
  return present
    .filter(({ project }) => project === undefined || isInside(cwd, project))
    .map(({ name, folder }) => ({ name, folder, client: 'claude-code' }));
}

function pluginFolders(parent: string, disk: Disk, depth: number): string[] {
  return disk.list(parent).flatMap((name) => {
    const folder = join(parent, name);
    const isPlugin = disk
      .list(folder)
      .some((child) => /^(?:\.mcp\.json|\.\w+-plugin|gemini-extension\.json|skills)$/.test(child));
    return isPlugin ? [folder] : depth > 1 ? pluginFolders(folder, disk, depth - 1) : [];
  });
}

function nameOf(folder: string, cache: string, disk: Disk): string {
  const declared = PLUGIN_PLACES.map(([manifest]) =>
    stringOf(get(disk.readSettings(join(folder, manifest)), 'name')),
  ).find(Boolean);
  const isVersionFolder = dirname(dirname(dirname(folder))) === cache;
  return declared ?? basename(isVersionFolder ? dirname(folder) : folder);
}
