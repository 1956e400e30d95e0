import type { LaunchSettings } from '@census/config-parse';
import type { ServerEntry } from '@census/core';

/** What the guard reads. Codex hands a server only the variables that its entry names. */
export const GUARD_VARIABLES = [
  'CENSUS_HOME',
  'CENSUS_POLICY',
  'CENSUS_URL',
  'CENSUS_API_KEY',
  'CENSUS_OFFLINE',
  'CENSUS_SOURCES',
  'CENSUS_OSV_URL',
  'CENSUS_PYPI_URL',
  'CENSUS_SYSTEM_ROOT',
  'XDG_CONFIG_HOME',
  'XDG_DATA_HOME',
];

/** A guarded entry without the variables that `census init` passes on to its guard, which are no part of its launch. */
export function withoutGuardVariables(
  entry: ServerEntry,
  settings: LaunchSettings,
): [ServerEntry, LaunchSettings] {
  if (!GUARD_VARIABLES.every((name) => name in settings.env)) return [entry, settings];
  const isOwn = (name: string) => !(GUARD_VARIABLES.includes(name) && settings.env[name] === `\${${name}}`);
  const env = Object.fromEntries(Object.entries(settings.env).filter(([name]) => isOwn(name)));
  return [
    { ...entry, envNames: entry.envNames.filter(isOwn) },
    { ...settings, env },
  ];
}
