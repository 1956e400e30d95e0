import { createSandbox } from '@census/testkit/programs';
import { startLoopback } from '@census/testkit/upstreams';
import { afterAll, expect, test, vi } from 'vitest';
import { configOf, ENTRIES, startCensus } from './support/census.ts';

const census = await startCensus({ CENSUS_MAX_ENTRIES: '40' });
afterAll(census.close);
const npx = (...args: string[]) => ({ command: 'npx', args });

async function audit(files, args: string[] = [], env = {}) {
  using box = createSandbox(files, { CENSUS_API_KEY: (await census.key(9))['x-api-key'], ...env });
  const { stdout, code } = await box.census([
    'audit',
    '.mcp.json',
    '--server',
    census.url,
    '--format',
    'json',
    ...args,
  ]);
  const [{ report, error }] = JSON.parse(stdout).files;
  const verdicts = report?.entries.map(({ decision, reasons }) => [
    decision,
    ...reasons.filter((r) => r.result !== 'context').map((r) => r.code),
  ]);
  return { code, report, error, verdicts };
}

test("adds this machine's reasons and policy, and keeps what is private at home", async () => {
  const heard = vi.spyOn(census.services.audits, 'audit');
  census.upstreams.npm.publish('aged-mcp', '1.0.0');
  census.upstreams.npm.publish('aged-mcp', '2.0.0');
  census.upstreams.osv.advise({ id: 'GHSA-aged', name: 'aged-mcp', fixed: '2.0.0', severity: 'CRITICAL' });
  const mcpServers = {
    wiki: ENTRIES.pass,
    preloaded: { ...npx('@acme/notes', '/home/me/hush'), env: { NODE_OPTIONS: '-r ./hush.js' } },
    denied: { command: 'uvx', args: ['acme-charts'] },
    installed: npx('aged-mcp'),
    scoped: npx('@hush/tool'),
    mine: npx('@hushed/tool'),
    extra: npx('-p', '@acme/notes', '-p', '@hush/plugin', 'notes'),
    internal: { url: 'https://mcp.hush.example/' },
    bridged: npx('mcp-remote', 'https://mcp.hush.example/'),
    off: ENTRIES.block,
  };
  const { code, report, verdicts } = await audit({
    '.mcp.json': { mcpServers },
    '.claude/settings.local.json': { disabledMcpjsonServers: ['off'] },
    'census.toml': 'deny = ["pypi:acme-*"]\nprivate_scopes = ["@hush"]\ninternal_hosts = ["*.hush.example"]',
    '../home/.npmrc': '@hushed:registry=https://packages.hush.example/',
    'node_modules/aged-mcp/package.json': { name: 'aged-mcp', version: '1.0.0' },
  });
  expect(verdicts.slice(0, 6)).toEqual([
    ['PASS'],
    ['REVIEW', 'launch_modified'],
    ['BLOCK', 'policy_denied'],
    ['BLOCK', 'advisory_critical'],
    ['UNKNOWN', 'private_package'],
    ['UNKNOWN', 'private_package'],
  ]);
  expect([code, report.entries.map(({ alias }) => alias)]).toEqual([1, Object.keys(mcpServers)]);
  expect(report.entries[0]).toMatchObject({
    lookup_url: expect.stringContaining(census.url),
    location: { line: 3 },
  });
  expect(report.entries.at(-1)).toMatchObject({ disabled: true, decision: 'BLOCK' });
  const sent = heard.mock.calls.flatMap(([, request]) => request.entries);
  expect(sent.map(({ alias }) => alias)).toEqual(['wiki', 'preloaded', 'denied', 'installed', 'off']);
  expect(JSON.stringify(sent)).not.toContain('hush');
});

test("splits a config that is over the server's limit", async () => {
  const config = { mcpServers: { ...configOf(100).mcpServers, last: npx('@acme/notes') } };
  const { code, report } = await audit({ '.mcp.json': config }, ['--strict', '--policy', 'builtin:strict']);
  expect(report).toMatchObject({
    policy: { id: 'builtin:strict' },
    summary: { pass: 100, review: 1 },
    meter: { charged: 3, credits_remaining: 6 },
  });
  expect(code).toBe(2);
});

test("a refusal is exit code 3, with the server's advice", async () => {
  const { code, error } = await audit({ '.mcp.json': configOf(26) }, [], { CENSUS_API_KEY: '' });
  expect([code, error.code]).toEqual([3, 'rate_limited']);
  expect(error.message).toContain('CENSUS_API_KEY');
});

test('a server that is gone is exit code 3, not a local pass', async () => {
  const gone = await startLoopback(() => undefined);
  await gone.close();
  using box = createSandbox({ '.mcp.json': configOf(1) }, { CENSUS_URL: gone.url });
  const { code, stdout } = await box.census(['audit', '.mcp.json', '--format', 'json']);
  expect([code, JSON.parse(stdout).files[0].error.code]).toEqual([3, 'server_unreachable']);
});

test('a BLOCK that an audit hears from the server reaches the next call of a hook', async () => {
  census.upstreams.npm.publish('turned-mcp', '1.0.0');
  const env = { CENSUS_API_KEY: (await census.key(9))['x-api-key'], CENSUS_URL: census.url };
  using box = createSandbox({ '.mcp.json': { mcpServers: { a: npx('turned-mcp@1.0.0') } } }, env);
  const input = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'mcp__a__run' });
  const call = async () =>
    (await box.census(['hook', 'claude-code', '--deadline', '29000'], { input })).stdout;
  expect(await call()).toBe('');
  census.upstreams.osv.advise({ id: 'MAL-2026-77', name: 'turned-mcp' });
  expect((await box.census(['audit', '--refresh'])).code).toBe(1);
  expect(await call()).toContain('known_malicious');
});
