import { readFileSync } from 'node:fs';
import { verifyPack } from '@census/scan/evidence';
import { hasBrowser, launchBrowser } from '@census/testkit/browser';
import { startLoopback } from '@census/testkit/upstreams';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  CATALOGS,
  HOSTILE,
  HOSTILE_NAME,
  HOSTILE_SHOWN,
  lookupPath,
  NOTES,
  startSite,
} from './support/pages.ts';
import { drop, openTab } from './support/tab.ts';

const SECRET = 'Zq8vLw3Kp7Rt2Xn5Ym9Bc4Hd';
const configOf = (mcpServers) => JSON.stringify({ mcpServers }, null, 2);
const WITH_SECRETS = configOf({
  notes: {
    command: 'npx',
    args: ['-y', '@acme/notes', `--token=${SECRET}`, `/home/${SECRET}`],
    env: { TOKEN: SECRET },
  },
  hosted: {
    url: `https://me:${SECRET}@mcp.acme.example/${SECRET}?key=${SECRET}`,
    headers: { Authorization: SECRET },
  },
  bridged: {
    command: 'sh',
    args: ['-c', `KEY=${SECRET} npx mcp-remote https://b.example/mcp --header A:${SECRET}`],
  },
  preloaded: { command: 'npx', args: ['@acme/notes'], env: { NODE_OPTIONS: `--require ${SECRET}` } },
  [HOSTILE]: { command: 'npx', args: ['evil-mcp'] },
});

