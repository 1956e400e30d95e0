import { gzipSync } from 'node:zlib';
import { startLoopback } from '@census/testkit/upstreams';
import { describe, expect, it } from 'vitest';
import { createHttp } from '../src/http/client.ts';
import { closing, setUp, sourcesWith } from './support.ts';

const npmRef = { kind: 'npm', name: 'pkg' };
const ASK = {
  npm: (sources) => sources.packageInfo(npmRef),
  pypi: (sources) => sources.packageInfo({ kind: 'pypi', name: 'pkg' }),
  osv: (sources) => sources.advisories([{ ...npmRef, version: '1.0.0' }]),
  github: (sources) => sources.repository('github:a/b'),
  registry: async (sources) => (await sources.registry()).page({}),
};

describe.each(['npm', 'pypi', 'osv', 'github'])('%s is an outage, never a clean result', (source) => {
  it.each([
    ['hang', /in time/],
    ['slow', /in time/],
    ['truncate', /broke off/],
    ['reset', /broke off/],
    ['html', /not whole JSON/],
    ['wrong-shape', /was not/],
    [{ json: null }, /was not/],
    [{ json: [] }, /was not/],
    [{ status: 204 }, /not whole JSON/],
    [500, /HTTP 500/],
    [401, /HTTP 401/],
  ])('when it answers with %j', async (fault, cause) => {
    const timeoutMs = fault === 'hang' || fault === 'slow' ? 50 : 30_000;
    const up = await setUp({ attempts: 1, timeoutMs });
    up[source].fail(fault);
    await expect(ASK[source](up.sources)).rejects.toMatchObject({
      code: 'source_unreachable',
      message: expect.stringMatching(cause),
      details: { source, scope: 'source' },
    });
  });
});

it.each(['html', 'wrong-shape', { json: { servers: [], metadata: { nextCursor: 7 } } }])(
  'a registry that answers with %j is not an empty one',
  async (fault) => {
    const { registry, sources } = await setUp();
    registry.fail(fault);
    await expect(ASK.registry(sources)).rejects.toMatchObject({ code: 'source_unreachable' });
  },
);

it.each(['html', 'wrong-shape', { json: { pkg: [{ id: 1 }] } }])(
  "npm's advisory endpoint gives no check when it answers with %j",
  async (fault) => {
    const { npm, sources } = await setUp({ env: { CENSUS_SOURCES: 'npm' } });
    npm.fail(fault);
    await expect(ASK.osv(sources)).rejects.toMatchObject({ code: 'source_unreachable' });
  },
);

