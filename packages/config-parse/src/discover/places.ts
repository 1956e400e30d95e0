import { join, normalize, resolve } from 'node:path';
import { CLIENT_IDS, CLIENTS, type Client, ownFolder, systemFolder } from './clients/index.ts';
import type { DiscoverOptions } from './types.ts';

/** A path pattern, and the clients that read what fits it. */
export type Place = [pattern: string, ...clients: Client[]];

/** Places below one folder. */
export type Area = [base: string | undefined, places: Place[]];

function placesOf(client: Client, patterns: string[] = []): Place[] {
  const shared = Object.entries(CLIENTS[client].alsoReadBy ?? {});
  const othersOf = (pattern: string) =>
    shared.flatMap(([end, others]) => (pattern.endsWith(end) ? others : []));
  return patterns.map((pattern) => [pattern, client, ...(othersOf(pattern) as Client[])]);
}

export const PROJECT_PLACES = CLIENT_IDS.flatMap((client) => placesOf(client, CLIENTS[client].project));

/** What makes a folder a plugin or an extension. */
export const PLUGIN_PLACES = CLIENT_IDS.flatMap((client) => placesOf(client, CLIENTS[client].plugin));

/** Looked for only in a folder that the user named, as no client loads them from a project. */
export const NAMED_FOLDER_PLACES: Place[] = [
  ['mcp.json'],
  ...CLIENT_IDS.flatMap((client) => (CLIENTS[client].named ?? []).map((name): Place => [name, client])),
];

/** The folders in which clients keep a user's files on this machine. */
export function userFolders(options: DiscoverOptions) {
  const { home, env, cwd, platform = process.platform } = options;
  const fromEnv = (name: string): string | undefined => (env[name] ? resolve(cwd, env[name]) : undefined);
  const config = fromEnv('XDG_CONFIG_HOME') ?? join(home, '.config');
  const roaming = platform === 'win32' ? (fromEnv('APPDATA') ?? join(home, 'AppData/Roaming')) : undefined;
  return {
    home,
    fromEnv,
    config,
    roaming,
    local: platform === 'win32' ? (fromEnv('LOCALAPPDATA') ?? join(home, 'AppData/Local')) : undefined,
    app: roaming ?? (platform === 'darwin' ? join(home, 'Library/Application Support') : config),
    claude: ownFolder('claude-code', options),
    claudeState: join(fromEnv('CLAUDE_CONFIG_DIR') ?? home, '.claude.json'),
    codex: ownFolder('codex', options),
    copilot: ownFolder('copilot', options),
    gemini: ownFolder('gemini', options),
  };
}

export function userAreas(options: DiscoverOptions): Area[] {
  const folders = userFolders(options);
  return CLIENT_IDS.flatMap((client) =>
    (CLIENTS[client].user?.({ ...folders, own: ownFolder(client, options) }) ?? []).map(
      ([base, ...patterns]): Area => [
        base && normalize(base),
        placesOf(client, patterns.length > 0 ? patterns : ['']),
      ],
    ),
  );
}

export function systemAreas(options: DiscoverOptions): Area[] {
  return CLIENT_IDS.map((client) => [
    systemFolder(client, options),
    placesOf(client, CLIENTS[client].system),
  ]);
}
