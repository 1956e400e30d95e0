import { basename, resolve } from 'node:path';
import type { readLaunchSettings } from '@census/config-parse';
import type { LoadedConfig } from '@census/config-parse/discover';
import { isCensusError, type Note, processOf, type ServerEntry, searchesProject } from '@census/core';
import { identifyLaunch } from '@census/resolve';
import { isTooLarge, readSmallFile } from '@census/sources/machine';
import { parseEnvFile } from '../../lock/env-file.ts';

/** Where and how one entry starts. */
export interface Place {
  file: LoadedConfig;
  entry: ServerEntry;
  cwd: string;
  /** The entry's own variables that choose among versions. */
  variables: Record<string, string>;
  projects: string[];
}

const CHOOSES_VERSIONS =
  /^(?:npm_config_(?:before|tag|min[-_]release[-_]age)|UV_(?:EXCLUDE_NEWER|RESOLUTION|PRERELEASE))$/i;

const choosesVersions = ({ envNames }: ServerEntry) => envNames.some((name) => CHOOSES_VERSIONS.test(name));

type ValueReader = typeof readLaunchSettings | undefined;

/** Few entries have a value that an audit needs, and its reader loads every parser. */
export async function loadValueReader(entries: ServerEntry[]): Promise<ValueReader> {
  return entries.some(choosesVersions)
    ? (await import('@census/config-parse')).readLaunchSettings
    : undefined;
}

function ownVariables(
  { path }: LoadedConfig,
  entry: ServerEntry,
  readValues: ValueReader,
): Record<string, string> {
  if (!readValues || !choosesVersions(entry)) return {};
  try {
    return readValues(readSmallFile(path) ?? '', entry, { filename: path }).env;
  } catch (error) {
    // A config from standard input cannot be read twice.
    if (isCensusError(error)) return {};
    throw error;
  }
}

/** What the variables of an entry's `envFile` do to its launch. Their values go no further. */
function envFileNotes(entry: ServerEntry, variables: Record<string, string>): Note[] {
  const modifiersOf = (one: ServerEntry) => processOf(identifyLaunch(one)).modifiers;
  const before = new Set(modifiersOf(entry).map(({ detail }) => detail));
  const projectInPath = variables.PATH !== undefined && searchesProject(variables.PATH);
  const file = basename(entry.envFile ?? '');
  return modifiersOf({ ...entry, envNames: Object.keys(variables), projectInPath })
    .filter(({ detail }) => !before.has(detail))
    .map(({ kind, detail }) =>
      kind === 'registry'
        ? { code: 'custom_registry', message: `${file} names another registry, in ${detail}.` }
        : { code: 'launch_modified', message: `${file} sets ${detail} for this server.` },
    );
}

export function entrySettings(
  file: LoadedConfig,
  entry: ServerEntry,
  { root, expand, readValues }: { root: string; expand(text: string): string; readValues: ValueReader },
): { variables: Record<string, string>; notes: Note[] } {
  const path = entry.envFile && resolve(root, expand(entry.envFile));
  if (path && isTooLarge(path)) {
    const message = `${basename(path)} is over 1 MB, so what it sets for this server is not known.`;
    return { variables: {}, notes: [{ code: 'launch_modified', message }] };
  }
  const text = path && readSmallFile(path);
  const fromFile = text ? parseEnvFile(text) : {};
  const chosen = Object.entries({ ...fromFile, ...ownVariables(file, entry, readValues) }).filter(([name]) =>
    CHOOSES_VERSIONS.test(name),
  );
  return {
    variables: Object.fromEntries(chosen.map(([name, value]) => [name, expand(value)])),
    notes: text ? envFileNotes(entry, fromFile) : [],
  };
}
