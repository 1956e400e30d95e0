import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createSandbox } from '@census/testkit/programs';
import { registryRecord, startUpstreams } from '@census/testkit/upstreams';
import { expect, test, vi } from 'vitest';
import { syncIfDue } from '../src/jobs/sync.ts';
import { SETTINGS } from '../src/settings/settings.ts';
import { configOf, startCensus } from './support/census.ts';
import { runServer, spawnServer } from './support/process.ts';
import { startTestServer } from './support/server.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

test('health, metrics and one JSON log line for each request', async () => {
  await using census = await startCensus();
  expect(await census.read('/api/health')).toEqual({ ok: true, version: census.services.version });
  const response = await census.post('/v1/audit', configOf(3), {
    ...(await census.key(1)),
    'x-request-id': 'mine-1',
  });
  expect(response.headers.get('x-request-id')).toBe('mine-1');
  expect(JSON.parse(census.logs.at(-1))).toMatchObject({
    level: 'info',
    request_id: 'mine-1',
    route: '/v1/audit',
    status: 200,
  });
  expect(
    (await census.get('/no/such/page', { 'x-request-id': '"odd"' })).headers.get('x-request-id'),
  ).toMatch(/^[\w-]{36}$/);

  const metrics = await (await census.get('/metrics')).text();
  expect(metrics).toContain('census_http_requests_total{method="POST",route="/v1/audit",status="200"} 1');
  expect(metrics).toContain('census_audit_decisions_total{decision="pass"} 3');
  expect(metrics).toContain('census_credits_charged_total 1');
  expect(metrics).not.toContain('such');
});

test('/openapi.json is whole, open to any origin, and states the limits that validate', async () => {
  await using server = await startTestServer();
  const response = await server.get('/openapi.json');
  const text = await response.text();
  const { paths, components } = JSON.parse(text);
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  const references = [...text.matchAll(/"\$ref":"([^"]+)"/g)].map(([, name]) =>
    name.replace('#/components/schemas/', ''),
  );
  expect(Object.keys(components.schemas)).toEqual(expect.arrayContaining(references));
  expect(paths['/v1/search'].get.parameters).toMatchObject([
    { name: 'q', required: true },
    { name: 'limit', required: false, schema: { maximum: 100 } },
  ]);
});

test.each([
  [{ PORT: 'http', CENSUS_METER: 'maybe' }, /PORT must be a whole number.*CENSUS_METER must be on or off/],
  [{ CENSUS_PUBLIC_URL: 'census.example' }, /CENSUS_PUBLIC_URL must be/],
  [{ CENSUS_TRUSTED_PROXIES: '10.0.0.0/99' }, /CENSUS_TRUSTED_PROXIES must/],
  [{ DATABASE_URL: 'mysql://user:secret@host/db' }, /^DATABASE_URL must start with postgres:\/\/\.$/],
  [{ CENSUS_POLICY: 'missing.toml' }, /CENSUS_POLICY: missing.toml/],
  [{ CENSUS_SOURCES: 'nmp' }, /CENSUS_SOURCES/],
  [{ CENSUS_SYNC_INTERVAL_MINUTES: '5' }, /needs the source mcp-registry/],
])('%j stops the start', async (env, message) => {
  await expect(startTestServer(env)).rejects.toMatchObject({
    code: 'invalid_setting',
    message: expect.stringMatching(message),
  });
});

test('every setting is in the manual', () => {
  const manual = readFileSync(join(import.meta.dirname, '../../../docs/deployment.md'), 'utf8');
  expect(Object.keys(SETTINGS).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('of two replicas only one syncs, and again only when it is due', async () => {
  using box = createSandbox();
  const upstreams = await startUpstreams();
  await using _ = { [Symbol.asyncDispose]: upstreams.close };
  upstreams.registry.publish('example.new/server', { url: 'https://new.example/mcp' });
  let later = 0;
  const env = { ...upstreams.env, CENSUS_HOME: box.censusHome, CENSUS_SYNC_INTERVAL_MINUTES: '60' };
  const start = () => startTestServer(env, () => Date.now() + later);
  const replicas = await Promise.all([start(), start()]);
  await using one = replicas[0];
  await using two = replicas[1];

  await eventually(async () =>
    expect(await one.services.store.getState('schedule.lastSync')).toMatchObject({ ok: true }),
  );
  expect([...one.logs, ...two.logs].filter((line) => line.includes('"synced"'))).toHaveLength(1);
  expect((await two.get('/v1/stamp?name=example.new/server')).status).toBe(200);

  const round = async () =>
    (
      await Promise.all(replicas.map(({ services }) => syncIfDue(services, new AbortController().signal)))
    ).sort();
  expect(await round()).toEqual([false, false]);
  later = 61 * 60_000;
  expect(await round()).toEqual([false, true]);

  // A replica that dies while it syncs leaves its lease behind.
  later *= 2;
  await one.services.store.acquireLease({
    name: 'sync',
    holder: 'dead',
    now: Date.now() + later,
    ttlMs: 60_000,
  });
  expect(await round()).toEqual([false, false]);
  later += 61_000;
  expect(await round()).toEqual([false, true]);
});

test('on SIGTERM it finishes the request in hand, then exits with 0', async () => {
  using box = createSandbox();
  await using server = await spawnServer(box.env);
  const sending = request(`${server.url}/v1/audit`, { method: 'POST', headers: { expect: '100-continue' } });
  sending.flushHeaders();
  await once(sending, 'continue');
  const exit = server.stop('SIGTERM');
  await eventually(() => expect(server.logs.at(-1).msg).toBe('stopping'));
  const [response] = await once(sending.end(JSON.stringify(configOf(1))), 'response');
  expect([response.resume().statusCode, await exit, server.logs.at(-1).msg]).toEqual([200, 0, 'stopped']);
});

test('the program manages keys, imports records, and explains a bad start', async () => {
  using box = createSandbox({
    'records.jsonl': JSON.stringify(registryRecord('example.new/server', { npm: 'new-mcp' })),
  });
  const run = (line: string, env = {}) => runServer(line.split(' '), { ...box.env, ...env });
  const { stdout } = await run('keys create --credits 5 --label ci');
  expect(stdout).toMatch(/^census_\w+\n$/);
  const [key, id] = [stdout.trim(), stdout.split('_')[1]];
  expect((await run(`keys top-up ${key} --credits 2`)).code).toBe(0);
  expect((await run(`keys revoke ${id}`)).code).toBe(0);

  const [list, ledger, imported, ...refused] = await Promise.all([
    run('keys list'),
    run(`keys ledger ${id} --format json`),
    run(`import ${join(box.project, 'records.jsonl')}`),
    run('keys create'),
    run('keys revoke nobody'),
    run('serve', { PORT: '-1' }),
  ]);
  expect(list.stdout).toMatch(new RegExp(`^${id} +7 +[\\d-]{10} +[\\d-]{10} +ci +member +- +-$`, 'm'));
  expect(JSON.parse(ledger.stdout)).toMatchObject([
    { kind: 'top_up', amount: 2 },
    { kind: 'grant', amount: 5 },
  ]);
  expect(imported.stdout).toMatch(/^Imported 1 /);
  for (const ran of refused)
    expect(ran).toMatchObject({
      code: 3,
      stdout: '',
      stderr: expect.stringMatching(/^census-server: .*\n$/),
    });
});