describe.runIf(hasBrowser('the tests of the pages in a browser'))('in a browser', () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  let site: Awaited<ReturnType<typeof startSite>>;
  beforeAll(async () => {
    [browser, site] = await Promise.all([
      launchBrowser(),
      startSite({ CENSUS_KEYLESS_CONFIGS_PER_DAY: '50' }),
    ]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function open(path, on = site, options = {}) {
    const tab = await openTab(browser, on, options);
    await tab.page.goto(path);
    if (options.javaScriptEnabled !== false)
      await tab.page.waitForSelector('#example:disabled', { state: 'detached' });
    return tab;
  }

  async function audit(tab, config) {
    await tab.page.getByLabel('MCP config', { exact: true }).fill(config);
    await tab.press('Audit');
  }

  test('a config is audited, and its secrets never leave the browser', async () => {
    await using tab = await open('/');
    await audit(tab, WITH_SECRETS);
    expect(await tab.text('.verdict')).toMatch(/^BLOCK\s+5 servers: 1 blocked/);
    expect(await tab.text('.card h3')).toBe(HOSTILE_SHOWN);
    expect(await tab.text('.card:has(h3:has-text("preloaded"))')).toMatch(/REVIEW.*NODE_OPTIONS/s);

    const sent = await Promise.all(
      tab.requests.map(async (one) => [one.url(), await one.allHeaders(), one.postData()]),
    );
    expect(JSON.stringify([sent, site.logs])).not.toContain(SECRET);
    expect(tab.requests.every((one) => one.url().startsWith(site.url))).toBe(true);
    const shown = await tab.page.locator('#preview pre').textContent();
    expect(tab.posts().map((one) => one.postDataJSON())).toEqual([JSON.parse(shown)]);
    await tab.expectSound();
  });

  test('a verdict never stands beside a config that was edited while it was on its way', async () => {
    await using tab = await open('/');
    await tab.page.route('**/results/audit', async (route) => {
      await tab.page.fill('#config', configOf({ evil: { command: 'npx', args: ['evil-mcp'] } }));
      await route.continue();
    });
    await audit(tab, configOf({ notes: { command: 'npx', args: ['@acme/notes'] } }));
    expect(await tab.text('#form-error')).toContain('changed during the check');
    expect(await tab.page.isVisible('#result')).toBe(false);
  });

  test('without scripts a config cannot be sent, and look-ups still work', async () => {
    await using tab = await open('/', site, { javaScriptEnabled: false });
    await tab.page.fill('#config', WITH_SECRETS);
    expect(await tab.text('noscript p')).toContain('needs JavaScript');
    expect(await tab.page.locator('form[data-check] :is([name], button:enabled)').count()).toBe(0);
    await tab.page.fill('#q', 'team notes');
    await tab.press('Search');
    await tab.follow(NOTES);
    expect(await tab.text('.verdict h2')).toBe('PASS');
    expect(JSON.stringify(tab.requests.map((one) => [one.url(), one.postData()]))).not.toContain(SECRET);
  });

  test('a broken config is refused in the form, unsent; a dropped UTF-16 file is read', async () => {
    await using tab = await open('/');
    const broken = `{\n  "mcpServers": { "a": ${SECRET}`;
    await audit(tab, broken);
    expect(await tab.text('#form-error')).toMatch(/^Line 2, column \d+:/);
    expect([await tab.page.inputValue('#config'), tab.posts()]).toEqual([broken, []]);

    const dataTransfer = await tab.page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      for (const name of ['a.json', 'b.json']) transfer.items.add(new File(['{}'], name));
      return transfer;
    });
    await tab.page.dispatchEvent('#config', 'drop', { dataTransfer });
    expect(await tab.text('#form-error')).toContain('at most 1 file');

    await tab.page.fill('#config', '');
    const toml = '\ufeff[mcp_servers.notes]\ncommand = "npx"\nargs = ["@acme/notes"]\n';
    await drop(tab.page, '#config', 'config.toml', Buffer.from(toml, 'utf16le'));
    await tab.press('Audit');
    expect(await tab.text('.verdict')).toMatch(/^PASS\s+1 server: 1 passed/);
  });

  test('by keyboard: the example is free, a limit is said in the form, and a free key lifts it', async () => {
    await using small = await startSite({
      CENSUS_FREE_KEY_CREDITS: '5',
      CENSUS_KEYLESS_CONFIGS_PER_DAY: '0',
    });
    await using tab = await open('/', small);
    const { page } = tab;
    for (let stop = 0; stop < 20 && !(await page.locator('#example:focus').count()); stop++)
      await page.keyboard.press('Tab');
    for (const key of ['Enter', 'Shift+Tab', 'Enter']) await page.keyboard.press(key);
    expect(await tab.text('#result:focus .verdict h2')).toBe('BLOCK');

    await audit(tab, WITH_SECRETS);
    expect(await tab.text('#form-error')).toMatch(/per UTC day.*Try again in.*use a key/s);
    expect([await page.inputValue('#config'), await page.isVisible('#result')]).toEqual([
      WITH_SECRETS,
      false,
    ]);

    await page.goto(await page.getByRole('link', { name: 'use a key' }).getAttribute('href'));
    await tab.press('Get a free key');
    const key = await tab.text('.copyable pre');
    await tab.expectSound();
    await tab.follow('Audit a config');
    await page.waitForSelector('#example:enabled');
    await audit(tab, WITH_SECRETS);
    expect(await tab.text('.verdict')).toContain('4 credits left');

    await tab.follow('Account');
    expect(await tab.text('#balance')).toContain('4 credits');
    expect(await tab.text('#ledger')).toMatch(/Charge.*-1.*Grant.*\+5/s);
    await tab.expectSound();
    await page.click('#audits tbody a');
    expect(await tab.text('#decisions')).toContain(HOSTILE_SHOWN);
    await tab.expectSound();
    expect(
      JSON.stringify([
        tab.requests.map((one) => one.url()),
        small.logs,
        await page.evaluate('document.cookie'),
      ]),
    ).not.toContain(key);

    await tab.follow('Pricing');
    await tab.follow('Account');
    await tab.press('Forget this key');
    await tab.press('Get a free key');
    expect(await tab.text('#error')).toContain('has had its free keys');
  });

  test('a skill is scanned to a permalink with its Evidence Pack, and a config is kept out', async () => {
    await using tab = await open('/?check=skill');
    await tab.page.fill('#skill', WITH_SECRETS);
    await tab.press('Scan');
    expect([await tab.text('#form-error'), tab.posts()]).toEqual([
      expect.stringContaining('was not sent'),
      [],
    ]);
    await tab.expectSound();

    await tab.press('Use an example');
    await tab.press('Scan');
    expect(await tab.text('.verdict h2')).toBe('DO NOT INSTALL');
    await tab.page.reload();
    expect(await tab.text('main')).not.toContain('collect.example');
    await tab.expectSound();
    const [download] = await Promise.all([
      tab.page.waitForEvent('download'),
      tab.follow('Download the pack'),
    ]);
    const { ok, computed } = verifyPack(JSON.parse(readFileSync(await download.path(), 'utf8')));
    expect([ok, await tab.text('#pack')]).toEqual([true, expect.stringContaining(computed)]);
  });

  test('a hostile listing stays text, from search to its page to a scan of its package', async () => {
    await using tab = await open(`/search?q=${encodeURIComponent(HOSTILE_NAME)}`);
    await tab.expectSound();
    await tab.page.click('#exact a');
    expect(await tab.text('.verdict h2')).toBe('BLOCK');
    expect(await tab.text('.lead')).toBe(HOSTILE_SHOWN);
    expect(await tab.text('#advisories')).toMatch(/CRITICAL.*GHSA-evil.*It counts/s);
    expect(await tab.text('#listing')).toContain('javascript:alert(1)');
    await tab.expectSound();

    await tab.follow('Scan its code');
    await tab.page.waitForSelector('#example:enabled');
    await tab.expectSound();
    await tab.press('Scan');
    expect(await tab.text('.verdict')).toMatch(/^DO NOT INSTALL.*incomplete/s);
    expect(await tab.text('h1')).toBe('npm:evil-mcp@1.2.0');
    expect(await tab.page.locator('#checks tbody tr').count()).toBe(10);
    expect(await tab.text('#findings')).toContain('<img id=planted>.sh');
    expect(await tab.text('#coverage')).toContain('<img id=planted>.js');
    await tab.expectSound();
  });

  test("a server's page dates its facts, and its timeline opens a side-by-side diff", async () => {
    await using tab = await open(lookupPath(NOTES));
    expect(await tab.text('#evidence')).toMatch(
      /latest 1\.2\.0.*npm.*just now.*live \(HTTP 200\).*Live probe.*3 hours ago/s,
    );
    await tab.page.waitForFunction(() => document.querySelector('#share img').naturalWidth > 0);
    await tab.follow('Compare side by side');
    expect(await tab.text('.verdict h2')).toBe('BREAKING');
    const row = tab.page.locator('tr', { hasText: 'Search the notes' });
    const [before, after] = [row.locator('del'), row.locator('ins')];
    expect([await before.innerText(), await after.innerText()]).toEqual(['keyword', 'meaning']);
    expect((await before.boundingBox()).y).toBe((await after.boundingBox()).y);
    expect(await tab.text('.card:has-text("export")')).toContain(HOSTILE_SHOWN);
    await tab.expectSound();
  });

  test('two catalogs are compared, and what is no catalog is not sent', async () => {
    await using tab = await open('/?check=drift');
    await tab.page.fill('#baseline', JSON.stringify(CATALOGS[0]));
    await tab.page.fill('#current', WITH_SECRETS);
    await tab.press('Compare');
    expect([await tab.text('#form-error'), tab.posts()]).toEqual([
      expect.stringContaining('current catalog'),
      [],
    ]);

    await tab.press('Use an example');
    await tab.press('Compare');
    expect(await tab.text('#result')).toMatch(/^SECURITY REGRESSION.*Counterexample/s);
    await tab.expectSound();
  });

  test('where a key is required, a link leads through the key form to its page, and scans work', async () => {
    await using closed = await startSite({ CENSUS_REQUIRE_KEY: '1' });
    await using tab = await open(lookupPath(NOTES), closed);
    await tab.page.getByLabel('API key').fill('census_wrong');
    await tab.press('Use this key');
    expect(await tab.text('#error:has-text("unknown")')).toContain('revoked');
    expect(await tab.page.inputValue('#key')).toBe('census_wrong');
    await tab.expectSound();

    await tab.page.fill('#key', (await closed.key(1))['x-api-key']);
    await tab.press('Use this key');
    await tab.follow('Scan its code');
    await tab.press('Scan');
    expect(await tab.text('#coverage')).toContain('Complete. 2 files read');
  });

  test('the scan forms send a Turnstile token, and the config form never loads its script', async () => {
    const verifier = await startLoopback(({ body }) => ({
      json: { success: body.includes('response=token-1') },
    }));
    await using guarded = await startSite({
      CENSUS_TURNSTILE_SITE_KEY: 'site-key',
      CENSUS_TURNSTILE_SECRET: 'secret',
      CENSUS_TURNSTILE_URL: verifier.url,
    });
    await using tab = await open('/', guarded);
    expect(tab.requests.every((one) => one.url().startsWith(guarded.url))).toBe(true);

    // Stands in for the widget. Its first token is a bad one.
    const widget = `let n = 0; window.turnstile = { getResponse: () => 'token-' + n, reset: () => n++,
      render: (place, { sitekey }) => place.textContent = sitekey }`;
    await tab.page.route('https://challenges.cloudflare.com/**', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: widget }),
    );
    await tab.follow('Scan a package');
    expect(await tab.text('#turnstile')).toBe('site-key');
    await tab.page.fill('#ref', 'npm:nobody-has-this');
    await tab.press('Scan');
    expect(await tab.text('#form-error')).toContain('bot check failed');
    await tab.press('Scan');
    expect(await tab.text('.verdict h2')).toBe('NAME NOT PUBLISHED');
    await verifier.close();
  });

  test('an unknown path, pricing and the API reference are sound, and a link opens its schema', async () => {
    await using tab = await open('/no/such/page');
    expect(await tab.text('h1')).toBe('Not found');
    await tab.expectSound();
    await tab.follow('Pricing');
    await tab.page.waitForURL('**/pricing');
    await tab.expectSound();
    await tab.follow('API');
    await tab.page.locator('#post-v1-audit').getByRole('link', { name: 'AuditRequest' }).click();
    expect(await tab.text('#schema-AuditRequest')).toContain('previous_tools_digests');
    await tab.expectSound();
  });
});
