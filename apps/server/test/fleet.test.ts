import { gunzipSync } from 'node:zlib';
import { createTestDatabase, hasPostgres } from '@census/testkit/postgres';
import { startHosted } from '@census/testkit/upstreams';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { hostedServer, npmServer, reportOf, startTeam } from './support/fleet.ts';

const DAY = 86_400_000;
const OLD = npmServer('notes-mcp', ['express@5.0.0', 'qs@6.13.0']);
const NEW = npmServer('notes-mcp', ['express@5.0.0', 'qs@6.14.1']);
const WIKI = npmServer('wiki-mcp', ['qs@6.13.0']);

describe.each(hasPostgres('the fleet') ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('on %s', (kind) => {
  let database: Awaited<ReturnType<typeof createTestDatabase>> | undefined;
  beforeAll(async () => {
    database = kind === 'PostgreSQL' ? await createTestDatabase() : undefined;
  });
  afterAll(() => database?.drop());

  async function team(env = {}) {
    await database?.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    return startTeam({ DATABASE_URL: database?.url ?? '', ...env });
  }

  test('it says who runs a package, a server, a host or a decision', async () => {
    await using t = await team();
    const pypi = { ecosystem: 'pypi', name: 'Acme_Charts', version: '2.0rc1', parent: null };
    await t.report('a', [OLD, hostedServer('https://MCP.wiki.example:8443/mcp?key=s3cr3t')]);
    await t.report('b', [
      NEW,
      npmServer('charts', [], { kind: 'pypi', target: 'Acme_Charts', packages: [pypi] }),
    ]);
    await t.report('c', [WIKI, npmServer('vague-mcp', [], { version: null, packages: [], complete: false })]);
    t.upstreams.osv.advise({ id: 'MAL-2030-1', name: 'wiki-mcp' });
    await t.sync();

    for (const [query, machines] of [
      [{ package: 'npm:qs' }, 'abc'],
      [{ package: 'qs@<6.14.1' }, 'ac'],
      [{ package: 'npm:qs@6.14.1' }, 'b'],
      [{ package: 'npm:q' }, ''],
      [{ package: 'npm:vague-mcp@9' }, 'c'],
      [{ package: 'pypi:acme.charts@>=1,<3' }, 'b'],
      [{ package: 'npm:qs@6.13', server: 'npm:notes-mcp' }, 'a'],
      [{ package: 'npm:qs', machine: 'b' }, 'b'],
      [{ server: 'npm:notes-mcp' }, 'ab'],
      [{ host: 'mcp.wiki.example' }, 'a'],
      [{ decision: 'BLOCK', package: 'npm:qs' }, 'c'],
      [{ decision: 'PASS' }, 'ab'],
      [{ machine: "' OR 1=1 --" }, ''],
    ]) {
      expect((await t.machines(query)).join(''), JSON.stringify(query)).toBe(machines);
    }
    const { uses, incomplete_servers } = await t.reader.inventory({ package: 'npm:qs', machine: 'a' });
    expect(uses[0].matches).toEqual([
      {
        package: 'npm:qs',
        version: '6.13.0',
        via: ['notes-mcp@1.0.0', 'express@5.0.0', 'qs@6.13.0'],
        private: false,
      },
    ]);
    expect(incomplete_servers).toEqual(['npm:vague-mcp']);
    expect(JSON.stringify(await t.reader.inventory())).not.toContain('s3cr3t');
    const summary = await t.reader.inventorySummary();
    expect(summary.machine_count).toBe(3);
    expect(summary.servers).toContainEqual({
      server: 'npm:notes-mcp',
      decision: 'PASS',
      machines: 2,
      uses: 2,
      locked: 0,
      guarded: 0,
    });
    expect((await t.get('/v1/account', t.keys.member).then((one) => one.json())).credits).toBe(0);
  });

  test('pages hold each use once, however many trees there are', async () => {
    await using t = await team();
    const servers = Array.from({ length: 140 }, (_, n) =>
      npmServer('notes-mcp', [`qs@6.0.${n % 3}`, `own@1.0.${n}`]),
    );
    await t.report('a', servers);
    await t.report('b', servers);
    for (const query of [{}, { package: 'npm:qs' }, { server: 'npm:notes-mcp' }]) {
      const pages = [await t.reader.inventory({ ...query, limit: 93 })];
      while (pages.at(-1).next)
        pages.push(await t.reader.inventory({ ...query, limit: 93, after: pages.at(-1).next }));
      expect(pages.map(({ uses }) => uses.length)).toEqual([93, 93, 93, 1]);
      expect(await t.machines({ ...query, limit: 1000 })).toHaveLength(280);
    }
  });

  test('a report replaces the last one of its key, machine and project, and silent machines age out', async () => {
    await using t = await team();
    await t.report('a', [OLD, WIKI]);
    await t.report('a', [OLD], 'other');
    await t.clientOf(await t.key()).sendInventory(reportOf('a', []));
    t.clock.ahead = 20 * DAY;
    await t.report('a', [NEW, WIKI]);
    await t.member.sendInventory({
      machine: 'a',
      projects: [{ id: 'app', name: 'app', partial: true, servers: [] }],
    });
    const ages = async () =>
      (await t.reader.inventory()).uses.map(
        ({ project, alias, first_seen, last_seen }) =>
          `${project} ${alias} ${Math.round((Date.parse(last_seen) - Date.parse(first_seen)) / DAY)}`,
      );
    expect(await ages()).toEqual(['app notes-mcp 0', 'app wiki-mcp 20', 'other notes-mcp 0']);
    t.clock.ahead = 31 * DAY;
    expect(await ages()).toEqual(['app notes-mcp 0', 'app wiki-mcp 20']);

    t.clock.ahead = 51 * DAY;
    await t.sync();
    const { fleet } = t.services.store;
    expect([await fleet.packages(), await fleet.servers()]).toEqual([[], []]);
    expect((await t.reader.inventorySummary()).machine_count).toBe(0);
  });

  test('one record is one alert, however many servers have the package, and only a change alerts', async () => {
    await using t = await team();
    for (const [machine, servers] of [
      ['<!channel>', [OLD]],
      ['b', [NEW]],
      ['c', [WIKI, NEW]],
    ])
      await t.report(machine, servers);
    t.upstreams.osv.fail(400);
    expect(await t.sync()).toEqual([]);
    t.upstreams.osv.recover();
    expect(await t.sync()).toEqual([]);

    t.upstreams.osv.advise({ id: 'GHSA-crit-0000-0000', name: 'express', severity: 'CRITICAL' });
    await t.sync();
    t.upstreams.osv.advise({ id: 'MAL-2030-1', name: 'qs', versions: ['6.13.0'] });
    await t.sync();
    await t.report('d', [npmServer('wiki-mcp', ['other@1.0.0', 'qs@6.13.0'])]);
    const alerts = await t.sync();
    expect(
      alerts.map(({ type, data }) => [type, data.subject, ...data.affected.map(({ machine }) => machine)]),
    ).toEqual([
      ['fleet.review', 'npm:express', '<!channel>', 'b', 'c'],
      ['fleet.block', 'npm:qs', '<!channel>', 'c'],
    ]);
    expect(alerts[1].text).toMatch(
      /^Census: BLOCK on 2 machines\. qs 6.13.0 .*MAL-2030-1.*`&lt;!channel&gt;`, `c`/s,
    );
    await vi.waitFor(() => expect(t.receiver.events()).toEqual(alerts), 20_000);
    expect(await t.services.fleet.judge()).toMatchObject({ packages: 6, launches: 0 });

    t.upstreams.osv.advise({ id: 'MAL-2030-1', name: 'qs', versions: ['6.13.0', '6.14.1'] });
    expect((await t.sync()).slice(2)).toMatchObject([
      { data: { affected: [{ machine: 'b' }, { machine: 'c' }] } },
    ]);
  });
});

test('a receiver that is down loses nothing, and sees one id', async () => {
  await using t = await startTeam();
  t.upstreams.osv.advise({ id: 'MAL-2030-1', name: 'qs' });
  t.receiver.fail(503);
  await t.report('a', [OLD]);
  const [alert] = await t.sync();
  const delivery = async () => (await t.reader.inventorySummary()).alerts[0].delivery;
  await vi.waitFor(() => expect(t.logs.join()).toContain('tried again'), 20_000);
  expect(await delivery()).toBe('waiting');
  t.receiver.recover();
  t.clock.ahead = 60_000;
  await vi.waitFor(async () => expect(await delivery()).toBe('delivered'), 20_000);
  expect(new Set(t.receiver.requests.map(({ headers }) => headers['webhook-id']))).toEqual(
    new Set([alert.data.id]),
  );
  expect(t.logs.join()).not.toContain('T0KEN');
});

test("a change in a hosted server's tools alerts, and a URL that no registry lists is never called", async () => {
  const tool = (name) => ({ name, inputSchema: { type: 'object' } });
  const [listed, unlisted] = await Promise.all([startHosted([tool('find')]), startHosted()]);
  await using _ = { [Symbol.asyncDispose]: () => Promise.all([listed.close(), unlisted.close()]) };
  await using t = await startTeam({ CENSUS_SOURCES: 'probe', CENSUS_PROBE_LOOPBACK: '1' });
  const row = {
    name: 'com.acme/wiki',
    origin: 'registry',
    status: 'active',
    packages: [],
    address: null,
    seenAt: Date.now(),
  };
  await t.services.store.write({ rows: [{ ...row, remotes: [{ url: listed.endpoint }] }] });
  await t.report('a', [hostedServer(listed.endpoint)]);
  await t.report('b', [hostedServer(unlisted.endpoint)]);
  const changes = async () => (await t.sync()).filter(({ type }) => type === 'fleet.tools_changed');
  expect(await changes()).toEqual([]);
  listed.tools = [tool('find'), tool('erase')];
  await changes();
  expect(await changes()).toMatchObject([{ data: { affected: [{ machine: 'a' }] } }]);
  expect(unlisted.requests).toEqual([]);
});

test('private names reach no upstream, snapshot or public page', async () => {
  await using t = await startTeam();
  const hidden = (server, from) => ({
    ...server,
    packages: server.packages.map((one, n) => (n >= from ? { ...one, private: true } : one)),
  });
  await t.report('secret-laptop', [
    hidden(npmServer('@secret/tool', ['secret-lib@1.0.0'], { private: true }), 0),
    hidden(npmServer('notes-mcp', ['qs@6.13.0', 'secret-plugin@1.0.0']), 2),
    hostedServer('https://mcp.secret.example/mcp', { private: true }),
  ]);
  await t.sync();
  const { npm, osv } = t.upstreams;
  const seen = [
    JSON.stringify([npm.requests, osv.requests]),
    String(gunzipSync(await (await t.get('/v1/snapshot')).arrayBuffer())),
    JSON.stringify((await t.reader.search('secret')).servers),
  ];
  expect(seen[0]).toContain('qs');
  expect(seen.join()).not.toContain('secret');
  expect((await t.reader.inventory({ package: 'npm:secret-lib' })).uses).toMatchObject([
    { private: true, decision: 'UNKNOWN' },
  ]);
});

test('each role may do only its part, and a bad report is refused whole', async () => {
  await using t = await startTeam({ CENSUS_MAX_REPORT_BYTES: '2000', CENSUS_REPORTS_PER_MINUTE: '8' });
  const visitor = await t.key(5, { role: 'visitor' });
  const outcome = async (answer) => `${(await answer).status} ${(await (await answer).json()).error}`;
  const send = (body, key = t.keys.member) => outcome(t.post('/v1/inventory', body, key));
  const circle = { ...OLD, packages: [{ ...OLD.packages[0], parent: 0 }] };
  expect([
    await send(reportOf('a', [OLD]), {}),
    await send(reportOf('a', [OLD]), visitor),
    await send('{"machine":'),
    await send(reportOf('a\0', [OLD])),
    await send(reportOf('a', [OLD, circle])),
    await send(reportOf('a', [OLD, npmServer('--registry=x')])),
    await send(reportOf('a', Array(20).fill(OLD))),
    await outcome(t.get('/v1/inventory', t.keys.member)),
    await outcome(t.get('/v1/inventory/summary', visitor)),
    await outcome(t.get('/v1/inventory?package=npm:qs@latest', t.keys.reader)),
    await outcome(t.get('/v1/inventory?pakage=npm:qs', t.keys.reader)),
  ]).toEqual([
    '401 api_key_required',
    '403 forbidden',
    '400 invalid_json',
    '400 invalid_report',
    '400 invalid_report',
    '400 invalid_report',
    '413 payload_too_large',
    '403 forbidden',
    '403 forbidden',
    '400 invalid_query',
    '400 invalid_query',
  ]);
  expect(await t.machines()).toEqual([]);
  expect(await Promise.all(Array.from({ length: 9 }, () => send(reportOf('a', []))))).toContain(
    '429 rate_limited',
  );
});

test('odd names in a report stop neither it nor a round', async () => {
  await using t = await startTeam();
  const odd = ['a/../b', '@', 'a@b@c', 'https://[', '${X}', '%00', '*', 'é'.repeat(256), '__proto__'];
  const servers = odd.flatMap((name) => [
    ...['remote', 'npm', 'pypi', 'oci', 'nuget', 'git', 'none'].map((kind) =>
      npmServer('x', [], { kind, target: name, version: name, packages: [] }),
    ),
    npmServer('notes-mcp', [`${name}@1`]),
  ]);
  await t.report('a', [...servers, hostedServer(`https://a.example/${'語'.repeat(2000)}`), WIKI]);
  t.upstreams.osv.advise({ id: 'MAL-2030-1', name: 'qs' });
  expect((await t.sync()).map(({ data }) => data.subject)).toContain('npm:qs');
});

test('the cells of the CSV stay text', async () => {
  await using t = await startTeam();
  await t.report('=cmd|"a",b;@SUM(1)', [{ ...OLD, alias: '\t-1\n' }], '+x');
  const text = await (await t.get('/v1/inventory?format=csv', t.keys.reader)).text();
  expect(text.split('\r\n')[1]).toMatch(/^"'=cmd\|""a"",b;'@SUM\(1\)","'\+x","\\u\{9\}-1\\u\{a\}",/);
});
