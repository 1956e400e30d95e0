import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportSnapshot, importFile } from '../src/snapshot/index.ts';
import { contentsOf, fillSample, SAMPLE_ROW } from './sample.ts';
import { databases, liveness, row, scratchFolder, sqliteStore, T0 } from './support.ts';

const now = () => T0;
const memoryStore = () => sqliteStore(':memory:');
const take = (store, bytes, clock = now) => importFile({ store, path: Readable.from([bytes]), now: clock });

async function sampleBytes() {
  const path = join(scratchFolder(), 'snapshot.gz');
  await exportSnapshot({ store: await fillSample(await memoryStore()), path, now });
  return readFileSync(path);
}

/** A snapshot with a right checksum, whatever it holds. */
function sealed(records: unknown[], version = 1) {
  const lines = [{ format: 'census-snapshot', version, createdAt: T0 }, ...records];
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  return `${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`;
}

describe.each(databases('snapshots'))('$name', ({ create }) => {
  test('a snapshot carries the whole Census out and in, however often it is imported', async () => {
    const store = await (await create())();
    const bytes = await sampleBytes();
    const expected = await contentsOf(await fillSample(await memoryStore()));
    for (const days of [1, 2]) {
      const result = await take(store, bytes, () => T0 + days * 86_400_000);
      expect(result).toMatchObject({ format: 'snapshot', rows: 2, facts: 7, catalogs: 1, events: 6 });
      expect(await contentsOf(store)).toEqual(expected);
    }
    expect(await store.getState('registry.cursor')).toBeUndefined();

    const path = join(scratchFolder(), 'again.gz');
    await exportSnapshot({ store, path, now });
    expect(gunzipSync(readFileSync(path)).toString()).toBe(gunzipSync(bytes).toString());
  });

  test('an export does not see writes made meanwhile', async () => {
    const store = await fillSample(await (await create())());
    let text = '';
    for await (const page of store.dump([])) {
      text += page.bodies.join();
      await store.write({ facts: [liveness('live', T0, 'url:meanwhile')] });
    }
    expect(text).toContain('GHSA-1');
    expect(text).not.toContain('meanwhile');
  });
});

test('what the store saw later stays', async () => {
  const store = await memoryStore();
  const later = { ...SAMPLE_ROW, status: 'deleted', seenAt: T0 + 1 } as const;
  await store.write({
    rows: [later],
    facts: [liveness('dead', T0 + 1)],
    state: { 'registry.completedAt': String(T0 + 1) },
  });
  await take(store, await sampleBytes());
  const { rows, facts, syncedAt } = await contentsOf(store);
  expect(rows).toContainEqual(later);
  expect(facts).toContainEqual(liveness('dead', T0 + 1));
  expect(syncedAt).toBe(String(T0 + 1));
});

test('evidence lasts no longer than our own would', async () => {
  const store = await memoryStore();
  await take(store, sealed([['fact', { ...liveness('live'), expiresAt: T0 * 2 }]]));
  expect((await contentsOf(store)).facts).toEqual([liveness('live')]);
});

const good = ['row', row('com.a/good')];
const deep = JSON.parse(`${'['.repeat(600)}${']'.repeat(600)}`);

test.each([
  ['snapshot_too_new', sealed([good], 3)],
  ['snapshot_from_future', sealed([good, ['fact', liveness('live', T0 + 301_000)]])],
  ['snapshot_from_future', sealed([good, ['state', { key: 'registry.completedAt', value: String(T0 * 2) }]])],
  ['snapshot_damaged', sealed([good, ['row', { name: 'com.a/bare' }]])],
  ['snapshot_damaged', sealed([good, ['constructor', {}]])],
  ['snapshot_damaged', sealed([good, ['state', { key: 'registry.cursor', value: '1' }]])],
  ['snapshot_damaged', sealed([good, ['catalog', { digest: 'd', tools: deep }]])],
  ['snapshot_damaged', sealed([good]).replace('good', 'evil')],
  ['snapshot_damaged', sealed([good]).replace(/\{"sha256.*\n/, '')],
  ['snapshot_damaged', sealed([good]).replace('census-', '')],
  ['snapshot_damaged', `${sealed([])}${JSON.stringify(good)}\n`],
  ['import_format_unknown', ''],
  ['file_too_large', gzipSync(Buffer.alloc(33 * 2 ** 20, 'x'))],
])('%s changes nothing (case %#)', async (code, content) => {
  const store = await memoryStore();
  await expect(take(store, content)).rejects.toMatchObject({ code });
  expect(await store.revision()).toBe(0);
});

test('a clock that is a little ahead is no fault', async () => {
  expect(await take(await memoryStore(), sealed([['fact', liveness('live', T0 + 300_000)]]))).toMatchObject({
    facts: 1,
  });
});

test('a cut or a changed byte anywhere is refused', async () => {
  const packed = await sampleBytes();
  const store = await memoryStore();
  const damage = fc.tuple(fc.constantFrom(packed, gunzipSync(packed)), fc.nat(), fc.boolean());
  await fc.assert(
    fc.asyncProperty(damage, async ([whole, n, cut]) => {
      // The first ten bytes of gzip hold a time and a system, which nothing checks.
      const at = 10 + (n % (whole.length - 11));
      const bytes = Buffer.from(cut ? whole.subarray(0, at) : whole);
      if (!cut) bytes[at] ^= 1;
      await expect(take(store, bytes)).rejects.toMatchObject({ name: 'CensusError' });
    }),
    { seed: 3, numRuns: 80 },
  );
  expect(await store.revision()).toBe(0);
});

test('a snapshot that was unpacked and saved on Windows still imports', async () => {
  const text = `\uFEFF${gunzipSync(await sampleBytes())
    .toString()
    .replaceAll('\n', '\r\n')}`;
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le')]) {
    const store = await memoryStore();
    await take(store, bytes);
    expect((await contentsOf(store)).found).toEqual([SAMPLE_ROW]);
  }
});

test('a failed export leaves what was there', async () => {
  const folder = scratchFolder();
  const store = await sqliteStore();
  for (const path of [folder, store.location, join(folder, 'absent', 'x.gz')]) {
    await expect(exportSnapshot({ store, path, now })).rejects.toMatchObject({ code: 'file_unwritable' });
  }
  const path = join(folder, 'old.gz');
  writeFileSync(path, 'old');
  await store.close();
  await expect(exportSnapshot({ store, path, now })).rejects.toMatchObject({ code: 'store_unavailable' });
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['old.gz'], 'old']);
});
