import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type FailedConfig, type LoadedConfig, loadConfigs } from '@census/config-parse/discover';
import { CensusError } from '@census/core';
import { isInside, projectFolders } from '@census/core/node';
import { type Coverage, LOCK_FILE, type Lock, type LockedServer, type Place, standingOf } from '@census/lock';
import { lockPaths, readLock } from './lock-file.ts';
import { type ConfiguredServer, configName, keyOf, type Machine, serversOf } from './servers.ts';
import { coverageOf, type SkillSelection } from './skills/coverage.ts';
import { answersTo, namedOf, pairSkills, type SkillPair } from './skills/pair.ts';

export interface Selection extends SkillSelection {
  /** In place of the nearest census.lock. */
  lock?: string | undefined;
  /** In place of the project's configs. */
  configs?: string[] | undefined;
  /** Only these servers and skills. */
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
  /** Absent unless the lock covers skills, or is to. */
  skills?: { covers: Coverage[]; pairs: SkillPair[] } | undefined;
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
function newLockPath(files: File[], { cwd, home }: Machine): string {
  const roots = files.flatMap((file) => ('root' in file && isInside(cwd, file.root) ? file.root : []));
  const fallback = files.length === 0 ? projectFolders(cwd, home).at(-1) : cwd;
  return join(roots.sort((a, b) => a.length - b.length)[0] ?? fallback ?? cwd, LOCK_FILE);
}

interface Loaded extends Pick<Project, 'lock' | 'place'> {
  files: File[];
  recorded: string[];
  skills: SkillPair[] | undefined;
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

const MOST_NAMES_LISTED = 30;

function checkNames(wanted: string[], aliases: string[], { skills, place }: Loaded, cwd: string): void {
  const named = skills?.map(namedOf) ?? [];
  const unknown = wanted.find(
    (word) => !aliases.includes(word) && !named.some((skill) => answersTo(word, skill, place, cwd)),
  );
  if (unknown === undefined) return;
  const known = [...new Set([...aliases, ...named.map(({ name }) => name)])];
  const list = known.slice(0, MOST_NAMES_LISTED).join(', ') + (known.length > MOST_NAMES_LISTED ? ', …' : '');
  const hint = skills ? '' : ' Skills are locked with `census lock --skills`.';
  const message = `No server${skills ? ' or skill' : ''} is called ${JSON.stringify(unknown)}. There are: ${list || 'none'}.${hint}`;
  throw new CensusError('unknown_alias', message);
}

/** Pairs the configs' servers with the lock's records. */
function select(loaded: Loaded, selection: Selection, machine: Machine) {
  const { lock, place, files, recorded } = loaded;
  const { aliases = [], configs = [] } = selection;
  const errors = files.filter((file) => 'error' in file);
  const namesOf = (paths: string[]) => new Set(paths.map((path) => configName(path, place)));
  const looked = namesOf([...recorded, ...files.map((file) => file.path)]);
  const broken = namesOf(errors.map((file) => file.path));
  const isChosen = ({ alias }: { alias: string }) => aliases.length === 0 || aliases.includes(alias);
  const all = files.flatMap((file) => ('error' in file ? [] : serversOf(file, place, machine)));
  const records = (lock?.servers ?? []).filter((record) => isChosen(record) && !broken.has(record.config));
  if (errors.length === 0)
    checkNames(
      aliases,
      [...all.map(({ entry }) => entry), ...records].map(({ alias }) => alias),
      loaded,
      machine.cwd,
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
  const { aliases = [], configs = [], user } = selection;
  const files = user && configs.length === 0 ? [] : await load(selection.configs);
  const named = selection.lock ? resolve(cwd, selection.lock) : user && join(home, LOCK_FILE);
  const lockPath = named || (lockPaths(cwd, home).find(existsSync) ?? newLockPath(files, machine));
  const lock = readLock(lockPath);
  const folder = dirname(lockPath);
  const place = { project: existsSync(folder) ? realpathSync(folder) : folder, home };

  const recorded = configs.length > 0 ? [] : recordedPaths(lock, place.project);
  const isLoaded = (path: string) => files.some((file) => file.path === path);
  const further = recorded.filter((path) => existsSync(path) && !isLoaded(path));
  if (further.length > 0) files.push(...(await load(further)).filter((file) => !isLoaded(file.path)));
  const isPersonal =
    user || (configs.length > 0 && files.some((file) => 'scope' in file && file.scope === 'user'));
  const covers = coverageOf(
    { lock, lockPath, home, isNamed: Boolean(named) },
    { ...selection, user: isPersonal },
  );
  const found = covers.length > 0 ? pairSkills(machine, { lock, place, covers }) : undefined;
  if (files.length === 0 && !lock && !found && !user) {
    throw new CensusError('no_config_found', 'This project has no MCP config. Name one with --config.');
  }
  const chosen = select({ lock, place, files, recorded, skills: found?.pairs }, selection, machine);
  const isChosen = (pair: SkillPair) =>
    aliases.length === 0 || aliases.some((word) => answersTo(word, namedOf(pair), place, cwd));
  const unsearched = (found?.gaps ?? []).map(({ path, message }) => ({
    path,
    clients: [],
    error: { code: 'not_searched', message, line: null, column: null },
  }));
  return {
    ...{ lockPath, lock, place, ...chosen },
    skills: found && { covers, pairs: found.pairs.filter(isChosen) },
    errors: [...chosen.errors, ...unsearched],
  };
}
