import { toolsDigest } from '@census/drift/digest';
import { loadPolicy } from '@census/policy/file';
import { startHosted } from '@census/testkit/upstreams';
import { expect, it } from 'vitest';
import { closing, setUp } from './support.ts';

const tool = (name) => ({ name, inputSchema: { type: 'object' } });
const kinds = (facts) => facts.map(({ kind, key }) => `${kind} ${key}`.trim()).sort();

it('gathers every kind of evidence for rows that are not deleted', async () => {
  const { registry, npm, pypi, osv, github, store, sync, refresh, factsOf } = await setUp();
  const hosted = closing(await startHosted([tool('a'), tool('b')]));
  hosted.pageSize = 1;
  const repository = { url: 'https://github.com/acme/x' };
  registry.publish('com.acme/x', { npm: 'x', pypi: 'y', url: hosted.endpoint, repository });
  registry.publish('com.acme/gone', { npm: 'gone', status: 'deleted' });
  registry.publish('com.acme/template', { url: 'https://{host}/mcp' });
  for (const version of ['1.0.0', '2.0.0']) npm.publish('x', version);
  pypi.publish('y', '3.0');
  osv.advise({ id: 'GHSA-1', name: 'x', fixed: '2.0.0' });
  github.add('acme/x', { archived: true });
  await sync();

  expect(await refresh()).toEqual({
    packages: { refreshed: 2, total: 2 },
    repositories: { refreshed: 1, total: 1 },
    urls: { refreshed: 1, total: 1 },
    checked: 2,
    catalogs: 1,
    troubles: [],
  });
  expect(kinds(await factsOf('npm:x'))).toEqual([
    'advisory GHSA-1',
    'advisory_check 1.0.0',
    'advisory_check 2.0.0',
    'package',
  ]);
  expect(kinds(await factsOf('pypi:y'))).toEqual(['advisory_check 3.0', 'package']);
  expect(await factsOf('github:acme/x')).toMatchObject([{ value: { state: 'archived' } }]);
  expect((await store.getCatalog(toolsDigest(hosted.tools))).tools).toEqual(hosted.tools);
  expect(osv.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
});

it('spends its budget on what was never seen, then on the oldest', async () => {
  const { registry, npm, sync, refresh } = await setUp();
  for (const name of ['a', 'b', 'c']) registry.publish(`com.acme/${name}`, { npm: name });
  await sync();
  for (let run = 0; run < 4; run++) await refresh({ budget: 1 });
  expect(npm.requests.map(({ path }) => path)).toEqual(['/a', '/b', '/c', '/a']);
  expect(await refresh({ timeLimitMs: 0 })).toMatchObject({ packages: { refreshed: 0, total: 3 } });
});

it('records changes of catalog and liveness, and keeps the catalog of a server that went down', async () => {
  const { registry, store, sync, refresh, factsOf } = await setUp();
  const hosted = closing(await startHosted([tool('a')]));
  const subject = `url:${hosted.endpoint}`;
  registry.publish('com.acme/x', { url: hosted.endpoint });
  await sync();
  await refresh();
  hosted.tools = [tool('a'), tool('b')];
  await refresh();
  hosted.fail(503);
  await refresh();
  await refresh();
  const events = (await store.history({ subjects: [subject], limit: 10 })).toReversed();
  const changesOf = (wanted) => events.filter(({ kind }) => kind === wanted).map(({ to }) => to.count ?? to);
  expect([changesOf('liveness'), changesOf('tools')]).toEqual([
    ['live', 'unsure', 'dead'],
    [1, 2],
  ]);
  expect(kinds(await factsOf(subject))).toEqual(['liveness', 'tools']);
});

it('asks no tools of a server that wants credentials, and leaves a host that says 429', async () => {
  const { registry, sync, refresh } = await setUp();
  const [locked, busy] = [closing(await startHosted()), closing(await startHosted())];
  locked.fail(401);
  busy.fail(429);
  registry.publish('com.acme/locked', { url: locked.endpoint });
  for (const n of [1, 2, 3]) registry.publish(`com.acme/busy${n}`, { url: `${busy.url}/${n}` });
  await sync();
  await refresh();
  expect([locked.requests.length, busy.requests.length]).toEqual([1, 1]);
});

it('gives up on a failing source, keeps what it knew, and finishes the others', async () => {
  const { registry, npm, osv, github, sync, refresh, factsOf } = await setUp();
  for (let n = 10; n < 50; n++) {
    registry.publish(`com.acme/s${n}`, {
      npm: `p${n}`,
      pypi: `p${n}`,
      repository: { url: `https://github.com/a/r${n}` },
    });
  }
  npm.publish('p10', '1.0.0');
  await sync();
  await refresh({ budget: 1 });
  const before = await factsOf('npm:p10');
  npm.fail(503);
  osv.fail('truncate');
  github.fail({ status: 403, headers: { 'x-ratelimit-remaining': '0' } });
  const { packages, troubles } = await refresh();
  expect(Object.fromEntries(troubles.map(({ source, kind }) => [source, kind]))).toEqual({
    npm: 'outage',
    osv: 'outage',
    github: 'rate_limit',
  });
  expect([packages.refreshed, github.requests.length]).toEqual([40, 2]);
  expect(npm.requests.length).toBeLessThan(20);
  expect(await factsOf('npm:p10')).toEqual(before);
});

it('sends no private name anywhere', async () => {
  const { registry, npm, osv, sync, refresh } = await setUp({
    'npm_config_@mine:registry': 'https://mine.test',
  });
  const text = 'private_scopes = ["@corp"]';
  const policy = loadPolicy({ layers: [{ level: 'user', path: 'census.toml', text }], projectTrusted: true });
  registry.publish('corp.inner/a', { npm: '@corp/a' });
  registry.publish('corp.inner/b', { npm: '@mine/b' });
  registry.publish('corp.inner/c', {
    packages: [{ registryType: 'npm', identifier: 'c', registryBaseUrl: 'https://corp.test' }],
  });
  await sync();
  await refresh({ policy });
  expect([...npm.requests, ...osv.requests]).toEqual([]);
});

it("probes a starter's URL once an audit has, and no other", async () => {
  const asked = [];
  // The guard refuses this address, so nothing is dialled.
  const resolveHost = async (host) => asked.push(host) && ['127.0.0.1'];
  const env = { CENSUS_SOURCES: 'probe', CENSUS_PROBE_LOOPBACK: '0' };
  const { store, refresh } = await setUp(env, { resolveHost });
  expect((await refresh()).urls).toEqual({ refreshed: 0, total: 0 });

  const value = { state: 'live', detail: 'HTTP 401', failures: 0 };
  const dated = { source: 'probe', address: null, seenAt: 1, expiresAt: 2 };
  const subject = 'url:https://mcp.notion.com/mcp';
  await store.write({ facts: [{ subject, kind: 'liveness', key: '', value, ...dated }] });
  expect([(await refresh()).urls, asked]).toEqual([{ refreshed: 1, total: 1 }, ['mcp.notion.com']]);
});

it.each([
  ['a bare 403', '', 1, 'rate_limit'],
  ['a blocked repository', 'Repository access blocked', 3, 'subject'],
])('after %s, GitHub is asked as often as it allows', async (_, message, requests, kind) => {
  const { registry, github, sync, refresh } = await setUp();
  for (const name of 'abc')
    registry.publish(`a.b/${name}`, { repository: { url: `https://github.com/acme/${name}` } });
  await sync();
  github.fail({ status: 403, json: { message } });
  expect((await refresh()).troubles).toMatchObject([{ source: 'github', kind }]);
  expect(github.requests).toHaveLength(requests);
});
