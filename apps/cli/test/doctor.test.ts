// `pnpm test:clients` shows that each of these really keeps a client's hook from running.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { installHook } from '@census/engine/hooks';
import { startUpstreams } from '@census/testkit/upstreams';
import { expect, test } from 'vitest';
import { createProject } from './support/setup.ts';

const problemsOf = (report) =>
  [report, ...report.clients, ...report.servers].flatMap(({ problems }) => problems.map(({ code }) => code));
const doctor = (box, place = {}) => box.open((census) => census.doctor(), place);

test.each([
  ['claude-code', 'user', {}, undefined],
  ['claude-code', 'user', { '.claude/settings.json': { disableAllHooks: true } }, 'hooks_disabled'],
  ['claude-code', 'system', { '.claude/settings.json': { disableAllHooks: true } }, undefined],
  ['claude-code', 'project', {}, 'subfolder', { cwd: '.git' }],
  ['claude-code', 'local', {}, undefined, { cwd: '.git' }],
  ['cursor', 'project', {}, 'command_missing', { env: { PATH: '' } }],
  [
    'gemini',
    'user',
    { '.gemini/settings.json': { hooksConfig: { disabled: ['census hook gemini'] } } },
    'hooks_disabled',
  ],
  ['gemini', 'system', { '.gemini/settings.json': { hooksConfig: { enabled: false } } }, undefined],
  ['copilot', 'project', {}, 'folder_not_trusted'],
  ['codex', 'user', {}, 'hook_not_trusted'],
  ['codex', 'user', { '../home/.codex/config.toml': 'features.hooks = false' }, 'hooks_disabled'],
  ['codex', 'system', { '../home/.codex/config.toml': 'features.hooks = false' }, undefined],
])('%s, %s scope, with %j: %s', async (client, scope, files, code, place) => {
  using box = createProject();
  box.write(files);
  installHook({
    ...box,
    client,
    scope,
    receiptFolder: join(box.censusHome, 'installs'),
    command: `census hook ${client}`,
  });
  const report = await doctor(box, place);
  expect([report.exit_code, problemsOf(report)]).toEqual(code ? [1, [code]] : [0, []]);
});

test("a released hook still runs, and a teammate's client that is not here fails nothing", async () => {
  using box = createProject();
  const released = (client: string) => ({
    hooks: {
      PreToolUse: [
        { matcher: 'mcp__.*', hooks: [{ type: 'command', command: `census hook ${client}`, timeout: 30 }] },
      ],
    },
  });
  box.write({ '.claude/settings.json': released('claude-code'), '.codex/hooks.json': released('codex') });
  const report = await doctor(box);
  expect([report.exit_code, problemsOf(report)]).toEqual([
    0,
    ['subfolder', 'hook_outdated', 'folder_not_trusted'],
  ]);
});

test('what init set up is missed when it goes', async () => {
  using box = createProject();
  const config = { '.cursor/mcp.json': { mcpServers: { a: box.server('a').entry } } };
  box.write(config);
  expect(await doctor(box).then(problemsOf)).toEqual(['hook_not_installed', 'unguarded', 'unlocked']);
  await box.open((census) => census.init({ yes: true }));
  const { code, stdout } = await box.census(['doctor'], { env: { PATH: box.env.PATH } });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Cursor: the hook runs.*guarded, locked/s)]);
  box.write(config);
  for (const path of ['.cursor/hooks.json', 'census.lock']) rmSync(join(box.project, path));
  const report = await doctor(box);
  expect([report.exit_code, problemsOf(report)]).toEqual([
    1,
    ['lock_removed', 'hook_removed', 'guard_removed', 'unlocked'],
  ]);
});

test("it tells the evidence's age without asking a source, and a guard that loses the policy", async () => {
  await using up = await startUpstreams();
  up.npm.publish('notes-mcp', '1.0.0');
  using box = createProject(up.env);
  box.write({
    '.codex/config.toml':
      '[mcp_servers.n]\ncommand = "census"\nargs = ["guard", "--", "npx", "notes-mcp@1.0.0"]',
    '../org.toml': '',
  });
  expect([await doctor(box).then(problemsOf), up.npm.requests]).toEqual([
    expect.arrayContaining(['evidence_stale']),
    [],
  ]);
  await box.open((census) => census.audit());
  const { servers, exit_code } = await doctor(box, { env: { CENSUS_POLICY: join(box.root, 'org.toml') } });
  expect(Date.now() - Date.parse(servers[0].evidence_seen_at)).toBeLessThan(3_600_000);
  expect([exit_code, servers[0].problems.map(({ code }) => code)]).toEqual([
    1,
    ['variables_dropped', 'unlocked'],
  ]);
});
