import { basename, dirname, join, resolve, sep } from 'node:path';
import { projectFolders } from '@census/core/node';
import { type Disk, segmentPattern } from './disk.ts';
import {
  type Area,
  NAMED_FOLDER_PLACES,
  PLUGIN_PLACES,
  type Place,
  PROJECT_PLACES,
  systemAreas,
  userAreas,
} from './places.ts';
import { findPlugins, type Plugin, pluginsAmongSkills } from './plugins.ts';
import type { Client, DiscoverOptions, Scope, Source } from './types.ts';

function sourcesIn(
  [base, places]: Area,
  disk: Disk,
  rest: Omit<Source, 'path' | 'clients'>,
  only?: Client,
): Source[] {
  if (base === undefined) return [];
  return places.flatMap(([pattern, ...clients]) =>
    only && !clients.includes(only)
      ? []
      : disk
          .expand(base, pattern)
          .filter((path) => disk.exists(path))
          .map((path) => ({ path, clients: only ? [only] : clients, ...rest })),
  );
}

function pluginSources(plugin: Plugin, disk: Disk, place: Pick<Source, 'scope' | 'root'>): Source[] {
  const { name, folder, client, declarations = [] } = plugin;
  const rest = { ...place, plugin: name, pluginRoot: folder };
  const patterns = ['.mcp.json', ...PLUGIN_PLACES.map(([manifest]) => manifest)];
  return [
    ...sourcesIn([folder, patterns.map((pattern): Place => [pattern, client])], disk, rest),
    ...declarations.map((declaration) => ({ ...declaration, clients: [client], ...rest })),
  ];
}

function projectSources(folder: string, disk: Disk, extra: Place[] = [], only?: Client): Source[] {
  const place = { scope: 'project' as const, root: folder };
  const manifests = sourcesIn([folder, PLUGIN_PLACES], disk, { ...place, pluginRoot: folder }, only);
  const rest = { ...place, ...(manifests.length > 0 && { pluginRoot: folder }) };
  const plugins =
    (only ?? 'claude-code') === 'claude-code' ? pluginsAmongSkills(join(folder, '.claude'), disk) : [];
  return [
    ...sourcesIn([folder, [...PROJECT_PLACES, ...extra]], disk, rest, only),
    ...manifests,
    ...plugins.flatMap((plugin) => pluginSources(plugin, disk, place)),
  ];
}

/** Claude Code does not stop at the repository's root. What it finds above is no file of the project's. */
function areasAbove(folder: string): Area[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [[parent, [['.mcp.json', 'claude-code']]], ...areasAbove(parent)];
}

/** Every file that a client started in `cwd` would load, the project's first. */
export function discoverSources(options: DiscoverOptions, disk: Disk): Source[] {
  const { cwd, home, client } = options;
  const folders = projectFolders(cwd, home);
  const project = folders.flatMap((folder) => projectSources(folder, disk, [], client));
  if (options.scope === 'project') return project;
  const inAreas = (areas: Area[], scope: Scope): Source[] =>
    areas.flatMap((area) => sourcesIn(area, disk, { scope, root: cwd }, client));
  const user = inAreas([...areasAbove(folders.at(-1) ?? cwd), ...userAreas(options)], 'user');
  const plugins = findPlugins(options, disk).flatMap((plugin) =>
    pluginSources(plugin, disk, { scope: 'plugin', root: cwd }),
  );
  // In the home folder, `.cursor/mcp.json` and its like are the user's.
  const own = project.filter(({ path }) => !user.some((source) => source.path === path));
  return [...own, ...user, ...inAreas(systemAreas(options), 'system'), ...plugins];
}

/** The configs in a folder that the user named. */
export function folderSources(folder: string, disk: Disk): Source[] {
  const name = basename(folder);
  // `census audit .cursor` means the files that a project keeps in that folder.
  const within = PROJECT_PLACES.concat(PLUGIN_PLACES).filter(([pattern]) => pattern.startsWith(`${name}/`));
  return [
    ...sourcesIn([dirname(folder), within], disk, { scope: 'project', root: dirname(folder) }),
    ...projectSources(folder, disk, NAMED_FOLDER_PLACES),
  ];
}

/** A file that the user named. Its place, if it is a known one, tells its clients and its root. */
export function fileSource(path: string, options: DiscoverOptions): Source {
  for (const [base, places] of userAreas(options)) {
    const place = places.find(([pattern]) => base !== undefined && join(base, pattern) === path);
    if (place) return { path, clients: clientsOf(place), scope: 'user', root: options.cwd };
  }
  const segments = path.split(sep).reverse();
  const longestFirst = PROJECT_PLACES.concat(PLUGIN_PLACES).sort(([a], [b]) => b.length - a.length);
  const place = longestFirst.find(([pattern]) =>
    pattern
      .split('/')
      .reverse()
      .every((segment, index) => segmentPattern(segment).test(segments[index] ?? '')),
  );
  if (!place) return { path, clients: [], root: dirname(path) };
  const root = resolve(path, ...place[0].split('/').map(() => '..'));
  return {
    path,
    clients: clientsOf(place),
    scope: 'project',
    root,
    ...(PLUGIN_PLACES.includes(place) && { pluginRoot: root }),
  };
}

const clientsOf = ([, ...clients]: Place): Source['clients'] => clients;
