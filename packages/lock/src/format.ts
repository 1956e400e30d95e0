import { canonicalJson } from '@census/core';
import { toolsDigest } from '@census/drift/digest';
import { packageLines } from './packages.ts';
import { COVERAGES, LOCK_VERSION, type Lock, type LockedServer, type LockedSkill } from './types.ts';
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

const byName = (a: { name: string }, b: { name: string }) => byCodeUnit(a.name, b.name);

/** The fields of a server's record that format 1 does not have. */
function additionsOf({
  files,
  catalog,
  releaseDigest,
  packages,
  python,
  notFrozen,
  withheld,
}: LockedServer): object {
  return {
    release_digest: releaseDigest,
    packages: packages && packageLines(packages),
    python,
    not_frozen: notFrozen,
    withheld: withheld?.length ? withheld.toSorted(byCodeUnit) : undefined,
    files,
    prompts: catalog?.prompts?.toSorted(byName),
  };
}

function recordOf(server: LockedServer): object {
  const { alias, launch, version, integrity, catalog, notListed } = server;
  const identity = {
    alias,
    launch,
    version: version ?? undefined,
    integrity: integrity ?? undefined,
    ...additionsOf(server),
  };
  if (!catalog) return { ...identity, not_listed: notListed ?? 'unknown' };
  return {
    ...identity,
    instructions: catalog.instructions ?? undefined,
    tools_digest: toolsDigest(catalog.tools),
    tools: catalog.tools.toSorted(byName),
  };
}

function skillRecordOf({ kind, name, path, files, accepted }: LockedSkill): object {
  const findings = accepted.toSorted(
    (a, b) => byCodeUnit(a.file, b.file) || byCodeUnit(a.fingerprint, b.fingerprint),
  );
  return { kind, name, path, files, accepted: findings.length > 0 ? findings : undefined };
}

function skillsOf({ covers, skills = [] }: Lock): object {
  if (!covers) return {};
  return {
    covers: COVERAGES.filter((coverage) => covers.includes(coverage)),
    skills: skills
      .toSorted((a, b) => byCodeUnit(a.path, b.path) || byCodeUnit(a.kind, b.kind))
      .map(skillRecordOf),
  };
}

function formatOf({ format, covers, servers }: Lock): number {
  const hasAdditions = (server: LockedServer) =>
    Object.values(additionsOf(server)).some((field) => field !== undefined);
  return format === 1 && !covers && !servers.some(hasAdditions) ? 1 : LOCK_VERSION;
}

/**
 * The text of a census.lock. A server that is the same in several configs is written once.
 * A lock that was read from format 1 keeps that format until it holds something newer.
 */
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
  const file = { lockfile_version: formatOf(lock), servers: [...records.values()], ...skillsOf(lock) };
  return `${writeJson(file, KEY_ORDER)}\n`;
}
