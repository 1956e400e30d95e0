import { basename, dirname, join, resolve } from 'node:path';
import { canonicalJson } from '@census/core';
import { isInside, realPath } from '@census/core/node';
import { get, itemsOf, membersOf, type Node, plainValue, stringOf } from '../syntax/node.ts';
import type { Disk } from './disk.ts';
import { PLUGIN_PLACES, userFolders } from './places.ts';
import type { Client, DiscoverOptions, Source } from './types.ts';

export interface Plugin {
  name: string;
  folder: string;
  client: Client;
  /** Where a marketplace, rather than the plugin's own files, gives its servers. */
  declarations?: Pick<Source, 'path' | 'within'>[];
}

/** Caches are laid out as marketplace, plugin, version. */
const MAX_CACHE_DEPTH = 3;
const MARKETPLACE_FILES = [
  '.claude-plugin/marketplace.json',
  '.github/plugin/marketplace.json',
  '.plugin/marketplace.json',
  'marketplace.json',
];

/** The plugins and extensions that are installed for this user. */
export function findPlugins(options: DiscoverOptions, disk: Disk): Plugin[] {
  const { claude, codex, copilot, gemini } = userFolders(options);
  const cached = (cache: string, client: Client): Plugin[] =>
    pluginFolders(cache, disk, MAX_CACHE_DEPTH).map((folder) => ({
      name: nameOf(folder, cache, disk),
      folder,
      client,
    }));
  const finders: [Client, () => Plugin[]][] = [
    [
      'claude-code',
      () => [
        ...(installedClaudePlugins(claude, options.cwd, disk) ??
          cached(join(claude, 'plugins/cache'), 'claude-code')),
        ...pluginsAmongSkills(claude, disk),
      ],
    ],
    ['codex', () => cached(join(codex, 'plugins/cache'), 'codex')],
    [
      'copilot',
      () => [
        ...cached(join(copilot, 'installed-plugins'), 'copilot'),
        ...copilotPluginsInPlace(copilot, options.cwd, disk),
      ],
    ],
    ['gemini', () => geminiExtensions(join(gemini, 'extensions'), disk)],
  ];
  return finders.flatMap(([client, find]) => ((options.client ?? client) === client ? find() : []));
}

/** Claude Code loads a folder in `skills` as a plugin if it has a manifest. */
export function pluginsAmongSkills(claudeFolder: string, disk: Disk): Plugin[] {
  const skills = join(claudeFolder, 'skills');
  return disk
    .expand(skills, '*/.claude-plugin/plugin.json')
    .filter((manifest) => disk.stat(manifest))
    .map((manifest) => dirname(dirname(manifest)))
    .map((folder) => ({ name: nameOf(folder, skills, disk), folder, client: 'claude-code' }));
}

/** The folder of a linked extension holds only a pointer to the real one. */
function geminiExtensions(extensions: string, disk: Disk): Plugin[] {
  return disk.list(extensions).map((name) => {
    const install = disk.readSettings(join(extensions, name, '.gemini-extension-install.json'));
    const linked = stringOf(get(install, 'type')) === 'link' ? stringOf(get(install, 'source')) : undefined;
    const folder = resolve(extensions, name, linked ?? '');
    return { name: nameOf(folder, extensions, disk), folder, client: 'gemini' };
  });
}

const splitId = (id: string) => (/^(.+?)(?:@(.*))?$/s.exec(id)?.slice(1) ?? []) as [string, string?];

/** The folder of a marketplace that is no clone. Its plugins are loaded in place. */
const directoryOf = (marketplace: Node | undefined): string | undefined =>
  stringOf(get(marketplace, 'source', 'source')) === 'directory'
    ? stringOf(get(marketplace, 'source', 'path'))
    : undefined;

/** What a marketplace says of one plugin. */
function listingOf(marketplace: string, name: string, disk: Disk) {
  for (const path of MARKETPLACE_FILES.map((file) => join(marketplace, file))) {
    const catalog = disk.readSettings(path);
    const plugins = itemsOf(get(catalog, 'plugins'));
    const at = plugins.findIndex((plugin) => stringOf(get(plugin, 'name')) === name);
    if (at < 0) continue;
    const source = stringOf(get(plugins[at], 'source'));
    const base = source?.startsWith('./') ? '' : (stringOf(get(catalog, 'metadata', 'pluginRoot')) ?? '');
    const folder = source && resolve(marketplace, base, source);
    const servers = get(plugins[at], 'mcpServers');
    return {
      folder: folder && isInside(realPath(folder), realPath(marketplace)) ? folder : undefined,
      servers,
      declarations: servers ? [{ path, within: ['plugins', at] }] : [],
    };
  }
  return undefined;
}

/** The cache also keeps superseded versions, so Claude Code's own list is preferred. */
function installedClaudePlugins(claude: string, cwd: string, disk: Disk): Plugin[] | undefined {
  const listPath = join(claude, 'plugins/installed_plugins.json');
  const installs = membersOf(get(disk.readSettings(listPath), 'plugins')).flatMap(({ key, value }) =>
    (value.type === 'array' ? itemsOf(value) : [value]).map((install, at) => ({
      id: key,
      install,
      within: ['plugins', key, ...(value.type === 'array' ? [at] : []), 'entryDeclarations'],
    })),
  );
  if (installs.length === 0) return undefined;
  const known = disk.readSettings(join(claude, 'plugins/known_marketplaces.json'));
  const present = installs.flatMap(({ id, install, within }) => {
    const [name, market = ''] = splitId(id);
    const directory = directoryOf(get(known, market));
    const location = directory ?? stringOf(get(known, market, 'installLocation'));
    const listing = listingOf(location ?? join(claude, 'plugins/marketplaces', market), name, disk);
    const copy = stringOf(get(install, 'installPath'));
    const folder = [directory && listing?.folder, copy].find((path) => path && disk.stat(path));
    const declarations: Plugin['declarations'] = listing?.declarations ?? [];
    // What was declared at the install. The marketplace may have moved on since.
    const kept = get(install, 'entryDeclarations', 'mcpServers');
    const [before, now] = [kept, listing?.servers].map((node) => node && canonicalJson(plainValue(node)));
    if (before && before !== now) declarations.push({ path: listPath, within });
    return folder ? { name, folder, declarations, project: stringOf(get(install, 'projectPath')) } : [];
  });
  if (present.length === 0) return undefined;
  return present
    .filter(({ project }) => project === undefined || isInside(cwd, project))
    .map(({ project: _, ...plugin }) => ({ ...plugin, client: 'claude-code' }));
}

function copilotPluginsInPlace(copilot: string, cwd: string, disk: Disk): Plugin[] {
  const settings = disk.readSettings(join(copilot, 'settings.json'));
  return membersOf(get(settings, 'enabledPlugins')).flatMap(({ key }) => {
    const [name, market = ''] = splitId(key);
    const directory = directoryOf(get(settings, 'extraKnownMarketplaces', market));
    const { folder, declarations } = (directory && listingOf(resolve(cwd, directory), name, disk)) || {};
    return folder ? { name, folder, declarations, client: 'copilot' } : [];
  });
}

function pluginFolders(parent: string, disk: Disk, depth: number): string[] {
  return disk.list(parent).flatMap((name) => {
    const folder = join(parent, name);
    const isPlugin = disk
      .list(folder)
      .some((child) => /^(?:\.mcp\.json|\.(?:\w+-)?plugin|plugin\.json|\.github|skills)$/.test(child));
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
