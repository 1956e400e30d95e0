import { SYNCED_AT } from '@census/store';
import { registryRecord, startRegistry } from '@census/testkit/upstreams';
import { expect, it } from 'vitest';
import { closing, setUp } from './support.ts';

const many = (count) => Array.from({ length: count }, (_, n) => registryRecord(`com.acme/s${1000 + n}`));
const queryOf = ({ path }) => Object.fromEntries(new URL(path, 'http://any').searchParams);
const summary = (rows) => rows.map(({ name, version, status }) => `${name} ${version} ${status}`);

it('reads everything once, and then only what changed', async () => {
  const { registry, store, sync, rows } = await setUp();
  registry.load([...many(250), registryRecord('com.acme/spam', { status: 'deleted' })]);
  expect(await sync()).toMatchObject({ mode: 'full', rows: 251, deleted: 1 });
  expect(Number(await store.getState(SYNCED_AT))).toBeGreaterThan(0);
  registry.publish('com.acme/s1000', { version: '2.0.0', status: 'deprecated' });
  registry.publish('com.acme/s1001', { status: 'deleted' });
  expect(await sync()).toMatchObject({ mode: 'incremental', rows: 2, deprecated: 1, deleted: 1 });
  expect(summary(await rows()).slice(0, 3)).toEqual([
    'com.acme/s1000 2.0.0 deprecated',
    'com.acme/s1001 1.0.0 deleted',
    'com.acme/s1002 1.0.0 active',
  ]);
  expect(await rows()).toHaveLength(251);
});

it('falls back to an older version when only the latest was deleted', async () => {
  const { registry, sync, rows } = await setUp();
  registry.load([registryRecord('a.b/c', { version: '2.0.0' })]);
  await sync();
  // As the registry does it: the older record becomes the latest, and keeps its date.
  const deleted = {
    version: '2.0.0',
    status: 'deleted',
    isLatest: false,
    updatedAt: new Date().toISOString(),
  };
  registry.load([registryRecord('a.b/c', deleted), registryRecord('a.b/c')]);
  await sync();
  expect(summary(await rows())).toEqual(['a.b/c 1.0.0 active']);
});

it("makes a full pass after a week, which deletes what vanished but no other registry's rows", async () => {
  const { registry, clock, sync, rows } = await setUp();
  const company = closing(await startRegistry());
  company.publish('corp.inner/x');
  registry.load(many(2));
  await sync();
  await sync({ url: `${company.url}/v0.1/` });
  registry.purge('com.acme/s1000');
  clock.ahead += 8 * 24 * 3_600_000;
  expect(await sync()).toMatchObject({ mode: 'full', deleted: 1 });
  expect((await rows()).map(({ status }) => status)).toEqual(['deleted', 'active', 'active']);
});

it('deletes nothing when a registry suddenly lists nothing', async () => {
  const { registry, sync, rows } = await setUp();
  registry.load(many(1));
  await sync();
  registry.purge('com.acme/s1000');
  await sync({ full: true });
  expect(await rows()).toMatchObject([{ status: 'active' }]);
});

it("misses no change when our clock is ahead of the registry's", async () => {
  const { registry, clock, sync } = await setUp();
  clock.ahead = 3_600_000;
  await sync();
  registry.publish('a.b/new');
  expect(await sync()).toMatchObject({ mode: 'incremental', rows: 1 });
});

it('skips and counts odd records, and ignores superseded ones', async () => {
  const { registry, sync, rows } = await setUp();
  const older = registryRecord('a.b/c', { version: '0.1.0', isLatest: false });
  registry.fail({ json: { servers: [null, registryRecord('a.b/c'), older, { server: { name: 7 } }] } });
  expect(await sync()).toMatchObject({ rows: 1, skipped: 2 });
  expect(summary(await rows())).toEqual(['a.b/c 1.0.0 active']);
});

it('waits out a rate limit and a broken page', async () => {
  const { registry, sync } = await setUp();
  registry.load(many(150));
  const waits = [];
  registry.fail({ status: 429, headers: { 'retry-after': '0' } }, { after: 1, times: 4 });
  expect(await sync({ onWait: (ms) => waits.push(ms) })).toMatchObject({ rows: 150 });
  expect(waits).toEqual([0, 0, 0, 0]);
  registry.fail('truncate', { times: 1 });
  expect(await sync({ full: true })).toMatchObject({ rows: 150 });
});

it('keeps whole pages after a failure, and goes on from there with the same filters', async () => {
  const { registry, store, sync, rows } = await setUp();
  registry.load(many(350));
  registry.fail('html', { after: 2 });
  await expect(sync()).rejects.toThrow(/could not be read: its answer was not whole JSON/);
  expect([(await rows()).length, await store.getState(SYNCED_AT)]).toEqual([200, undefined]);
  registry.recover();
  expect(await sync()).toMatchObject({ mode: 'full', resumed: true, rows: 350 });
  expect(registry.requests.map(queryOf).slice(2, 4)).toEqual(
    Array(2).fill({
      version: 'latest',
      include_deleted: 'true',
      limit: '100',
      cursor: 'com.acme/s1199:1.0.0',
    }),
  );
});

it('starts over when its stored cursor is refused', async () => {
  const { registry, sync } = await setUp();
  registry.load(many(150));
  registry.fail('html', { after: 1 });
  await expect(sync()).rejects.toThrow();
  registry.fail(400, { times: 1 });
  expect(await sync()).toMatchObject({ resumed: false, rows: 150 });
});

it('stops when the pages go round in a circle', async () => {
  const { registry, sync } = await setUp();
  registry.fail({ json: { servers: many(1), metadata: { nextCursor: 'again' } } });
  await expect(sync()).rejects.toThrow('never end');
});

it("sends a private registry its token, and stores no address's password", async () => {
  const { registry, sync, rows } = await setUp({ CENSUS_MCP_REGISTRY_TOKEN: 't0ken' });
  registry.load(many(1));
  await sync({ url: registry.url.replace('//', '//me:pw@') });
  expect(registry.requests[0].headers.authorization).toBe('Bearer t0ken');
  expect(await rows()).toMatchObject([{ address: registry.url }]);
});

it('sends a sub-registry its headers, reads its own status, and lets no copy bring a deleted server back', async () => {
  const { registry, sync, rows } = await setUp({
    CENSUS_MCP_REGISTRY_HEADERS: 'X-API-Key: k3y; X-Tenant-ID: acme',
  });
  registry.load([registryRecord('a.b/copied', { status: 'deleted' })]);
  await sync();
  const own = (name, version, block) => ({
    server: { name, version },
    _meta: { 'example.sub/server-version': block },
  });
  const sub = closing(await startRegistry());
  const servers = [
    own('a.b/copied', '1.0.0', { isLatest: true }),
    own('a.b/gone', '2.0.0', { isLatest: true, status: 'deleted' }),
    own('a.b/gone', '1.0.0', { isLatest: false, status: 'active' }),
  ];
  sub.fail({ json: { servers } });
  await sync({ url: sub.url });
  expect(sub.requests[0].headers).toMatchObject({ 'x-api-key': 'k3y', 'x-tenant-id': 'acme' });
  expect(summary(await rows())).toEqual(['a.b/copied 1.0.0 deleted', 'a.b/gone 2.0.0 deleted']);

  const asked = registry.requests.length;
  sub.fail({ status: 302, headers: { location: `${registry.url}/v0.1/servers` } });
  await expect(sync({ url: sub.url })).rejects.toThrow('HTTP 302');
  expect(registry.requests).toHaveLength(asked);
});
