import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { type LaunchSettings, launchSettingsReader } from '@census/config-parse';
import type { LoadedConfig } from '@census/config-parse/discover';
import type { AuditEntry, ServerEntry } from '@census/core';
import { isInside } from '@census/core/node';
import { type Identity, lockLaunch, type Place, unwrapGuard } from '@census/lock';
import { withoutGuardVariables } from './guard-variables.ts';

export interface Machine {
  cwd: string;
  home: string;
  env: Record<string, string | undefined>;
  /** Sign-ins and copies of approved files are kept here. Without it there are neither. */
  censusHome?: string | undefined;
  now?(): number;
  /** Is this path Census itself? Then `<path> guard` is seen through. */
  isCensus?(path: string): boolean;
}

/** A config's entry, seen through any `census guard` around it. */
export interface ConfiguredServer {
  file: LoadedConfig;
  entry: ServerEntry;
  /** `census guard` stands before it. */
  isGuarded?: boolean;
  /** Holds secrets. */
  settings: LaunchSettings;
  /** Version and integrity are not yet known. */
  identity: Identity;
}

/** A config's name in the lock. */
export function configName(path: string, { project, home }: Place): string {
  const personal = !isInside(path, project) && isInside(path, home);
  return (personal ? '~/' : '') + relative(personal ? home : project, path).replaceAll(sep, '/');
}

export function serversOf(
  file: LoadedConfig,
  place: Place,
  { isCensus }: Machine,
  text: Uint8Array = readFileSync(file.path),
): ConfiguredServer[] {
  const settingsOf = launchSettingsReader(text, { filename: file.path });
  const config = configName(file.path, place);
  return file.entries.map((written) => {
    const { entry: inner, headers, via, guard } = unwrapGuard(written, isCensus);
    const given = settingsOf(written);
    const [entry, own] = inner === written ? [inner, given] : withoutGuardVariables(inner, given);
    const launch = lockLaunch(entry, place, { ...own, via });
    return {
      file,
      entry,
      isGuarded: guard !== undefined && via === undefined,
      settings: { ...own, headers: { ...own.headers, ...headers } },
      identity: { alias: entry.alias, config, launch, version: null, integrity: null },
    };
  });
}

/** A server's identity with what its audit adds: the exact version, if that is known, and where it comes from. */
export function auditedIdentity(
  { identity }: ConfiguredServer,
  { version, launch, reasons }: AuditEntry,
): Identity {
  const named = launch.bridge ?? launch;
  return {
    ...identity,
    version: version ?? (named.pin === 'exact' ? named.version : null),
    redirected: reasons.some(({ code }) => code === 'custom_registry'),
  };
}

export const keyOf = ({ alias, config }: Pick<Identity, 'alias' | 'config'>) =>
  JSON.stringify([alias, config]);
