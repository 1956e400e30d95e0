import { dirname } from 'node:path';
import type { LoadedConfig } from '@census/config-parse/discover';
import type { AuditEntry } from '@census/core';
import { findLocked, type Lock, type Standing, standingOf } from '@census/lock';
import { auditedIdentity, configName, type Machine, serversOf } from './servers.ts';

/** How each entry of a config compares with the lock, without starting it. Null for a personal server outside the lock. */
export function standingsOf(
  { lock, lockPath }: { lock: Lock; lockPath: string },
  file: LoadedConfig,
  audits: AuditEntry[],
  machine: Machine,
): (Standing | null)[] {
  const place = { project: dirname(lockPath), home: machine.home };
  const name = configName(file.path, place);
  const covered = file.scope === 'project' || lock.servers.some(({ config }) => config === name);
  if (!covered) return audits.map(() => null);
  return serversOf(file, place, machine).map((server, at) => {
    const audit = audits[at];
    if (server.entry.builtin || !audit) return null;
    return standingOf(findLocked(lock, server.identity), auditedIdentity(server, audit));
  });
}
