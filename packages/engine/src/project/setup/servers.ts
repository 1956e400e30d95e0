import { existsSync } from 'node:fs';
import type { LoadedConfigs } from '@census/config-parse/discover';
import { type AuditEntry, CensusError } from '@census/core';
import type { Place } from '@census/lock';
import { type ConfiguredServer, serversOf } from '../../lock/servers.ts';
import { auditConfigs } from '../audit/audit-project.ts';
import { machineOf } from '../lock.ts';
import type { Workspace } from '../workspace.ts';
import { writtenEntry } from './plan-server.ts';

/** The servers that would run, or with `idle` all, of the configs that are files of their own. */
export function activeServers(
  workspace: Workspace,
  { files }: LoadedConfigs,
  place: Place,
  { idle = false } = {},
): ConfiguredServer[] {
  return files
    .flatMap((file) =>
      'error' in file || file.within || !existsSync(file.path)
        ? []
        : serversOf(file, place, machineOf(workspace)),
    )
    .filter(({ entry }) => (idle || !entry.disabled) && !entry.builtin);
}

/** The audit of each server, in order. It sees the guard, and so judges the packages of the lock. */
export async function auditServers(workspace: Workspace, servers: ConfiguredServer[]): Promise<AuditEntry[]> {
  if (servers.length === 0) return [];
  const files = [...new Set(servers.map(({ file }) => file))];
  const groups = files.map((file) => servers.filter((server) => server.file === file));
  const run = await auditConfigs(
    workspace,
    files.map((file, at) => ({ ...file, entries: groups[at]?.map(writtenEntry) ?? [] })),
  );
  const audits = new Map<ConfiguredServer | undefined, AuditEntry>();
  for (const [at, result] of run.files.entries()) {
    if ('error' in result)
      throw new CensusError(result.error.code, `${result.path}: ${result.error.message}`);
    for (const [index, audit] of result.report.entries.entries()) audits.set(groups[at]?.[index], audit);
  }
  return servers.map((server) => audits.get(server) as AuditEntry);
}
