import { resolve } from 'node:path';
import { expandVariables, type LoadedConfig, type LoadedConfigs } from '@census/config-parse/discover';
import { isPackageLaunch, type Launch, packagesOf, processOf, type ServerEntry } from '@census/core';
import { isInside, projectFolders } from '@census/core/node';
import { identifyLaunch } from '@census/resolve';
import type { LocalKnowledge } from '../../audit/index.ts';
import type { Frozen } from '../../install/frozen.ts';
import type { Workspace } from '../workspace.ts';
import { entrySettings, loadValueReader, type Place } from './entry-settings.ts';
import { npmKnowledge } from './npm-knowledge.ts';

/** What this machine adds to a launch, or to one further package of it. */
export type LocalKnower = (file: LoadedConfig, entry: ServerEntry, launch: Launch) => LocalKnowledge;

/** The project at `root`, unless that is the user's whole home, where their own programs live. */
export function projectsAt({ home, cwd }: Workspace, root: string): string[] {
  const tops = [root, cwd].map((folder) => projectFolders(folder, home).at(-1) ?? folder);
  return [...new Set(tops)].filter((folder) => !isInside(home, folder));
}

/** Reads the runners' settings once, and only for the runners that these configs use. */
export async function loadLocalKnowledge(
  workspace: Workspace,
  files: LoadedConfigs['files'],
  frozenOf?: (entry: ServerEntry) => Frozen | undefined,
): Promise<LocalKnower> {
  const entries = files.flatMap((file) => ('entries' in file ? file.entries : []));
  const readValues = await loadValueReader(entries);
  const packages = entries
    .filter((entry) => !frozenOf?.(entry))
    .flatMap((entry) => packagesOf(identifyLaunch(entry)));
  const launchesOf = (kind: string) =>
    packages.filter((one) => one.kind === kind).map(({ launch }) => launch);
  const [npm, pypi] = [launchesOf('npm'), launchesOf('pypi')];
  const knowers = {
    npm: await npmKnowledge(workspace, npm),
    pypi:
      pypi.length > 0
        ? await (await import('./python-knowledge.ts')).pythonKnowledge(workspace, pypi)
        : undefined,
  };
  const isGuard = ({ args }: ServerEntry) => args.includes('guard');
  const hasGuards = entries.some(isGuard);
  const locked = frozenOf || hasGuards ? await import('./locked.ts') : undefined;
  const guardOf = locked?.guardsOf(workspace);
  const projects = new Map<string, string[]>();

  return (file, entry, launch) => {
    const started = processOf(launch);
    const root = entry.project ?? file.root;
    const expand = (text: string) =>
      expandVariables(text, { ...workspace, workspaceFolder: root, pluginRoot: file.pluginRoot }).text;
    const cwd = resolve(root, expand(entry.cwd ?? '.'));
    const guard = isGuard(entry) ? guardOf?.(file, entry, cwd) : undefined;
    const ignored = locked?.ownSettingsNote(workspace.options.startedBy?.ignored ?? []);
    const guardNotes = [...(guard?.notes ?? []), ...(ignored ?? [])];
    if (!isPackageLaunch(started)) return { notes: guardNotes };
    const frozen = frozenOf?.(entry) ?? guard?.frozen;
    if (!projects.has(root)) projects.set(root, projectsAt(workspace, root));
    const { variables, notes } = entrySettings(file, entry, { root, expand, readValues });
    const place: Place = { file, entry, cwd, variables, projects: projects.get(root) ?? [] };
    const known = (frozen
      ? locked?.lockedKnowledge(frozen, started)
      : knowers[started.kind]?.(started, place)) ?? { notes: [] };
    return { ...known, notes: [...guardNotes, ...notes, ...known.notes], projects: place.projects };
  };
}