describe('a request', () => {
  async function start(env = {}) {
    const server = closing(await startLoopback(() => ({ json: { fine: true } })));
    const http = closing(createHttp(() => ({ env })));
    return { server, ask: (more) => http.json({ source: 'test', url: server.url, ...more }) };
  }

  it('is tried again a bounded number of times', async () => {
    const { server, ask } = await start();
    server.fail('reset', { times: 2 });
    expect((await ask()).body).toEqual({ fine: true });
    server.fail(503);
    await expect(ask()).rejects.toThrow('HTTP 503');
    expect(server.requests).toHaveLength(6);
  });

  it('waits as Retry-After says, unless that is too long', async () => {
    const { server, ask } = await start();
    const waits = [];
    server.fail({ status: 429, headers: { 'retry-after': '0.25' } }, { times: 1 });
    await ask({ onWait: (ms) => waits.push(ms) });
    expect(waits).toEqual([250]);
    server.fail({ status: 429, headers: { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() } });
    await expect(ask()).rejects.toThrow('rate limit');
    expect(server.requests).toHaveLength(3);
  });

  it('stops waiting when its signal aborts', async () => {
    const { server, ask } = await start();
    const caller = new AbortController();
    server.fail({ status: 503, headers: { 'retry-after': '3600' } });
    const asked = ask({ signal: caller.signal, maxWaitMs: 7_200_000, onWait: () => caller.abort() });
    await expect(asked).rejects.toThrow('HTTP 503');
  });

  it('caps the unpacked size, and blames only what was asked for', async () => {
    const { server, ask } = await start();
    server.fail({ headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(3 * 2 ** 20)) });
    await expect(ask({ maxBytes: 2 ** 20 })).rejects.toMatchObject({
      message: 'its answer is larger than 1 MB',
      details: { scope: 'subject' },
    });
  });

  it('says in plain words that nothing listens', async () => {
    const { server, ask } = await start();
    await server.close();
    await expect(ask()).rejects.toThrow('the connection was refused');
  });

  it("sends an address's credentials as a header, to that origin only, and never shows them", async () => {
    const [{ server, ask }, other] = [await start(), await start()];
    server.fail({ status: 302, headers: { location: other.server.url } });
    const { address } = await ask({ url: `${server.url.replace('//', '//me:p%40ss@')}/a?token=t` });
    expect(address).toBe(`${server.url}/a`);
    expect(server.requests[0].headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
    expect(other.server.requests[0].headers.authorization).toBeUndefined();
  });

  it('names a proxy variable that cannot be used, without quoting it', async () => {
    const { ask } = await start({ HTTP_PROXY: 'ftp://me:secret@proxy.test' });
    await expect(ask()).rejects.toMatchObject({
      code: 'source_unreachable',
      message: 'HTTP_PROXY is not the address of an http, https or socks5 proxy',
    });
  });

  it('follows the proxy variables', async () => {
    const proxy = closing(await startLoopback(() => ({ json: 'proxied' })));
    expect((await (await start({ HTTP_PROXY: proxy.url })).ask()).body).toBe('proxied');
    expect((await (await start({ http_proxy: proxy.url, NO_PROXY: '127.0.0.1' })).ask()).body).toEqual({
      fine: true,
    });
  });
});

describe('settings', () => {
  it('choose the sources', () => {
    const enabled = (env, options) => ['npm', 'osv', 'probe'].filter(sourcesWith(env, options).enabled);
    expect(enabled({})).toEqual(['npm', 'osv', 'probe']);
    expect(enabled({ CENSUS_SOURCES: 'NPM, osv', CENSUS_OFFLINE: '0' })).toEqual(['npm', 'osv']);
    expect(enabled({ CENSUS_OFFLINE: '1' })).toEqual([]);
    expect(enabled({}, { offline: true })).toEqual([]);
  });

  it('that are wrong are named, and an address is not quoted', () => {
    expect(() => sourcesWith({ CENSUS_SOURCES: 'npm,ovs' })).toThrow(/unknown source, "ovs".*npm, pypi, osv/);
    expect(() => sourcesWith({ CENSUS_OSV_URL: 'me:secret@host' })).toThrow(
      /^CENSUS_OSV_URL must start with https:\/\/ or http:\/\/\.$/,
    );
  });

  it('keep every request from being made offline', async () => {
    const up = await setUp({ offline: true });
    for (const source of ['npm', 'pypi', 'github', 'registry']) {
      await expect(ASK[source](up.sources)).rejects.toMatchObject({ code: 'source_disabled' });
    }
    await expect(up.sources.liveness(up.npm.url)).rejects.toMatchObject({ code: 'source_disabled' });
    expect(await ASK.osv(up.sources)).toEqual([]);
    expect(Object.keys(ASK).flatMap((source) => up[source].requests)).toEqual([]);
  });
});

it('reads gzip that no header announces, up to the limit', async () => {
  const server = closing(
    await startLoopback(() => ({ body: gzipSync(JSON.stringify({ a: 'b'.repeat(500) })) })),
  );
  const http = closing(createHttp(() => ({ env: {} })));
  expect((await http.json({ source: 'npm', url: server.url })).body.a).toHaveLength(500);
  await expect(http.json({ source: 'npm', url: server.url, maxBytes: 100 })).rejects.toThrow(
    'not whole JSON',
  );
});
