import { toolsDigest } from '@census/drift';
import { startFacilitator } from '@census/testkit/facilitator';
import { afterAll, describe, expect, test } from 'vitest';
import { driftRequest } from './support/drift.ts';
import { CATALOGS, HOSTILE, lookupPath, NOTES, startSite } from './support/pages.ts';
import { startTestServer } from './support/server.ts';

const site = await startSite();
afterAll(site.close);

const launches = (name) => ({ entries: [{ name, command: 'npx', args: ['@acme/notes'] }] });
const [from, to] = CATALOGS.map((tools) => toolsDigest(tools));
const changePath = (name) => `/changes?${new URLSearchParams({ name, from, to })}`;

async function read(path, on = site, headers = {}) {
  const response = await on.get(path, headers);
  const html = await response.text();
  return {
    status: response.status,
    headers: response.headers,
    html,
    text: html.replace(/<[^>]+>/g, ' ').replace(/ +/g, ' '),
  };
}

function signIn(on, fields, headers = {}) {
  return fetch(`${on.url}/account`, {
    method: 'POST',
    body: new URLSearchParams(fields),
    headers,
    redirect: 'manual',
  });
}

describe('look-up', () => {
  test("an audit's lookup_url opens the page of what it judged", async () => {
    const { entries } = await (await site.post('/v1/audit', launches('a'), await site.key())).json();
    const { status, html, headers } = await read(entries[0].lookup_url.replace(site.url, ''));
    expect([status, /<title>(.*?)</.exec(html)[1]]).toEqual([200, 'npm:@acme/notes: PASS · Census']);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  });

  test.each([
    ['https://mcp.acme.example/notes', 200, 'PASS'],
    ['npm:@acme/notes', 200, 'current version only'],
    ['https://mcp.acme.example/other', 200, 'No listing has this URL'],
    ['npm:@acme/notes@1.2.0', 200, 'this version only'],
    [`${NOTES}@0.9.0`, 200, 'GHSA-old0-0000-0000'],
    ['evil-mcp@1.2.0', 200, 'Do not run this server'],
    ['npx -y evil-mcp --port 80', 200, 'Do not run this server'],
    ['https://www.npmjs.com/package/evil-mcp', 200, 'Do not run this server'],
    ['https://github.com/Acme/team-notes/tree/main', 200, 'Search and edit the notes'],
    ['npm:twin-mcp', 200, '2 listings fit equally well'],
    ['npm:nobody-has-this', 200, 'name_not_published'],
    ['zzzqqq', 404, 'says nothing of its safety'],
    ['x '.repeat(1100), 400, 'A search must be at most 2048 characters'],
  ])('case %#', async (q, status, text) => {
    expect(await read(lookupPath(q))).toMatchObject({ status, text: expect.stringContaining(text) });
  });

  test('a secret in a URL is neither shown nor logged', async () => {
    const secret = 'Zq8vLw3Kp7Rt2Xn5Ym9Bc4Hd';
    const { html } = await read(lookupPath(`https://other.example/mcp?key=${secret}`));
    expect(html).toContain('https://other.example/mcp');
    expect(html + site.logs.join()).not.toContain(secret);
  });

  test("a change of tools shows only under its own server's name", async () => {
    expect((await read(changePath(NOTES))).status).toBe(200);
    expect((await read(changePath('example.a/twin'))).status).toBe(404);
  });

  test.each([
    [NOTES, 200, 'PASS'],
    ['npm:evil-mcp', 200, 'BLOCK'],
    ['<nobody>', 404, 'not listed'],
  ])('the badge of %s', async (name, status, word) => {
    const badge = await read(`/badge.svg?${new URLSearchParams({ name })}`);
    expect([badge.status, badge.text.trim()]).toEqual([status, `census ${word}`]);
    expect(badge.headers.get('content-type')).toContain('image/svg+xml');
  });
});

test('permalinks, account_url and pricing_url open as the API returns them', async () => {
  const post = async (...request) => (await site.post(...request)).json();
  const { upgrade } = await post('/v1/audit', launches('a'), await site.key(0));
  const pasted = await post('/api/scan', { text: '# Notes', filename: HOSTILE });
  const scanned = await post('/api/scan-package', { ref: 'npm:@acme/notes' });
  for (const url of [upgrade.account_url, upgrade.pricing_url, pasted.permalink, scanned.permalink]) {
    const { status, html } = await read(url.replace(site.url, ''));
    expect([url, status, html.includes('<h1>'), html.includes('<img id=planted')]).toEqual([
      url,
      200,
      true,
      false,
    ]);
  }
});

