import { join } from 'node:path';
import { FACT_LIFETIME_MS, type Fact, packageSubject, type Row, urlSubject } from '@census/core';
import { createKey } from '@census/meter';
import { storePath } from '@census/store/home';
import { openSqliteStore } from '@census/store/sqlite';
import { SERVER_BIN } from '@census/testkit/programs';
import { startProgram } from './http-load.ts';
import { fillStore, randomOf, registryRow } from './registry-rows.ts';

const ROWS = 50_000;
const ENTRIES = 10;
const RAISED_LIMIT = '1000000000';

function entryOf({ remotes: [remote], packages: [listed] }: Row) {
  if (remote) return { type: 'http', url: remote.url };
  if (listed?.kind === 'oci') return { command: 'docker', args: ['run', '-i', '--rm', listed.name] };
  return listed?.kind === 'npm'
    ? { command: 'npx', args: ['-y', listed.name] }
    : { command: 'uvx', args: [listed?.name] };
}

const rowsOf = (config: number) =>
  Array.from({ length: ENTRIES }, (_, n) => registryRow(config * ENTRIES + n));

/** The bodies of 5,000 configs, which between them launch every stored server once. */
export function configBodies(): string[] {
  return Array.from({ length: ROWS / ENTRIES }, (_, config) =>
    JSON.stringify({
      mcpServers: Object.fromEntries(rowsOf(config).map((row, n) => [`server-${n}`, entryOf(row)])),
    }),
  );
}

/** Gives the body of a config that was never sent before: new aliases, and ten of the first `pool` stored servers. */
export function mixedConfigs(pool: number): () => string {
  const launches = Array.from({ length: pool }, (_, n) => JSON.stringify(entryOf(registryRow(n))));
  const random = randomOf(pool);
  let made = 0;
  const server = () => `"server-${made++}":${launches[Math.floor(random() * pool)]}`;
  return () => `{"mcpServers":{${Array.from({ length: ENTRIES }, server).join(',')}}}`;
}

/** What a PASS needs. */
function evidenceOf({ remotes: [remote], packages: [listed], seenAt }: Row): Fact[] {
  const seen = { key: '', address: null, seenAt, expiresAt: seenAt + FACT_LIFETIME_MS };
  if (remote) {
    const value = { state: 'live', detail: 'HTTP 401', failures: 0 } as const;
    return [{ ...seen, subject: urlSubject(remote.url), kind: 'liveness', source: 'probe', value }];
  }
  if (listed?.kind !== 'npm' && listed?.kind !== 'pypi') return [];
  const subject = packageSubject({ kind: listed.kind, name: listed.name });
  const value = { status: 'published' as const, tags: { latest: '1.0.0' }, versions: { '1.0.0': {} } };
  return [
    { ...seen, subject, kind: 'package', source: listed.kind, value },
    { ...seen, subject, kind: 'advisory_check', key: '1.0.0', source: 'osv', value: { ids: [] } },
  ];
}

/** The built server on 50,000 rows in SQLite, offline, with its log and its meter on. The first config has evidence. */
export async function serveCensus(folder: string) {
  const store = await openSqliteStore({ path: storePath(folder) });
  await fillStore(store, ROWS);
  await store.write({ facts: rowsOf(0).flatMap(evidenceOf) });
  const { secret } = await createKey(store.meter, { credits: 1_000_000, now: Date.now() });
  await store.close();
  const env = {
    PORT: '0',
    HOME: folder,
    CENSUS_HOME: folder,
    CENSUS_OFFLINE: '1',
    CENSUS_BURST_PER_MINUTE: RAISED_LIMIT,
    CENSUS_KEYED_AUDITS_PER_MINUTE: RAISED_LIMIT,
  };
  return {
    server: await startProgram(SERVER_BIN, env, join(folder, 'server.log')),
    key: { 'x-api-key': secret },
  };
}
