import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { createTestDatabase, hasPostgres } from '@census/testkit/postgres';
import { createSandbox } from '@census/testkit/programs';
import { expect, onTestFinished, test } from 'vitest';
import { npmServer, reportOf } from './support/fleet.ts';
import { startTestServer } from './support/server.ts';

// The first release wrote these stores, and gave the answers in meter-1.json. Never write them again.
const fixture = (name: string) => gunzipSync(readFileSync(new URL(`fixtures/${name}.gz`, import.meta.url)));

test.each(hasPostgres('a released store') ? ['SQLite', 'PostgreSQL'] : ['SQLite'])(
  'a released %s store keeps its keys, ledger and audits, and takes reports',
  async (kind) => {
    using box = createSandbox({ 'census.db': fixture('meter-1.db') });
    const database = kind === 'PostgreSQL' ? await createTestDatabase() : undefined;
    onTestFinished(() => database?.drop());
    await database?.query(String(fixture('meter-1.sql')));
    const { keys, answers } = JSON.parse(String(fixture('meter-1.json')))[kind];
    const then = Date.parse(answers.limited['/v1/account'].created_at);
    await using server = await startTestServer(
      { CENSUS_HOME: box.project, DATABASE_URL: database?.url ?? '' },
      () => then + 3_600_000,
    );

    const headersOf = (name: string) => ({ 'x-api-key': ['census', ...keys[name]].join('_') });
    for (const [name, byPath] of Object.entries(answers)) {
      for (const [path, answer] of Object.entries(byPath))
        expect(await (await server.get(path, headersOf(name))).json()).toMatchObject(answer);
    }
    const statusesOf = async (name: string) =>
      Promise.all(
        [
          server.post('/v1/audit', { mcpServers: {} }, headersOf(name)),
          server.post('/v1/inventory', reportOf('a', [npmServer('notes-mcp')]), headersOf(name)),
          server.get('/v1/inventory', headersOf(name)),
        ].map(async (answer) => (await answer).status),
      );
    expect(await Promise.all(['limited', 'unlimited', 'free', 'revoked'].map(statusesOf))).toEqual([
      [200, 200, 403],
      [200, 200, 403],
      [200, 403, 403],
      [401, 401, 401],
    ]);
  },
);