test.each([
  ['official github', 'io.github.github/github-mcp-server'],
  ['notion api', 'notion'],
  ['https://github.com/microsoft/playwright-mcp', 'io.github.microsoft/playwright-mcp'],
  ['npx -y @playwright/mcp@latest --headless', 'io.github.microsoft/playwright-mcp'],
  ['github.com/acme/team-notes', NOTES],
])('a search for %s finds %s first', async (q, name) => {
  const { servers } = await (await site.get(`/v1/search?${new URLSearchParams({ q })}`)).json();
  expect(servers[0].name).toContain(name);
});

test.each(['npm:@acme/notes@0.9.0', `${NOTES}@0.9.0`, 'npx -y @acme/notes@0.9.0'])(
  'a search for %s judges that version',
  async (q) => {
    expect((await read(`/search?${new URLSearchParams({ q })}`)).html).toContain('@0.9.0: REVIEW · Census');
  },
);

test("a package's page names its maintainers and who published the release", async () => {
  const by = { _npmUser: { name: 'release-bot' }, maintainers: [{ name: 'acme-one' }, { name: 'acme-two' }] };
  site.upstreams.npm.publish('signed-mcp', '1.0.0', by);
  expect((await read(lookupPath('npm:signed-mcp'))).text).toMatch(
    /on npm by acme-one, acme-two.*1\.0\.0 was published by release-bot/,
  );
});

test('search results say who publishes a server, and whether the official registry verified that', async () => {
  expect((await read('/search?q=playwright')).text).toContain('by microsoft on GitHub (account verified)');
  expect((await read('/search?q=team+notes')).text).toMatch(/by acme\.example · hosted/);
});

test('an unknown path is a page for a browser, and JSON for a program', async () => {
  const page = await read('/nothing', site, { accept: 'text/html,*/*;q=0.8' });
  expect(page).toMatchObject({ status: 404, text: expect.stringContaining('no page at this address') });
  expect((await (await site.get('/nothing')).json()).error).toBe('not_found');
});

describe('meters', () => {
  test('pages and the API draw on the same allowances', async () => {
    await using server = await startTestServer({
      CENSUS_READS_PER_MINUTE: '1',
      CENSUS_DRIFTS_PER_MINUTE: '1',
    });
    expect((await server.post('/results/audit', launches('a'))).status).toBe(200);
    expect((await server.post('/v1/audit', launches('b'))).status).toBe(429);
    expect((await server.post('/results/drift', driftRequest())).status).toBe(200);
    expect((await server.post('/api/mcp-drift', driftRequest())).status).toBe(429);

    await server.get('/v1/search?q=a');
    const refused = await read('/search?q=kept', server);
    expect([refused.status, refused.headers.has('retry-after')]).toEqual([429, true]);
    expect(refused.html).toMatch(/value="kept".*role="alert">Too many requests/);
  });

  test('an audit of no entries, and the example of the reference, spend nothing', async () => {
    await using server = await startTestServer();
    const meterOf = async (body, key?) => (await (await server.post('/v1/audit', body, key)).json()).meter;
    expect(await meterOf({ entries: [] }, await server.key(1))).toMatchObject({
      charged: 0,
      credits_remaining: 1,
    });
    expect(await meterOf({ entries: [] })).toMatchObject({ used: 0 });
    const example = /<pre>curl &#39;(.*?)&#39;/.exec((await read('/docs', server)).html)[1];
    expect((await fetch(example)).status).toBe(200);
    expect(await meterOf(launches('a'))).toMatchObject({ used: 1 });
    const { message } = await (await server.post('/v1/audit', launches('b'))).json();
    expect(message).toContain('`census audit` has no limit');
  });

  test('the form is no way around the price of a drift verdict', async () => {
    const facilitator = await startFacilitator();
    await using server = await startTestServer({
      CENSUS_X402_PAY_TO: `0x${'11'.repeat(20)}`,
      CENSUS_X402_NETWORK: facilitator.network,
      CENSUS_X402_FACILITATOR_URL: facilitator.url,
    });
    expect((await server.post('/results/drift', driftRequest())).status).toBe(402);
    expect((await read('/?check=drift', server)).text).toContain('charges $0.02');
    await facilitator.close();
  });

  test("pricing shows this deployment's limits, or that it has none", async () => {
    await using server = await startTestServer({
      CENSUS_KEYLESS_MAX_ENTRIES: '7',
      CENSUS_PACKAGE_SCANS_PER_HOUR: '3',
    });
    expect((await read('/pricing', server)).text).toMatch(
      /Servers in a config 7 100.*package Free 3 new ones/,
    );
    await using open = await startTestServer({ CENSUS_METER: 'off' });
    const { text } = await read('/pricing', open);
    expect(text).toMatch(/limits no rates.*No key is needed.*Servers in a config 100 100/);
    expect(text.match(/credit/g)).toHaveLength(1);
  });

  test('CENSUS_REQUIRE_KEY closes every page that has data', async () => {
    await using closed = await startSite({ CENSUS_REQUIRE_KEY: '1' });
    const reads = [
      lookupPath(NOTES),
      '/search?q=notes',
      changePath(NOTES),
      `/badge.svg?name=${NOTES}`,
      '/scan/x',
      '/package/x',
    ];
    for (const path of reads) expect([path, (await closed.get(path)).status]).toEqual([path, 401]);
    for (const path of ['/results/audit', '/results/drift', '/account/key'])
      expect([path, (await closed.post(path, launches('a'))).status]).toEqual([path, 401]);
    for (const path of ['/', '/account', '/pricing', '/docs'])
      expect((await closed.get(path)).status).toBe(200);
  });
});

