import { createClient } from '@census/sdk';
import { hasBrowser, launchBrowser } from '@census/testkit/browser';
import { createTestDatabase, hasPostgres } from '@census/testkit/postgres';
import { createSandbox } from '@census/testkit/programs';
import { startUpstreams } from '@census/testkit/upstreams';
import { expect, test, vi } from 'vitest';
import { npmServer, reportOf, startReceiver } from './support/fleet.ts';
import { HOSTILE, HOSTILE_SHOWN } from './support/pages.ts';
import { runServer, spawnServer } from './support/process.ts';
import { openTab } from './support/tab.ts';

const nameOf = (n: number) => (n === 0 ? HOSTILE : `laptop-${n}`);
const isAffected = (n: number) => n % 7 === 0 || n % 31 === 0;
const serversOf = (n: number) => [
  npmServer('notes-mcp', ['express@5.0.0', n % 7 === 0 ? 'qs@6.13.0' : 'qs@6.14.1'], { locked: n % 2 === 0 }),
  ...(n % 31 === 0 && n % 7 !== 0 ? [npmServer('wiki-mcp', ['qs@6.13.0'])] : []),
];
const patiently = (check: () => unknown) => vi.waitFor(check, { timeout: 40_000, interval: 100 });

/** The fleet's pages, as a reader would go through them. Resolves to the machines that run the malware. */
async function readPages(url: string, key: string): Promise<string[]> {
  const browser = await launchBrowser();
  await using _ = { [Symbol.asyncDispose]: () => browser.close() };
  await using tab = await openTab(browser, { url });
  const { page } = tab;
  await page.goto('/fleet');
  await page.getByLabel('API key').fill(key);
  await tab.press('Use this key');
  expect(await tab.text('#alerts')).toContain('MAL-2030-1');
  await tab.expectSound();

  await page.getByLabel('Package').fill('npm:qs@6.13.0');
  await tab.press('Who runs it?');
  await page.waitForSelector('#uses');
  const listed = await page.locator('#uses td:first-child').allInnerTexts();
  await page.locator('#uses td:first-child a').first().click();
  await page.waitForURL(/fleet\/machine/);
  expect(await tab.text('h1')).toBe(HOSTILE_SHOWN);
  await tab.expectSound();
  for (const path of [
    '/fleet?package=qs@6.13.0',
    '/fleet/server?name=npm:wiki-mcp',
    '/fleet?package=npm:qs@latest',
  ]) {
    await page.goto(path);
    await tab.expectSound();
  }
  expect(await tab.text('#error')).toContain('is no version or range');
  return listed;
}

test.runIf(hasPostgres('two replicas that watch a fleet'))(
  'after a malware record, two replicas send one alert about exactly the affected of 200 machines, though they are killed',
  { timeout: 180_000 },
  async () => {
    await using up = await startUpstreams();
    await using receiver = await startReceiver();
    using box = createSandbox();
    const database = await createTestDatabase();
    await using _ = { [Symbol.asyncDispose]: database.drop };
    for (const name of ['notes-mcp', 'wiki-mcp']) up.npm.publish(name, '1.0.0');
    const env = {
      ...box.env,
      ...up.env,
      ...receiver.env,
      DATABASE_URL: database.url,
      CENSUS_SYNC_INTERVAL_MINUTES: '60',
    };
    const keyFor = async (...flags: string[]) =>
      (await runServer(['keys', 'create', '--unlimited', ...flags], env)).stdout.trim();
    const [member, reader] = await Promise.all([keyFor(), keyFor('--role', 'reader')]);
    const isDone = async (query: string) => expect(await database.query(query)).toHaveLength(1);
    // These stand for the hour until the next sync, and the minute until a dead replica's lease ends.
    const makeSyncDue = () =>
      database.query("DELETE FROM census_state WHERE key = 'schedule.lastSync'; DELETE FROM census_leases");

    await using first = await spawnServer(env);
    await using second = await spawnServer(env);
    const numbers = Array.from({ length: 200 }, (_, n) => n);
    const clients = [first, second].map(({ url }) => createClient({ url, apiKey: member }));
    await Promise.all(numbers.map((n) => clients[n % 2].sendInventory(reportOf(nameOf(n), serversOf(n)))));
    await patiently(() => isDone('SELECT 1 FROM census_fleet_launches HAVING sum(is_new) = 0'));
    await Promise.all([first.stop(), second.stop()]);

    // A replica dies while it judges the fleet.
    up.osv.advise({ id: 'MAL-2030-1', name: 'qs', versions: ['6.13.0'] });
    up.npm.fail('hang');
    const asked = up.npm.requests.length;
    await makeSyncDue();
    await using judging = await spawnServer(env);
    await patiently(() => expect(up.npm.requests.length).toBeGreaterThan(asked));
    await judging.stop();
    up.npm.recover();

    // The next dies while it sends the alert, which the receiver has not confirmed.
    receiver.fail('hang');
    await makeSyncDue();
    await using sending = await spawnServer(env);
    await patiently(() => expect(receiver.requests).toHaveLength(1));
    await sending.stop();
    receiver.recover();

    await makeSyncDue();
    await database.query('UPDATE census_fleet_alerts SET due_at = 0');
    const last = await Promise.all([spawnServer(env), spawnServer(env)]);
    await using _last = { [Symbol.asyncDispose]: () => Promise.all(last.map((one) => one.stop())) };
    await patiently(() => isDone("SELECT 1 FROM census_state WHERE key = 'schedule.lastSync'"));
    await patiently(() => isDone('SELECT 1 FROM census_fleet_alerts WHERE delivered_at IS NOT NULL'));
    await isDone('SELECT 1 FROM census_fleet_alerts');

    const [unconfirmed, alert, ...others] = receiver.events();
    expect([unconfirmed, others]).toEqual([alert, []]);
    const affected = numbers.filter(isAffected).map(nameOf);
    expect(alert.data.affected.map(({ machine }) => machine)).toEqual(affected);

    const cli = await box.census(['inventory', '--fleet', 'npm:qs@6.13.0', '--format', 'json'], {
      env: { CENSUS_URL: last[0].url, CENSUS_API_KEY: reader },
    });
    expect(JSON.parse(cli.stdout).uses.map(({ machine }) => machine)).toEqual(affected);
    if (hasBrowser("the fleet's pages"))
      expect(await readPages(last[1].url, reader)).toEqual(affected.with(0, HOSTILE_SHOWN));
  },
);
