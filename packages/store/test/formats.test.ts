import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { rowKeys } from '@census/resolve';
import { expect, test } from 'vitest';
import { indexKey } from '../src/census/schema.ts';
import { searchText } from '../src/census/words.ts';
import { exportSnapshot, importFile } from '../src/snapshot/index.ts';
import { openSqliteStore } from '../src/sqlite/index.ts';
import { contentsOf, fillSample, SAMPLE_ROW } from './sample.ts';
import { databases, names, row, scratchFolder, sqliteStore, T0 } from './support.ts';

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const now = () => T0;
const sample = async () => fillSample(await sqliteStore());
const TREE = {
  ...{ subject: 'npm:notes', kind: 'tree', key: '1.0.0 20.19.0 plain', source: 'npm', address: null },
  ...{ seenAt: T0, expiresAt: T0 + 1 },
  value: {
    packages: [
      { ecosystem: 'npm', name: 'notes', version: '1.0.0', parent: null },
      {
        ecosystem: 'npm',
        name: 'native',
        version: '2.0.0',
        parent: 0,
        installScripts: true,
        scriptsSince: T0,
      },
    ],
    gaps: [{ kind: 'external', parent: 1, why: 'glue comes from git or a URL' }],
  },
};

const READER = {
  ...{ id: 'key_1', label: 'security', balance: null, createdAt: T0, revokedAt: null },
  ...{ role: 'reader', expiresAt: T0 + 1, policy: 'org' },
};
const PACKAGES = [
  { ecosystem: 'npm', name: 'notes', version: '1.0.0', parent: null },
  { ecosystem: 'npm', name: 'native', version: '2.0.0', parent: 0 },
];
const LAUNCH = {
  id: 'tree1server1',
  tree: 'tree1',
  server: 'server1',
  decision: 'PASS',
  reasons: [],
  policyId: 'org',
};
const SERVER = {
  ...{ id: 'server1', name: 'npm:notes', kind: 'npm', target: 'notes', version: '1.0.0', host: null },
  ...{ private: false, pinned: true, complete: true, roots: [PACKAGES[0]], policy: null, decision: null },
};
const USE = {
  alias: 'notes',
  clients: ['cursor'],
  locked: true,
  guarded: true,
  project: 'shop',
  packageCount: 2,
};
const REPORT = {
  machine: { id: 'machine1', keyId: READER.id, name: 'laptop' },
  projects: [{ id: 'project1', partial: false, uses: [{ id: 'use1', launch: LAUNCH.id, details: USE }] }],
  launches: [{ launch: LAUNCH, server: SERVER, listed: null, packages: PACKAGES }],
  at: T0,
};

async function withTree() {
  const store = await sample();
  await store.write({ facts: [TREE] });
  return store;
}

// A released format is never written again: a new one gets new files beside these.
if (process.env.CENSUS_WRITE_FIXTURES) {
  test('writes the newest fixture', async () => {
    const path = join(scratchFolder(), 'census.db');
    const store = await fillSample(await openSqliteStore({ path }));
    await store.write({ facts: [TREE] });
    await store.meter.addKey(READER, 'hash');
    await store.fleet.record(REPORT);
    await store.close();
    writeFileSync(fixture('store-2.db.gz'), gzipSync(readFileSync(path)), { flag: 'wx' });
  });
}

test('a store of format 1 opens, is found by the keys of today, and takes writes', async () => {
  const path = join(scratchFolder(), 'census.db');
  writeFileSync(path, gunzipSync(readFileSync(fixture('store-1.db.gz'))));
  const store = await sqliteStore(path);
  expect(await contentsOf(store)).toEqual(await contentsOf(await sample()));
  for (const key of rowKeys(SAMPLE_ROW))
    expect((await store.read({ keys: [key] })).rows, key).toEqual([SAMPLE_ROW]);
  await store.write({ rows: [row('com.c/new')] });
  expect(await store.listRows({ limit: 9 })).toHaveLength(3);
});

