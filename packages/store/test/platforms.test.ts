import { openSqliteStore } from '@census/store/sqlite';
import { expect, onTestFinished, test } from 'vitest';

const hasOwnSqlite = Number.parseInt(process.versions.node, 10) >= 24;

/** Simulates a processor for which libsql has no native module. */
function withoutLibsql() {
  const { arch } = process;
  Object.defineProperty(process, 'arch', { value: 'riscv64' });
  onTestFinished(() => void Object.defineProperty(process, 'arch', { value: arch }));
}

test.runIf(hasOwnSqlite)("without libsql, Node's own SQLite stores and searches", async () => {
  withoutLibsql();
  const store = await openSqliteStore({ path: ':memory:' });
  const row = {
    name: 'a.b/notes',
    origin: 'registry',
    status: 'active',
    remotes: [],
    packages: [],
    address: null,
    seenAt: 1,
  };
  await store.write({ rows: [row] });
  expect(await store.search({ text: 'note', limit: 1 })).toEqual([row]);
  await store.close();
});

test.runIf(process.versions.node.startsWith('20.'))(
  'without either, the error says which Node to install',
  async () => {
    withoutLibsql();
    await expect(openSqliteStore({ path: ':memory:' })).rejects.toThrow(/does not support.*riscv64.*Node 24/);
  },
);
