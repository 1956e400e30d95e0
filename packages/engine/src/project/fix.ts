import { dirname } from 'node:path';
import type { LoadedConfig } from '@census/config-parse/discover';
import { type AuditEntry, CensusError, mainPackageOf, packageSubject, type ServerEntry } from '@census/core';
import { type Policy, releaseAgeOf, selectVersion } from '@census/policy';
import { isUnpinned, type OtherPin } from '../fix/fix.ts';
import { type FixReport, fixConfigs } from '../fix/index.ts';
import { configName } from '../lock/servers.ts';
import { auditConfigs } from './audit/audit-project.ts';
import { findConfigs, policyFor } from './configs.ts';
import { findLock } from './find-lock.ts';
import { noConfigError } from './no-config.ts';
import { withReportedPaths } from './paths.ts';
import { atVersion, matureVersion } from './versions.ts';
import type { Workspace } from './workspace.ts';

export interface FixOptions {
  /** Config files or folders. Default: this project's. */
  paths?: string[] | undefined;
  /** The user's own configs too. */
  all?: boolean | undefined;
  /** Work out the changes, and make none. */
  dryRun?: boolean | undefined;
}

export interface FixResult extends FixReport {
  dry_run: boolean;
}

/** Gives the version that census.lock approves for an entry, if the launch still allows it. */
function lockedVersions(workspace: Workspace) {
  const found = findLock(workspace);
  const lock = found.read();
  const place = { project: dirname(found.path), home: workspace.home };
  return ({ path }: LoadedConfig, { alias, launch }: AuditEntry): string | undefined => {
    const locked = lock?.servers.find((one) => one.alias === alias && one.config === configName(path, place));
    const main = mainPackageOf(launch);
    const version = locked?.version;
    if (!main || !version) return undefined;
    const isSame =
      main.role === 'bridge'
        ? locked.launch.target === launch.target
        : packageSubject({ ...main, name: locked.launch.target ?? '' }) === packageSubject(main);
    const info = { status: 'published' as const, tags: {}, versions: { [version]: {} } };
    return isSame && (main.launch.pin !== 'range' || selectVersion(main.launch, info) === version)
      ? version
      : undefined;
  };
}

/** The locked version, else an older one in place of a release that is too fresh. Each is audited before it is pinned. */
async function otherPin(
  workspace: Workspace,
  file: LoadedConfig,
  entry: ServerEntry,
  { audit, locked, policy }: { audit: AuditEntry; locked: string | undefined; policy: Policy },
): Promise<OtherPin | undefined> {
  const isFresh = audit.reasons.some(({ code, waiver }) => code === 'fresh_release' && !waiver);
  if (locked ? locked === audit.version : !isFresh) return undefined;
  const version = locked ?? (await matureVersion(workspace, file, entry, releaseAgeOf(policy)));
  if (version === audit.version) return undefined;
  const note = locked
    ? `That is the version in census.lock; ${audit.version ?? 'another'} would run unpinned.`
    : `${audit.version} was skipped, as it is younger than minimum_release_age.`;
  const pinned = version && atVersion(entry, version);
  if (!pinned) return { audit: undefined, note };
  const [result] = (await auditConfigs(workspace, [{ ...file, entries: [pinned] }], { policy })).files;
  return { audit: result && 'report' in result ? result.report.entries[0] : undefined, note };
}

export async function fix(
  workspace: Workspace,
  { paths, all, dryRun = false }: FixOptions = {},
): Promise<FixResult> {
  if (paths?.includes('-'))
    throw new CensusError('usage', '`census fix` edits files, so it cannot read standard input.');
  const { policy } = await policyFor(workspace, { paths });
  const configs = await findConfigs(workspace, { paths, project: !all, all });
  // A plugin's or an administrator's file is not the user's to edit.
  if (all)
    configs.files = configs.files.filter(
      (file) => 'error' in file || (file.scope !== 'plugin' && file.scope !== 'system'),
    );
  if (configs.files.length === 0) throw noConfigError(workspace, configs, 'no_config_found');
  const run = await auditConfigs(workspace, configs.files, { policy, refresh: true });

  const lockedVersion = lockedVersions(workspace);
  const instead = new Map<ServerEntry, OtherPin>();
  for (const [at, file] of configs.files.entries()) {
    const result = run.files[at];
    if ('error' in file || !result || 'error' in result) continue;
    for (const [index, entry] of file.entries.entries()) {
      const audit = result.report.entries[index];
      if (!audit || entry.disabled || !isUnpinned(audit.launch)) continue;
      const other = await otherPin(workspace, file, entry, {
        audit,
        locked: lockedVersion(file, audit),
        policy,
      });
      if (other) instead.set(entry, other);
    }
  }
  const { files, exit_code } = fixConfigs({ configs: configs.files, run, dryRun, instead });
  return { dry_run: dryRun, files: withReportedPaths(workspace, files), exit_code };
}
