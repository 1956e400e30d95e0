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
import { findPlugins } from './plugins.ts';
import type { DiscoverOptions, Scope, Source } from './types.ts';

function sourcesIn([base, places]: Area, disk: Disk, rest: Omit<Source, 'path' | 'clients'>): Source[] {
  if (base === undefined) return [];
  return places.flatMap(([pattern, ...clients]) =>
    disk
      .expand(base, pattern)
      .filter((path) => disk.stat(path))
      .map((path) => ({ path, clients, ...rest })),
  );
}

function projectSources(folder: string, disk: Disk, extra: Place[] = []): Source[] {
  const manifests = sourcesIn([folder, PLUGIN_PLACES], disk, {
    scope: 'project',
    root: folder,
    pluginRoot: folder,
  });
  const rest = {
    scope: 'project' as const,
    root: folder,
    ...(manifests.length > 0 && { pluginRoot: folder }),
  };
  return [...sourcesIn([folder, [...PROJECT_PLACES, ...extra]], disk, rest), ...manifests];
}

/** Every file that a client started in `cwd` would load, the project's first. */
export function discoverSources(options: DiscoverOptions, disk: Disk): Source[] {
  const { cwd, home } = options;
  const project = projectFolders(cwd, home).flatMap((folder) => projectSources(folder, disk));
  if (options.scope === 'project') return project;
  const inAreas = (areas: Area[], scope: Scope): Source[] =>
    areas.flatMap((area) => sourcesIn(area, disk, { scope, root: cwd }));
  const user = inAreas(userAreas(options), 'user');
  const plugins = findPlugins(options, disk).flatMap(({ name, folder, client }) => {
    const places = ['.mcp.json', ...PLUGIN_PLACES.map(([manifest]) => manifest)].map(
      (pattern): Place => [pattern, client],
    );
    return sourcesIn([folder, places], disk, {
      scope: 'plugin',
      root: cwd,
      plugin: name,
      pluginRoot: folder,
    });
  });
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
  const place = PROJECT_PLACES.concat(PLUGIN_PLACES).find(([pattern]) =>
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
