import { basename, dirname, join, resolve } from 'node:path';
import { CLIENT_IDS, systemFolder } from '@census/config-parse/clients';
import { type DiscoveryGap, findAgentFiles, findInstalledPlugins } from '@census/config-parse/discover';
import { isInside, projectFolders, realPath } from '@census/core/node';
import type { Coverage, LockedSkill, Place } from '@census/lock';
import { nameFrom } from '../contents/follow.ts';
import { configName, type Machine } from '../servers.ts';

/** Something that a client loads, before it is read. */
export interface FoundSkill extends Pick<LockedSkill, 'kind' | 'name' | 'path'> {
  /** Its folder or file, with links followed unless that leads out of `within`. */
  location: string;
  /** The same with all links followed. */
  real: string;
  /** No link is followed out of here. */
  within: string;
}

type Sighting = Pick<FoundSkill, 'kind' | 'name' | 'location'>;

const COMMAND = /(?:^|\/)(?:\.[\w-]+|opencode)\/(?:commands?|prompts|workflows)\/(.+?)(?:\.prompt)?\.\w+$/;
const AGENT = /(?:^|\/)(?:\.[\w-]+|opencode)\/agents?\/(.+?)(?:\.agent)?\.\w+$/;
const PLUGIN_MANIFEST = /[/\\]skills[/\\][^/\\]+[/\\]\.\w+-plugin[/\\]plugin\.json$/;

export const isFolderKind = ({ kind }: Pick<LockedSkill, 'kind'>) => kind === 'skill' || kind === 'plugin';

export function locationOf(path: string, { project, home }: Place): string {
  return path.startsWith('~/') ? join(home, path.slice(2)) : resolve(project, path);
}

function textSighting(location: string, name: string, isUsers: boolean): Sighting {
  // A variable can give a client's own folder any name.
  const path = isUsers && !/(?:^|\/)\.\w/.test(name) ? `.${name.split('/').slice(-3).join('/')}` : name;
  const [command, agent] = [COMMAND, AGENT].map((pattern) => pattern.exec(path)?.[1]?.replaceAll('/', ':'));
  if (command) return { kind: 'command', name: command, location };
  // OpenCode's plugins are single scripts that hook into it.
  if (/opencode\/plugins?\/[^/]+$/.test(path)) return { kind: 'hooks', name, location };
  return agent ? { kind: 'agent', name: agent, location } : { kind: 'instructions', name, location };
}

const folderSighting = (kind: 'skill' | 'plugin', location: string): Sighting => ({
  kind,
  name: basename(location),
  location,
});

/** A folder is locked whole, so what lies in it needs no record of its own. */
function outermost(sightings: Sighting[]): Sighting[] {
  const folders = new Set(sightings.filter(isFolderKind).map(({ location }) => location));
  const isInFolder = (path: string): boolean =>
    folders.has(path) || (path !== dirname(path) && isInFolder(dirname(path)));
  const held = new Set([...new Set(sightings.map(({ location }) => dirname(location)))].filter(isInFolder));
  return sightings.filter(({ location }) => !held.has(dirname(location)));
}

function search(machine: Machine, cwd: string, root: string, isUsers: boolean) {
  const { env } = machine;
  const home = realPath(machine.home);
  const { instructions, settings, gaps } = findAgentFiles({
    cwd,
    home,
    env,
    scope: isUsers ? 'all' : 'project',
  });
  const system = CLIENT_IDS.flatMap((client) => (isUsers && systemFolder(client, machine)) || []);
  const plugins = isUsers ? findInstalledPlugins({ ...machine, home }) : [];
  const sightings = [
    ...plugins.map(({ name, folder }): Sighting => ({ kind: 'plugin', name, location: folder })),
    ...settings
      .filter((path) => PLUGIN_MANIFEST.test(path))
      .map((path) => folderSighting('plugin', dirname(dirname(path)))),
    ...instructions.map(({ kind, path }) =>
      kind === 'skill'
        ? folderSighting('skill', dirname(path))
        : textSighting(path, nameFrom(root, path), isUsers),
    ),
    ...settings.map((path): Sighting => ({ kind: 'hooks', name: nameFrom(root, path), location: path })),
  ];
  const own = sightings.filter(({ location }) => !system.some((folder) => isInside(location, folder)));
  return { sightings: outermost(own), gaps };
}

/** What the clients load in the project, or for the user, as far as `covers` asks for it. */
export function findSkills(
  machine: Machine,
  place: Place,
  covers: Coverage[],
): { skills: FoundSkill[]; gaps: DiscoveryGap[] } {
  const skills = new Map<string, FoundSkill>();
  const gaps: DiscoveryGap[] = [];

  function add(start: string, root: string, nameOf: (path: string) => string, isUsers: boolean): void {
    const result = search(machine, start, root, isUsers);
    if (covers.includes('instructions')) gaps.push(...result.gaps);
    else gaps.push(...result.gaps.filter(({ path }) => path === start));
    for (const sighting of result.sightings) {
      if (sighting.kind === 'instructions' && !covers.includes('instructions')) continue;
      // Installers keep one copy of a skill and link each client's folder to it.
      const real = realPath(sighting.location);
      const location =
        real !== sighting.location && isInside(real, root) && sighting.kind !== 'hooks'
          ? real
          : sighting.location;
      const within =
        isUsers && !isInside(sighting.location, root) ? realPath(dirname(sighting.location)) : root;
      const key = `${isFolderKind(sighting) || sighting.kind} ${real}`;
      if (!skills.has(key)) skills.set(key, { ...sighting, location, real, within, path: nameOf(location) });
    }
  }

  const [cwd, home] = [realPath(machine.cwd), realPath(machine.home)];
  if (covers.includes('skills')) {
    const isAbove = isInside(cwd, place.project) && (place.project !== home || cwd === home);
    const start = isAbove ? place.project : cwd;
    add(start, projectFolders(start, home).at(-1) ?? start, (path) => nameFrom(place.project, path), false);
  }
  if (covers.includes('user-skills')) add(home, home, (path) => configName(path, { ...place, home }), true);
  return { skills: [...skills.values()], gaps };
}