test("a store of format 2 opens with its trees, its keys' roles and its fleet", async () => {
  const path = join(scratchFolder(), 'census.db');
  writeFileSync(path, gunzipSync(readFileSync(fixture('store-2.db.gz'))));
  const store = await sqliteStore(path);
  expect(await contentsOf(store)).toEqual(await contentsOf(await sample()));
  expect((await store.read({ subjects: [TREE.subject] })).facts).toEqual([TREE]);
  expect(await store.meter.findKey('hash')).toEqual(READER);
  const packages = (await store.fleet.packages(['npm:native'])).map(({ id }) => id);
  expect(await store.fleet.uses({ packages, seenSince: 0, limit: 9 })).toMatchObject([
    { ...USE, machine: 'laptop' },
  ]);
  expect(await store.fleet.launches([LAUNCH.id])).toEqual([LAUNCH]);
  expect((await store.fleet.trees([LAUNCH.tree])).get(LAUNCH.tree)).toEqual(PACKAGES);
});

test('a snapshot of format 1 imports', async () => {
  const store = await sqliteStore();
  await importFile({ store, path: fixture('snapshot-1.jsonl.gz'), now });
  expect(await contentsOf(store)).toEqual(await contentsOf(await sample()));
});

test('a snapshot of format 2 imports', async () => {
  const store = await sqliteStore();
  await importFile({ store, path: fixture('snapshot-2.jsonl.gz'), now });
  expect((await store.read({ subjects: [TREE.subject] })).facts).toContainEqual(TREE);
  expect(await contentsOf(store)).toEqual(await contentsOf(await withTree()));
});

test('a snapshot for a reader of format 1 holds no tree', async () => {
  const path = join(scratchFolder(), 'census.jsonl.gz');
  await exportSnapshot({ store: await withTree(), path, now, format: 1 });
  expect(gunzipSync(readFileSync(path))).toEqual(gunzipSync(readFileSync(fixture('snapshot-1.jsonl.gz'))));
});

// If this fails, rows in existing stores would no longer be found: raise FILING_VERSION in refile.ts, then mend it.
test('rows are filed as filing version 1 filed them', () => {
  const listed = row('io.github.Acme/Notes', {
    title: 'Café notes',
    description: 'Keeps 笔记',
    remotes: [
      { url: 'https://MCP.acme.example:443/mcp/?b=2&a=1#top' },
      { url: 'https://acme.example/{team}/mcp' },
      { url: 'https://acme.example/mcp?api_key=4f9a0c7e5b1d4c2aa7e3' },
    ],
    packages: [
      { kind: 'npm', name: '@acme/notes' },
      { kind: 'pypi', name: 'Acme_Notes' },
      { kind: 'oci', name: 'acme/notes:1.0' },
      { kind: 'nuget', name: 'Acme.Notes' },
      { kind: 'mcpb', name: 'https://acme.example/notes.mcpb' },
    ],
  });
  expect({ keys: rowKeys(listed).map(indexKey), ...searchText(listed) }).toMatchInlineSnapshot(`
    {
      "about": "keeps 笔 记 mcp acme example 443 acme example acme example",
      "keys": [
        "name:io.github.Acme/Notes",
        "npm:@acme/notes",
        "pypi:acme-notes",
        "oci:docker.io/acme/notes",
        "nuget:acme.notes",
        "package:https://acme.example/notes.mcpb",
        "host:mcp.acme.example",
        "url:https://mcp.acme.example/mcp",
        "url:https://mcp.acme.example/mcp?a=1&b=2",
        "host:acme.example",
        "template:acme.example",
        "url:https://acme.example/{team}/mcp",
        "url:https://acme.example/mcp",
        "url:sha256:1f92a02f263d352616b93eadba3e318ed21b8f4a949b418a846f3a7f6cb84163",
      ],
      "name": "acme notes cafe notes acme notes acme notes acme notes 1 0 acme notes",
    }
  `);
});

test.each(databases('filing anew'))('$name files its rows anew after an older filing', async ({ create }) => {
  const open = await create();
  const older = await open();
  const rows = Array.from({ length: 1001 }, (_, n) =>
    row(`com.many/n${n}`, { packages: [{ kind: 'npm', name: `p${n}` }] }),
  );
  await older.write({ rows });
  await open.alter(`UPDATE census_row_keys SET key = 'old:' || key; DELETE FROM census_search;
    UPDATE census_schema SET version = 0 WHERE part = 'filing'`);
  expect((await older.read({ keys: ['npm:p1000'] })).rows).toEqual([]);

  const store = await open();
  expect(names((await store.read({ keys: ['npm:p1000', 'old:npm:p0'] })).rows)).toEqual(['com.many/n1000']);
  expect(JSON.stringify(await store.search({ text: 'p1000', limit: 5 }))).toContain('com.many/n1000');
});
