import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type FailedConfig, type LoadedConfig, loadConfigs } from '@census/config-parse/discover';
import { CensusError } from '@census/core';
import { isInside } from '@census/core/node';
import { LOCK_FILE, type Lock, type LockedServer, type Place, standingOf } from '@census/lock';
import { lockPaths, readLock } from './lock-file.ts';
import { type ConfiguredServer, configName, keyOf, type Machine, serversOf } from './servers.ts';

export interface Selection {
  /** In place of the nearest census.lock. */
  lock?: string | undefined;
  /** In place of the project's configs. */
  configs?: string[] | undefined;
  /** Only these servers. */
  aliases?: string[] | undefined;
}

/** A lock and the part of its project that was asked for. */
export interface Project {
  lockPath: string;
  lock: Lock | null;
  place: Place;
  /** The servers that would run. */
  servers: ConfiguredServer[];
  /** Records that no config holds any more. */
  gone: LockedServer[];
  /** Records that were not looked at: their server is switched off, or their config is outside the project. */
  skipped: LockedServer[];
  errors: FailedConfig[];
}

type File = LoadedConfig | FailedConfig;

/** A lock may hold configs that discovery from here does not reach. It may not point out of its project. */
function recordedPaths(lock: Lock | null, project: string): string[] {
  return [...new Set(lock?.servers.map(({ config }) => config))]
    .filter((config) => !config.startsWith('~/'))
    .map((config) => resolve(project, config))
    .filter((path) => isInside(existsSync(path) ? realpathSync(path) : path, project));
}

/** A new lock goes beside the outermost config. */
function newLockPath(files: File[], cwd: string): string {
  const roots = files.flatMap((file) => ('root' in file && isInside(cwd, file.root) ? file.root : []));
  return join(roots.sort((a, b) => a.length - b.length)[0] ?? cwd, LOCK_FILE);
}

interface Loaded extends Pick<Project, 'lock' | 'place'> {
  files: File[];
  recorded: string[];
}

const isActive = ({ entry }: ConfiguredServer) => !entry.disabled && !entry.builtin;

/** One record cannot approve two launches, and the second must not hide the first. */
function clashesOf(twins: ConfiguredServer[]): FailedConfig[] {
  const [first, ...rest] = twins;
  const other = rest.find(({ identity }) => identity.launch.digest !== first?.identity.launch.digest);
  if (!other) return [];
  const { line = null, column = null } = other.entry.location ?? {};
  const message = `Two servers are called ${JSON.stringify(other.entry.alias)}. Rename or remove one.`;
  const { path, clients } = other.file;
  return [{ path, clients, error: { code: 'duplicate_alias', message, line, column } }];
}

function checkAliases(wanted: string[], known: string[]): void {
  const unknown = wanted.find((alias) => !known.includes(alias));
  if (unknown === undefined) return;
  const message = `No server is called ${JSON.stringify(unknown)}. There are: ${[...new Set(known)].join(', ') || 'none'}.`;
  throw new CensusError('unknown_alias', message);
}

/** Pairs the configs' servers with the lock's records. */
function select({ lock, place, files, recorded }: Loaded, selection: Selection, machine: Machine) {
  const { aliases = [], configs = [] } = selection;
  const errors = files.filter((file) => 'error' in file);
  const namesOf = (paths: string[]) => new Set(paths.map((path) => configName(path, place)));
  const looked = namesOf([...recorded, ...files.map((file) => file.path)]);
  const broken = namesOf(errors.map((file) => file.path));
  const isChosen = ({ alias }: { alias: string }) => aliases.length === 0 || aliases.includes(alias);
  const all = files.flatMap((file) => ('error' in file ? [] : serversOf(file, place, machine)));
  const records = (lock?.servers ?? []).filter((record) => isChosen(record) && !broken.has(record.config));
  if (errors.length === 0)
    checkAliases(
      aliases,
      [...all.map(({ entry }) => entry), ...records].map(({ alias }) => alias),
    );

  const configured = new Map<string, ConfiguredServer[]>();
  for (const server of all.filter(({ entry }) => isChosen(entry)))
    configured.set(keyOf(server.identity), [...(configured.get(keyOf(server.identity)) ?? []), server]);
  const active = [...configured.values()].map((twins) => twins.filter(isActive));
  const idle = records.filter((record) => !configured.get(keyOf(record))?.some(isActive));
  // Some clients ignore the switch, so it excuses only the launch that was locked.
  const isKept = (record: LockedServer) =>
    looked.has(record.config)
      ? configured
          .get(keyOf(record))
          ?.every(({ identity }) => standingOf(record, identity) !== 'target_changed')
      : true;
  return {
    servers: active.flat(),
    gone: idle.filter((record) => !isKept(record)),
    skipped: idle.filter((record) => isKept(record) && (looked.has(record.config) || configs.length === 0)),
    errors: [...errors, ...active.flatMap(clashesOf)],
  };
}

export async function openProject(machine: Machine, selection: Selection): Promise<Project> {
  const { cwd, home } = machine;
  const load = async (paths?: string[]) => (await loadConfigs({ ...machine, scope: 'project', paths })).files;
  const files = await load(selection.configs);
  const named = selection.lock && resolve(cwd, selection.lock);
  const lockPath = named || (lockPaths(cwd, home).find(existsSync) ?? newLockPath(files, cwd));
  const lock = readLock(lockPath);
  const folder = dirname(lockPath);
  const place = { project: existsSync(folder) ? realpathSync(folder) : folder, home };

  const recorded = selection.configs?.length ? [] : recordedPaths(lock, place.project);
  const isLoaded = (path: string) => files.some((file) => file.path === path);
  const further = recorded.filter((path) => existsSync(path) && !isLoaded(path));
  if (further.length > 0) files.push(...(await load(further)).filter((file) => !isLoaded(file.path)));
  if (files.length === 0 && !lock) {
    throw new CensusError('no_config_found', 'This project has no MCP config. Name one with --config.');
  }
  return { lockPath, lock, place, ...select({ lock, place, files, recorded }, selection, machine) };
}
