import type { LoadedConfig } from '@census/config-parse/discover';
import {
  mainPackageOf,
  type PackageInfo,
  type PackageRef,
  packageSubject,
  type ServerEntry,
} from '@census/core';
import { identifyLaunch, pinEdit } from '@census/resolve';
import { loadChooser } from '../audit/versions.ts';
import { loadLocalKnowledge } from './audit/local-knowledge.ts';
import type { Workspace } from './workspace.ts';

/** The entry as it would be with its package pinned to `version`. Undefined if that cannot be written into it. */
export function atVersion(entry: ServerEntry, version: string): ServerEntry | undefined {
  const edit = pinEdit(entry, version);
  if (!edit) return undefined;
  const edited = (text = '') => text.slice(0, edit.start) + edit.text + text.slice(edit.end);
  const { field } = edit;
  return typeof field === 'number'
    ? { ...entry, args: entry.args.with(field, edited(entry.args[field])) }
    : { ...entry, [field]: edited(entry[field]) };
}

/** What the registry says of a package: from the store, which an audit has just filled, or else from the registry. */
export async function packageInfoOf(workspace: Workspace, ref: PackageRef): Promise<PackageInfo> {
  const { facts } = await (await workspace.cache()).read({ subjects: [packageSubject(ref)] });
  return (
    facts.find((fact) => fact.kind === 'package') ?? (await (await workspace.sources()).packageInfo(ref))
  ).value;
}

/** The version that the entry's runner would pick here if no release younger than `ageMs` existed. */
export async function matureVersion(
  workspace: Workspace,
  file: LoadedConfig,
  entry: ServerEntry,
  ageMs: number,
  { anyVersion = false } = {},
): Promise<string | null> {
  const launch = identifyLaunch(entry);
  const main = mainPackageOf(launch);
  if (!main) return null;
  const local = (await loadLocalKnowledge(workspace, [{ ...file, entries: [entry] }]))(file, entry, launch);
  const info = await packageInfoOf(workspace, main);
  const now = workspace.now();
  const old = Object.entries(info.versions).filter(([, { publishedAt = 0 }]) => now - publishedAt >= ageMs);
  const asked = anyVersion ? { ...main.launch, version: null, pin: 'none' as const } : main.launch;
  // A tag that names a release which is left out stands for the newest one below it, as it does for npm.
  const tag = info.tags[asked.pin === 'tag' ? (asked.version ?? '') : 'latest'];
  const below =
    asked.pin !== 'range' && tag ? { ...asked, version: `<=${tag}`, pin: 'range' as const } : asked;
  const choose = await loadChooser([below], now);
  const choices = choose(
    below,
    { ...info, versions: Object.fromEntries(old) },
    { ...local.selection, ...asked.selection },
  );
  return choices.at(-1)?.version ?? null;
}
