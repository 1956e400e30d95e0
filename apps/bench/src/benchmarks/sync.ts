// Syncs real registry records from a loopback registry: once whole, and then while being killed at random points.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { canonicalJson } from '@census/core';
import { storePath } from '@census/store/home';
import { openSqliteStore } from '@census/store/sqlite';
import { createSandbox, type Sandbox } from '@census/testkit/programs';
import { type RegistryRecord, startUpstreams } from '@census/testkit/upstreams';
import { corpusPath, figure } from '../support/figures.ts';

const ROUNDS = 3;
const PAGE_SIZE = 100;

const path = corpusPath('JSON Lines of registry records, gzipped or not');
const text = String(path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));
const records: RegistryRecord[] = text
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const upstreams = await startUpstreams();
const { registry } = upstreams;
registry.load(records);

/** Each stored row as text, without the time at which it was read. */
async function storedRows(box: Sandbox): Promise<string[]> {
  const store = await openSqliteStore({ path: storePath(box.censusHome) });
  const rows = await store.listRows({ limit: 2 * records.length });
  await store.close();
  return rows.map((row) => canonicalJson({ ...row, seenAt: undefined }));
}

/** Kills a sync a random moment after a random page was asked for. False if it finished first. */
async function killOneSync(box: Sandbox): Promise<boolean> {
  const target = registry.requests.length + 1 + Math.floor(Math.random() * 6);
  const child = box.start(['sync']);
  const closed = once(child, 'close');
  while (registry.requests.length < target && child.exitCode === null) await sleep(1);
  await sleep(Math.random() * 40);
  child.kill('SIGKILL');
  const [code, signal] = await closed;
  if (signal === null && code !== 0) throw new Error(`A sync exited with ${code}.`);
  return signal !== null;
}

async function syncWhole(): Promise<string[]> {
  using box = createSandbox({}, upstreams.env);
  const { stdout } = await box.census(['sync', '--format', 'json']);
  const rows = await storedRows(box);
  figure('Records served', records.length, 'records');
  figure('Rows after one sync', rows.length, 'rows', { atLeast: records.length, atMost: records.length });
  figure('Records skipped', JSON.parse(stdout).skipped, 'records', { atMost: 0 });
  return rows;
}

async function syncWithKills(whole: string[]): Promise<void> {
  const counts = { kills: 0, halfPages: 0, lost: 0, extra: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    using box = createSandbox({}, upstreams.env);
    while (await killOneSync(box)) {
      counts.kills++;
      const { length } = await storedRows(box);
      if (length % PAGE_SIZE !== 0 && length !== whole.length) counts.halfPages++;
    }
    const rows = await storedRows(box);
    const found = new Set(rows);
    const kept = whole.filter((row) => found.has(row)).length;
    counts.lost += whole.length - kept;
    counts.extra += rows.length - kept;
  }
  figure(`Kills in ${ROUNDS} syncs`, counts.kills, 'kills', { atLeast: ROUNDS });
  figure('Half-applied pages seen', counts.halfPages, 'pages', { atMost: 0 });
  figure('Rows lost or changed', counts.lost, 'rows', { atMost: 0 });
  figure('Rows doubled', counts.extra, 'rows', { atMost: 0 });
}

await syncWithKills(await syncWhole()).finally(upstreams.close);