describe('the key in a cookie', () => {
  test('cannot be spent or set by another site', async () => {
    const key = (await site.key(5))['x-api-key'];
    const cookie = `census_key=${key}`;
    const origin = 'https://evil.example';
    const modeFrom = async (headers) =>
      (await (await site.post('/v1/audit', launches('a'), headers)).json()).meter.mode;
    expect(await modeFrom({ cookie, origin })).toBe('keyless');
    expect(await modeFrom({ cookie, origin: site.url })).not.toBe('keyless');
    expect((await site.post('/results/audit', launches('a'), { cookie, origin })).status).toBe(403);
    const forged = await signIn(site, { key }, { origin });
    expect([forged.status, forged.headers.get('set-cookie')]).toEqual([403, null]);
  });

  test.each(['//evil.example', '/\\evil.example', 'https://evil.example', '/a\r\nb: c'])(
    'never leads on to %j',
    async (next) => {
      const response = await signIn(site, { key: (await site.key())['x-api-key'], next });
      expect(response.headers.get('location')).toBe('/account');
    },
  );

  test('is dropped once it no longer works, and a public page still opens', async () => {
    const { status, headers } = await read('/search?q=a', site, { cookie: 'census_key=census_gone' });
    expect([status, headers.get('set-cookie')]).toEqual([200, expect.stringContaining('Max-Age=0')]);
  });

  test('is for HTTPS only behind an HTTPS proxy, whose path every link keeps', async () => {
    await using server = await startTestServer({ CENSUS_PUBLIC_URL: 'https://tools.example/census' });
    const { headers } = await signIn(server, { key: (await server.key())['x-api-key'] });
    expect(headers.get('set-cookie')).toMatch(/^__Host-census_key=.*HttpOnly; Secure; SameSite=Lax/);
    expect(headers.get('location')).toBe('/census/account');
    const { html } = await read('/', server);
    const addresses = [...html.matchAll(/ (?:href|src|action|data-endpoint)="([^#"]+)"/g)].map(
      (match) => match[1],
    );
    expect(addresses.length).toBeGreaterThan(10);
    expect(addresses.filter((address) => !address.startsWith('/census/'))).toEqual([]);
  });
});

test('the reference shows every route and schema of /openapi.json', async () => {
  const { paths, components } = await (await site.get('/openapi.json')).json();
  const { html } = await read('/docs');
  for (const path of Object.keys(paths)) expect(html).toContain(` ${path}</code>`);
  for (const name of Object.keys(components.schemas)) expect(html).toContain(`id="schema-${name}"`);
});
