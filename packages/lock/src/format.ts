import { canonicalJson } from '@census/core';
import { toolsDigest } from '@census/drift/digest';
import { LOCK_VERSION, type Lock, type LockedServer } from './types.ts';
import { byCodeUnit, writeJson } from './write-json.ts';

// The order in which a reviewer wants them. It also reorders a schema's keys, which means nothing.
const KEY_ORDER = [
  ...[
    'lockfile_version',
    'alias',
    'configs',
    'launch',
    'kind',
    'target',
    'requested',
    'with',
    'url',
    'command',
  ],
  ...['cwd', 'env', 'headers', 'version', 'integrity', 'not_listed', 'instructions', 'tools_digest'],
  ...['name', 'title', 'type', 'description', 'inputSchema', 'outputSchema'],
];

function recordOf({ alias, launch, version, integrity, catalog, notListed }: LockedServer): object {
  const identity = { alias, launch, version: version ?? undefined, integrity: integrity ?? undefined };
  if (!catalog) return { ...identity, not_listed: notListed ?? 'unknown' };
  return {
    ...identity,
    instructions: catalog.instructions ?? undefined,
    tools_digest: toolsDigest(catalog.tools),
    tools: catalog.tools.toSorted((a, b) => byCodeUnit(a.name, b.name)),
  };
}

/** The text of a census.lock. A server that is the same in several configs is written once. */
export function formatLock(lock: Lock): string {
  const records = new Map<string, { configs: string[] }>();
  const sorted = lock.servers.toSorted(
    (a, b) => byCodeUnit(a.alias, b.alias) || byCodeUnit(a.config, b.config),
  );
  for (const server of sorted) {
    const record = recordOf(server);
    const key = canonicalJson(record);
    records.set(key, { ...record, configs: [...(records.get(key)?.configs ?? []), server.config] });
  }
  return `${writeJson({ lockfile_version: LOCK_VERSION, servers: [...records.values()] }, KEY_ORDER)}\n`;
}
