import { createSandbox } from '@census/testkit/programs';
import { startUpstreams, type Upstreams } from '@census/testkit/upstreams';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { HARMFUL, tarball } from '../../../packages/scan/test/packages/archives.ts';
import { startTestServer } from '../../server/test/support/server.ts';

const GOOD = tarball({ 'index.js': 'export {};' });
const running = (...names: string[]) => ({
  mcpServers: Object.fromEntries(names.map((name) => [name, { command: 'npx', args: ['-y', name] }])),
});

let up: Upstreams;
beforeAll(async () => {
  up = await startUpstreams();
  up.npm.publish('harmful', '1.0.0', { tarball: tarball({ 'a.sh': HARMFUL }) });
  up.npm.publish('harmful', '2.0.0', { tarball: GOOD });
});
afterAll(() => up.close());

test('a tampered download counts in audits until a good one is read', async () => {
  const path = '/swapped/-/swapped-1.0.0.tgz';
  up.npm.publish('swapped', '1.0.0', { tarball: GOOD });
  up.npm.serve(path, tarball({ 'other.js': '' }));
  using box = createSandbox({ '.mcp.json': running('swapped@1.0.0') }, up.env);
  async function audit(...args: string[]) {
    const { code, stdout } = await box.census(['audit', '--format', 'text', ...args]);
    return `${code} ${stdout.match(/exit_code=\d|decision=\w+|scan_do_not_install/g)?.join(' ')}`;
  }
  const remembered = '0 exit_code=0 decision=REVIEW scan_do_not_install';
  expect(await audit('--scan')).toBe('1 exit_code=1 decision=REVIEW scan_do_not_install');
  expect(await audit()).toBe(remembered);
  up.npm.fail(404, { path: /swapped-1/ });
  expect(await audit('--scan')).toBe(remembered);
  up.npm.recover();
  up.npm.serve(path, GOOD);
  expect(await audit('--scan')).toBe('0 exit_code=0 decision=PASS');
  expect(await audit()).toBe('0 exit_code=0 decision=PASS');
});

test.each(['locally', 'through a server'])('%s, only the report that runs the version fails', async (how) => {
  await using server = await startTestServer({ ...up.env, CENSUS_METER: 'off' });
  using box = createSandbox(
    { 'a.json': running('harmful@1.0.0'), 'b.json': running('harmful@2.0.0') },
    { ...up.env, ...(how !== 'locally' && { CENSUS_URL: server.url }) },
  );
  const audit = async (...args: string[]) =>
    JSON.parse(
      (await box.census(['audit', 'a.json', 'b.json', '--scan', '--format', 'json', ...args])).stdout,
    );
  expect(await audit()).toMatchObject({
    exit_code: 1,
    summary: { pass: 1, review: 1 },
    files: [
      { report: { exit_code: 1, summary: { review: 1 }, entries: [{ decision: 'REVIEW' }] } },
      { report: { exit_code: 0, entries: [{ decision: 'PASS' }] } },
    ],
  });
  const expires = new Date(Date.now() + 864e6).toISOString().slice(0, 10);
  box.write({
    'census.toml': `[[waivers]]\nmatch = "npm:harmful"\ncode = "scan_do_not_install"\nreason = "Ours"\nexpires = ${expires}\n`,
  });
  expect((await audit()).exit_code).toBe(0);
});

test("a config's own finding shows in its report's exit code under --strict", async () => {
  const env = { GITHUB_TOKEN: 'ghp_a8F3kLm9Qw2Zx7Rt5Yb1Nc4Vd6Hj0Ps8Ue3K' };
  using box = createSandbox({ '.mcp.json': { mcpServers: {}, env } });
  expect(await box.census(['audit', '--strict', '--format', 'text'])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('exit_code=2'),
  });
});

test('sync --scan on an empty Census says to sync first', async () => {
  using box = createSandbox({}, up.env);
  expect(await box.census(['sync', '--scan'])).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('run: census sync'),
  });
});
