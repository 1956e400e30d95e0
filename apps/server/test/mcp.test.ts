import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { configOf, ENTRIES, startCensus, WIKI_URL } from './support/census.ts';

const census = await startCensus({
  CENSUS_API_REQUESTS_PER_MINUTE: '1000',
  CENSUS_ALLOWED_ORIGINS: 'https://tools.example',
});
afterAll(census.close);

describe.each([
  ['2025-11-25', {}],
  ['2026-07-28', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])('the official client on %s', (version, options) => {
  async function connect(headers) {
    const client = new Client({ name: 'test', version: '1' }, options);
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${census.url}/mcp`), { requestInit: { headers } }),
    );
    onTestFinished(() => client.close());
    expect(client.getNegotiatedProtocolVersion()).toBe(version);
    return { client, call: (name, args) => client.callTool({ name, arguments: args }) };
  }

  test('calls each tool', async () => {
    const { client, call } = await connect(await census.key());
    const name = 'example.wiki/pages';
    expect((await client.listTools()).tools.map((tool) => tool.name)).toEqual(
      expect.arrayContaining(['census_audit_config', 'census_stamp', 'census_lookup', 'census_search']),
    );
    const audit = await call('census_audit_config', { config: { mcpServers: ENTRIES } });
    expect(audit.structuredContent).toMatchObject({ exit_code: 1, summary: { entries: 4 } });
    expect(audit.content[0].text).toMatch(/^CENSUS-AUDIT\/1\n/);
    expect((await call('census_stamp', { name })).structuredContent).toMatchObject({ decision: 'PASS' });
    expect((await call('census_lookup', { query: WIKI_URL })).structuredContent).toMatchObject({
      servers: [{ name }],
    });
    expect((await call('census_search', { query: 'wiki pages' })).structuredContent.servers[0].name).toBe(
      name,
    );
    expect(await call('census_stamp', { name: 'no.such/name' })).toMatchObject({
      isError: true,
      structuredContent: { error: 'not_found' },
    });
    expect(await call('census_audit_config', {})).toMatchObject({
      isError: true,
      structuredContent: { error: 'unsupported_config' },
    });
  });

  test('shares the meter and the size limit of /v1/audit', async () => {
    const key = await census.key(1);
    const { call } = await connect(key);
    await census.post('/v1/audit', configOf(1, 'a'), key);
    expect(
      (await call('census_audit_config', { config: configOf(1, 'a') })).structuredContent.meter.charged,
    ).toBe(0);
    expect(await call('census_audit_config', { config: configOf(1, 'b') })).toMatchObject({
      isError: true,
      structuredContent: { error: 'payment_required', upgrade: { account_url: `${census.url}/account` } },
    });
    const large = await call('census_audit_config', {
      config: JSON.stringify(configOf(1, 'a')).padEnd(300_000),
    });
    expect(large.structuredContent.error).toBe('payload_too_large');
  });
});

const rpc = (method: string, params = {}) => ({ jsonrpc: '2.0', id: 7, method, params });

function modern(method: string, version = '2026-07-28') {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': version,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  return [rpc(method, { _meta }), { 'mcp-protocol-version': version, 'mcp-method': method }] as const;
}

test.each(['2025-11-25', '2025-06-18', '2025-03-26'])(
  '%s is served as JSON, with no session',
  async (protocolVersion) => {
    const hello = rpc('initialize', {
      protocolVersion,
      capabilities: {},
      clientInfo: { name: 'test', version: '1' },
    });
    const { body, headers } = await census.ask('/mcp', hello);
    expect([body.result.protocolVersion, headers.get('mcp-session-id')]).toEqual([protocolVersion, null]);
    const version = { 'mcp-protocol-version': protocolVersion };
    expect(
      (await census.post('/mcp', { jsonrpc: '2.0', method: 'notifications/initialized' }, version)).status,
    ).toBe(202);
    expect((await census.ask('/mcp', rpc('tools/list'), version)).body.result.tools.length).toBeGreaterThan(
      3,
    );
  },
);

test('server/discover and a refusal name every version', async () => {
  const { body } = await census.ask('/mcp', ...modern('server/discover'));
  expect(body.result).toMatchObject({
    resultType: 'complete',
    supportedVersions: expect.arrayContaining(['2026-07-28', '2025-11-25']),
  });
  const refused = await census.ask('/mcp', ...modern('tools/list', '2099-01-01'));
  expect(refused.body.error.data.supported).toEqual(body.result.supportedVersions);
});

test.each([
  ['broken JSON', '{', {}, 400, -32700],
  ['no request', { hello: 1 }, {}, 400, -32600],
  ['a batch', [rpc('tools/list')], {}, 400, -32600],
  ['a header that disagrees', modern('tools/list')[0], modern('tools/call')[1], 400, -32020],
  ['a later version', ...modern('tools/list', '2099-01-01'), 400, -32022],
  ['an unknown earlier version', rpc('tools/list'), { 'mcp-protocol-version': '2020-01-01' }, 400, -32022],
  ['an unknown method', ...modern('no/such'), 404, -32601],
  ['a page on another site', rpc('tools/list'), { origin: 'https://elsewhere.example' }, 403, -32600],
  ['a wrong key', rpc('tools/list'), { 'x-api-key': 'wrong' }, 401, -32600],
  ['over 1 MB', ' '.repeat(1_100_000), {}, 413, -32600],
])('%s is refused', async (_, message, headers, status, code) => {
  expect(await census.ask('/mcp', message, headers)).toMatchObject({
    status,
    body: { jsonrpc: '2.0', error: { code } },
  });
});

test('an allowed origin gets in, without CORS headers; GET does not', async () => {
  const response = await census.post('/mcp', rpc('tools/list'), { origin: 'https://tools.example' });
  expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([200, null]);
  const get = await census.get('/mcp');
  expect([get.status, get.headers.get('allow')]).toEqual([405, 'POST']);
});

test('the 61st request in a minute is -31429', async () => {
  const time = Date.now();
  await using limited = await startCensus({}, () => time);
  for (let n = 0; n < 60; n++) expect((await limited.ask('/mcp', rpc('ping'))).status).toBe(200);
  const { status, headers, body } = await limited.ask('/mcp', rpc('ping'));
  expect([status, headers.get('retry-after'), body.id, body.error.code]).toEqual([429, '1', 7, -31429]);
});
