import { afterAll, expect, test } from 'vitest';
import { ENTRIES, startCensus } from './support/census.ts';

const census = await startCensus();
afterAll(census.close);

// Enough for a config to be read and judged on the other thread.
const PADDING = { command: 'node', args: ['a.js', ...Array(5000).fill('word')] };

test('a large config gets the answers of a small one', async () => {
  const key = await census.key();
  for (const path of ['/v1/audit', '/v1/resolve']) {
    await census.ask(path, { mcpServers: ENTRIES }, key);
    const large = await census.ask(path, { mcpServers: { ...ENTRIES, padding: PADDING } }, key);
    const small = await census.ask(path, { mcpServers: ENTRIES }, key);
    const gist = ({ alias, server_name, decision, reasons, lookup_url }) => ({
      alias,
      server_name,
      decision,
      reasons,
      lookup_url,
    });
    expect(large.body.entries.slice(0, 4).map(gist)).toEqual(small.body.entries.map(gist));
  }
});

test('a repeat of a large config is free, and a fault in one has its place', async () => {
  const config = JSON.stringify({ mcpServers: { padding: PADDING } });
  await census.ask('/v1/audit', config);
  expect((await census.ask('/v1/audit', config)).body.meter).toMatchObject({ used: 1, repeat: true });
  const { status, body } = await census.ask('/v1/audit', `\n${config.slice(0, -1)}`);
  expect([status, body.error, body.line]).toEqual([400, 'invalid_json', 2]);
});
