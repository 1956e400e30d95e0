import { startLoopback } from '@census/testkit/upstreams';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { GOOD, INJECTION, type Scanning, startScanning, tarball } from './support/scanning.ts';

const MEGABYTE = 1024 * 1024;
const FOREIGN = { origin: 'https://other.example' };
const ASKED = { ecosystem: 'npm', name: 'notes' };
const SCANS = ['/api/v1/scan', '/api/v1/scan-package', '/api/scan', '/api/scan-package'];
const call = (name: string, args: object) => ({
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name, arguments: args },
});

describe('requests', () => {
  let server: Scanning;
  beforeAll(async () => {
    server = await startScanning({ CENSUS_METER: 'off' });
  });
  afterAll(() => server.close());

  test.each([...SCANS, '/api/v1/verdict', '/api/verify'])(
    '%s refuses what is no object, and a body over 1 MB',
    async (path) => {
      for (const body of ['', '{', '[]', 'null', '"text"'])
        expect(await server.ask(path, body), body).toMatchObject({
          status: 400,
          body: { error: expect.any(String) },
        });
      const fields = JSON.stringify({ text: 'Hello.', ref: 'npm:notes', ...ASKED });
      expect((await server.ask(path, fields.padEnd(MEGABYTE))).status).toBe(200);
      expect(await server.ask(path, fields.padEnd(MEGABYTE + 1))).toMatchObject({
        status: 413,
        body: { error: expect.any(String) },
      });
    },
  );

  test.each([
    ['/api/v1/scan', {}],
    ['/api/v1/scan', { text: ' \n' }],
    ['/api/v1/scan', { text: 5 }],
    ['/api/v1/scan', { text: 'a', filename: 'a\0.md' }],
    ['/api/v1/scan-package', {}],
    ['/api/v1/scan-package', { ref: 'https://other.example/a.tgz' }],
    ['/api/v1/scan-package', { ref: `github:a/b/${'c'.repeat(290)}` }],
    ['/api/v1/verdict', { ecosystem: 'cargo', name: 'a' }],
    ['/api/v1/verdict', { ecosystem: 'npm', name: 'a'.repeat(215) }],
  ])('%s refuses %j', async (path, body) => expect((await server.ask(path, body)).status).toBe(400));

  test('a text may have a million characters, and a name 214', async () => {
    const paste = (length: number) =>
      server.ask('/api/scan', { text: 'a'.repeat(length), filename: 'a.csv' });
    expect([(await paste(1e6)).status, (await paste(1e6 + 1)).status]).toEqual([200, 413]);
    expect((await server.ask('/api/v1/verdict', { ...ASKED, name: 'a'.repeat(214) })).body.found).toBe(false);
  });

  test.each([
    [
      '.mcp.json',
      '{"mcpServers":{"a":{"command":"npx","args":["a"]},"b":{"command":"uvx","args":["b==1.0"]}}}',
    ],
    [
      'config.toml',
      '[mcp_servers.a]\ncommand="npx"\nargs=["a"]\n[mcp_servers.b]\ncommand="uvx"\nargs=["b==1.0"]',
    ],
  ])('%s gets pinning advice', async (filename, text) => {
    const launches = [
      { index: 0, ecosystem: 'npm', runner: 'npx', pin: 'none', status: 'unpinned', codes: ['no_version'] },
      { index: 1, ecosystem: 'pypi', runner: 'uvx', pin: 'exact', status: 'pinned', codes: [] },
    ];
    expect((await server.paste(text, filename)).mcp).toEqual({ launches });
    expect(
      (await server.ask('/mcp', call('scan_mcp_config', { text }))).body.result.structuredContent.mcp,
    ).toEqual({ launches });
  });

  test.each(SCANS)('%s refuses pages on other sites, but not its own', async (path) => {
    const body = { text: 'Hello.', ref: 'npm:notes' };
    expect(await server.ask(path, body, FOREIGN)).toMatchObject({
      status: 403,
      body: { error: expect.any(String) },
    });
    expect((await server.ask(path, body, { origin: server.url })).status).toBe(200);
  });

  test('/api/v1, the feed and the document answer any origin; the forms and /mcp do not', async () => {
    const allowed = async (answer) => (await answer).headers.get('access-control-allow-origin');
    expect((await server.post('/api/v1/verdict', ASKED, FOREIGN)).status).toBe(200);
    for (const path of ['/api/v1/scan', '/api/v1/scan-package', '/api/v1/verdict']) {
      expect(await allowed(server.post(path, { text: 'a', ref: 'npm:notes', ...ASKED }))).toBe('*');
      expect(await allowed(server.post(path, {}, FOREIGN))).toBe('*');
      const preflight = await fetch(server.url + path, { method: 'OPTIONS', headers: FOREIGN });
      expect([preflight.status, await allowed(preflight)]).toEqual([204, '*']);
      expect((await server.get(path)).status).toBe(405);
    }
    for (const path of ['/api/reputation-feed.json', '/openapi.json'])
      expect(await allowed(server.get(path, FOREIGN))).toBe('*');
    for (const path of ['/api/scan', '/mcp'])
      expect(await allowed(server.post(path, {}, FOREIGN))).toBeNull();
  });

  test('an unknown path below /api/v1 answers any origin, in the shape of a scan error', async () => {
    for (const headers of [FOREIGN, { accept: 'text/html' }]) {
      const answer = await server.get('/api/v1/absent', headers);
      expect([answer.status, answer.headers.get('access-control-allow-origin'), await answer.json()]).toEqual(
        [404, '*', { error: expect.stringContaining('no such route'), code: 'not_found' }],
      );
    }
  });

  test('/api/verify refuses a pack with a key written twice', async () => {
    const pack = await (await server.get(`/scan/${(await server.paste(INJECTION)).id}.json`)).text();
    expect((await server.ask('/api/verify', pack)).body.ok).toBe(true);
    for (const forged of [
      pack.replace('{', '{"verdict":"CLEAN",'),
      pack.replace('"tier"', '"t\\u0069er":0,"tier"'),
    ])
      expect(await server.ask('/api/verify', forged)).toMatchObject({
        status: 400,
        body: { code: 'invalid_pack' },
      });
  });

  test.each([
    ['a.json', '{"a": [', 'could not be parsed'],
    ['a.d.ts', 'export {};', 'not analysed'],
  ])('an incomplete scan of %s says why, also from the cache', async (filename, text, cause) => {
    const notes = [{ code: 'incomplete', message: expect.stringContaining(cause) }];
    for (const cached of [false, true])
      expect(await server.paste(text, filename)).toMatchObject({ verdict: 'REVIEW', notes, cached });
  });

  test('the OpenAPI document has every route', async () => {
    const { paths } = await (await server.get('/openapi.json')).json();
    const others = [
      '/api/v1/verdict',
      '/api/verify',
      '/api/reputation-feed.json',
      '/scan/{id}.json',
      '/package/{id}.json',
      '/api/health',
      '/mcp',
    ];
    expect(Object.keys(paths)).toEqual(expect.arrayContaining([...SCANS, ...others]));
  });

  test('an MCP client calls the four tools', async () => {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`)));
    const use = async (name: string, args) =>
      (await client.callTool({ name, arguments: args })).structuredContent;
    expect(await use('scan_skill', { text: INJECTION })).toMatchObject({ verdict: 'REVIEW' });
    expect(await use('scan_mcp_config', { text: '{"mcpServers":{}}' })).toMatchObject({ verdict: 'CLEAN' });
    expect(await use('scan_package', { ref: 'npm:notes' })).toMatchObject({
      verdict: 'CLEAN',
      version: '1.0.0',
    });
    expect(await use('scan_package', { ref: 'notes' })).toMatchObject({ error: 'invalid_reference' });
    expect(await use('lookup_verdict', ASKED)).toMatchObject({ found: false });
    await client.close();
  });
});

describe('token buckets', () => {
  function expectWait(answer, seconds: number) {
    expect(answer).toMatchObject({
      status: 429,
      body: { error: expect.any(String), retryAfterSeconds: seconds },
    });
    expect(answer.headers.get('retry-after')).toBe(String(seconds));
  }

  test('60 requests a minute are shared by /api/v1 and /mcp', async () => {
    await using server = await startScanning();
    for (let n = 0; n < 59; n++) expect((await server.ask('/api/v1/verdict', ASKED)).status).toBe(200);
    expect((await server.ask('/mcp', call('lookup_verdict', ASKED))).status).toBe(200);
    expectWait(await server.ask('/api/v1/scan', { text: 'a' }), 1);
    expect(await server.ask('/mcp', call('lookup_verdict', ASKED))).toMatchObject({
      status: 429,
      body: { error: { code: -31429 } },
    });
    server.clock.now += 1000;
    expect((await server.ask('/api/v1/verdict', ASKED)).status).toBe(200);
  });

  test('30 pastes and 10 packages an hour are analysed, and answers from the cache are free', async () => {
    await using server = await startScanning();
    for (let n = 0; n < 30; n++) expect((await server.paste(`Note ${n}.`)).cached).toBe(false);
    expectWait(await server.ask('/api/scan', { text: 'One more.' }), 120);
    expect((await server.ask('/mcp', call('scan_skill', { text: 'One more.' }))).status).toBe(429);
    expect((await server.paste('Note 0.')).cached).toBe(true);

    for (let n = 0; n < 10; n++)
      expect((await server.scan(n === 0 ? 'npm:notes' : `npm:absent-${n}`)).cached).toBe(false);
    expectWait(await server.ask('/api/scan-package', { ref: 'npm:other' }), 360);
    expect((await server.scan('npm:notes')).cached).toBe(true);
    server.clock.now += 120_000;
    expect((await server.paste('One more.')).verdict).toBe('CLEAN');
  });
});

test('packages are analysed one at a time, and with five waiting the next gets 503 for free', async () => {
  let open = () => {};
  const gate = new Promise<void>((resolve) => {
    open = resolve;
  });
  const files = await startLoopback(() => gate.then(() => ({ body: tarball(GOOD) })));
  await using server = await startScanning({ CENSUS_PACKAGE_SCANS_PER_HOUR: '7' });
  for (let n = 0; n < 7; n++)
    server.upstreams.npm.publish(`slow-${n}`, '1.0.0', {
      tarball: tarball(GOOD),
      dist: { tarball: `${files.url}/${n}` },
    });
  const ask = (n: number) =>
    server.ask('/api/v1/scan-package', { ref: `npm:slow-${n}` }).then((answer) => ({ ...answer, n }));
  const asked = [0, 1, 2, 3, 4, 5, 6].map(ask);

  const refused = await Promise.race(asked);
  expect([refused.status, refused.headers.get('retry-after'), refused.body.retryAfterSeconds]).toEqual([
    503,
    '30',
    30,
  ]);
  expect((await server.paste('Pastes do not wait.')).verdict).toBe('CLEAN');
  await vi.waitFor(() => expect(files.requests).toHaveLength(1), 20_000);
  open();
  expect((await Promise.all(asked)).map(({ status }) => status).sort()).toEqual([
    200, 200, 200, 200, 200, 200, 503,
  ]);
  expect((await ask(refused.n)).status).toBe(200);
  await files.close();
});

test.each([
  [{ CENSUS_PACKAGE_SCAN_SECONDS: '1' }, 'took over 1 s'],
  [{ CENSUS_SCAN_MEMORY_MB: '32' }, 'needed over 32 MB'],
])('an analysis past %j is stopped, and the server goes on', async (env, cause) => {
  await using server = await startScanning(env);
  const code = 'a(b,[c,{d:e}]);\n'.repeat(200_000);
  server.upstreams.npm.publish('huge', '1.0.0', {
    tarball: tarball(Object.fromEntries([...'abcdefghijkl'].map((name) => [`${name}.js`, code]))),
  });
  expect(await server.scan('npm:huge')).toMatchObject({
    verdict: 'REVIEW',
    complete: false,
    notes: [{ message: expect.stringContaining(cause) }],
  });
  server.upstreams.npm.publish('small', '1.0.0', { tarball: tarball({ 'a.csv': 'a,b' }) });
  expect((await server.scan('npm:small')).verdict).toBe('CLEAN');
});

test('a paste that is stopped at its cap says so', async () => {
  await using server = await startScanning({ CENSUS_SCAN_MEMORY_MB: '32' });
  expect(await server.paste('a(b,[c,{d:e}]);'.repeat(66_000), 'a.js')).toMatchObject({
    verdict: 'REVIEW',
    notes: [{ code: 'incomplete', message: expect.stringContaining('needed over 32 MB') }],
  });
});

test('with Turnstile the forms need a good token, and the API none', async () => {
  const turnstile = await startLoopback(({ body }) => ({
    json: { success: body === 'secret=s3&response=good' },
  }));
  await using server = await startScanning({
    CENSUS_TURNSTILE_SECRET: 's3',
    CENSUS_TURNSTILE_URL: turnstile.url,
  });
  const status = async (path: string, turnstileToken?: string) =>
    (await server.ask(path, { text: 'Hello.', ref: 'npm:notes', turnstileToken })).status;
  for (const path of ['/api/scan', '/api/scan-package'])
    expect([await status(path), await status(path, 'bad'), await status(path, 'good')]).toEqual([
      400, 400, 200,
    ]);
  expect(await status('/api/v1/scan')).toBe(200);
  turnstile.fail('html');
  expect(await status('/api/scan', 'good')).toBe(503);
  await turnstile.close();
});

test('CENSUS_REQUIRE_KEY closes every scan route', async () => {
  await using server = await startScanning({ CENSUS_REQUIRE_KEY: '1' });
  for (const path of [...SCANS, '/api/v1/verdict', '/api/verify'])
    expect((await server.post(path, {})).status).toBe(401);
  for (const path of ['/api/reputation-feed.json', '/scan/a.json', '/package/a.json'])
    expect((await server.get(path)).status).toBe(401);
  expect((await server.post('/api/v1/verdict', ASKED, await server.key())).status).toBe(200);
});
