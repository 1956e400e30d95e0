import { afterAll, expect, test } from 'vitest';
import { startCensus, WIKI_URL } from './support/census.ts';
import { driftRequest } from './support/drift.ts';

const census = await startCensus({ CENSUS_METER: 'off' });
afterAll(census.close);

const ask = async (path, command, ...args) =>
  (await census.ask(path, { entries: [{ name: 'a', command, args }] })).body;

test('a package that no row lists is unresolved until an audit has named it, and can pass', async () => {
  const nameAt = async (path) => (await ask(path, 'npx', 'unlisted-mcp')).entries[0];
  expect(await nameAt('/v1/resolve')).toMatchObject({ server_name: null });
  expect(await nameAt('/v1/audit')).toMatchObject({ server_name: 'npm:unlisted-mcp', decision: 'PASS' });
  expect(await nameAt('/v1/resolve')).toMatchObject({ server_name: 'npm:unlisted-mcp' });
});

test.each([
  [['npx', '@acme/notes'], 'io.github.acme/notes'],
  [['npx', '@acme/notes@latest'], 'io.github.acme/notes'],
  [['npx', '@acme/notes@1.0.0'], 'npm:@acme/notes@1.0.0'],
  [['npx', '@acme/notes@^1'], 'npm:@acme/notes@^1'],
  [['uvx', 'acme-charts==2.0'], 'pypi:acme-charts@2.0'],
  [['npx', 'mcp-remote@0.1.15', WIKI_URL], 'npm:mcp-remote@0.1.15'],
])('the lookup_url of %j leads to %s', async (launch, name) => {
  const [{ lookup_url, decision }] = (await ask('/v1/audit', ...launch)).entries;
  expect(new URL(lookup_url).searchParams.get('q')).toBe(name);
  expect(await (await fetch(lookup_url)).text()).toContain(`: ${decision} · Census</title>`);
});

test('fixed texts are worded in our own way, and a package scan has no reputation', async () => {
  expect((await ask('/v1/audit', 'node')).limitations[3]).toMatch(/^UNKNOWN says/);
  expect((await census.ask('/api/mcp-drift', driftRequest())).body.service_reuse).toContain('list_changed');
  const { mcp } = (await census.ask('/api/v1/scan-package', { ref: 'npm:@acme/notes' })).body;
  expect(Object.keys(mcp)).toEqual(['checks']);
});
