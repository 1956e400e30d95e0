import { createClient, createMemoryCache } from '@census/sdk';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { configOf, ENTRIES, startCensus, WIKI_URL } from './support/census.ts';

const census = await startCensus();
afterAll(census.close);
afterEach(() => vi.restoreAllMocks());

async function connect(options = {}, credits: number | null = null) {
  const spy = vi.fn(fetch);
  const apiKey = (await census.key(credits))['x-api-key'];
  return { spy, client: createClient({ url: census.url, apiKey, fetch: spy, ...options }) };
}

test('sends only what identifies each launch', async () => {
  const { client, spy } = await connect();
  const report = await client.audit(`{
    // mine
    "mcpServers": {
      "notes": { "command": "npx", "args": ["-y", "@acme/notes@1.0.0", "/home/me/diary"], "env": { "TOKEN": "t" } },
      "wiki": { "url": "${WIKI_URL}?token=9f8e7d6c5b4a3928", "headers": { "authorization": "h" } },
      "odd": 5
    }
  }`);
  expect(JSON.parse(spy.mock.calls[0][1].body)).toEqual({
    entries: [
      { name: 'notes', command: 'npx', args: ['@acme/notes@1.0.0'] },
      { name: 'wiki', url: expect.not.stringContaining('9f8e') },
    ],
  });
  expect(report).toMatchObject({
    summary: { entries: 2, pass: 2 },
    warnings: [{ code: 'malformed_entry', line: 6 }],
  });
});

test('the cache answers until valid_until, for the same question only', async () => {
  const { client, spy } = await connect({ cache: createMemoryCache() });
  const first = await client.audit(configOf(1));
  expect(await client.audit(JSON.stringify(configOf(1), null, 4))).toEqual(first);
  expect(spy).toHaveBeenCalledTimes(1);
  await client.audit(configOf(1), { policyId: 'builtin:strict' });
  await client.audit({ mcpServers: { 'x-0': { ...ENTRIES.pass, env: { A: '' } } } });
  expect(spy).toHaveBeenCalledTimes(3);
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse(first.valid_until));
  await client.audit(configOf(1));
  expect(spy).toHaveBeenCalledTimes(4);
});

test('a broken cache costs only a request', async () => {
  const { client } = await connect({
    cache: { get: () => '{"spec": 1}', set: () => Promise.reject(new Error('full')) },
  });
  expect((await client.audit(configOf(1))).summary.pass).toBe(1);
});

test('an answer that leaves out an entry is no report', async () => {
  const partial = (await census.ask('/v1/audit', configOf(1))).body;
  const client = createClient({ url: census.url, fetch: async () => Response.json(partial) });
  await expect(client.audit(configOf(2))).rejects.toMatchObject({ code: 'invalid_response' });
});

test('reads the Census and its own account, and throws refusals by code', async () => {
  const { client } = await connect({}, 1);
  const name = 'example.wiki/pages';
  expect((await client.resolve([{ name: 'wiki', url: WIKI_URL }])).entries[0].server_name).toBe(name);
  expect((await client.lookup(WIKI_URL)).servers[0].name).toBe(name);
  expect((await client.search('wiki pages', { limit: 1 })).servers[0].name).toBe(name);
  expect((await client.history(name)).name).toBe(name);
  expect((await client.stamp(name)).decision).toBe('PASS');
  expect((await client.policies()).default).toBe('builtin:baseline');
  const { correlation_id } = await client.audit(configOf(2));
  expect((await client.storedAudit(correlation_id)).entries).toHaveLength(2);
  expect((await client.audits()).audits).toMatchObject([{ correlation_id }]);
  await expect(client.audit(configOf(3))).rejects.toMatchObject({
    code: 'payment_required',
    details: { status: 402, upgrade: { pricing_url: `${census.url}/pricing` } },
  });
});

test('an entry under a private scope is UNKNOWN, and nothing of it is sent', async () => {
  const { client, spy } = await connect({ privateScopes: ['@inner'], cache: createMemoryCache() });
  const config = {
    mcpServers: {
      payroll: { command: 'npx', args: ['-y', '@inner/payroll@2.0.0'] },
      beside: { command: 'npx', args: ['-p', '@inner/payroll', '-p', '@acme/notes', 'notes'] },
      open: ENTRIES.pass,
    },
  };
  const report = await client.audit(config, {
    previousToolsDigests: { payroll: `sha256:${'0'.repeat(64)}` },
  });
  const resolved = await client.resolve(config);
  expect(spy.mock.calls.map(([, { body }]) => body).join()).not.toMatch(/inner|payroll/);
  expect(report.entries.map(({ alias, decision }) => [alias, decision])).toEqual([
    ['payroll', 'UNKNOWN'],
    ['beside', 'UNKNOWN'],
    ['open', 'PASS'],
  ]);
  expect(report.text).toContain('private_package');
  expect(resolved.entries[0]).toMatchObject({ alias: 'payroll', launch: { target: '@inner/payroll' } });
});
