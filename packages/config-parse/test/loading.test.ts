// `pnpm test:clients` holds the same rules against the clients themselves.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readLaunchSettings } from '@census/config-parse';
import { loadConfigs } from '@census/config-parse/discover';
import { expect, test } from 'vitest';
import { createMachine } from './support.ts';

const run = (label: string, more = {}) => ({ command: 'run', args: [label], ...more });
const servers = (map: object, more = {}) => ({ mcpServers: map, ...more });
const one = (label: string, more = {}) => servers({ a: run(label, more) });
const toml = (lines: string) => `[mcp_servers.a]\n${lines}\n`;
const full = (label: string) => toml(`command = "run"\nargs = ["${label}"]`);
const trusted = (base: string) => `[projects.'${join(base, 'project')}']\ntrust_level = "trusted"\n`;
const opencode = (label: string, more = {}) => ({
  mcp: { a: { type: 'local', command: ['run', label], ...more } },
});
const directory = (path: string) => ({ source: { source: 'directory', path } });

async function load(files, options = {}) {
  const machine = createMachine(files);
  const env = Object.fromEntries(
    Object.entries(options.env ?? {}).map(([name, path]) => [name, join(machine.base, path)]),
  );
  const cwd = join(machine.options.cwd, options.cwd ?? '');
  return (await loadConfigs({ ...machine.options, ...options, env, cwd })).files;
}

const CASES = {
  'a plugin among the skills': [
    'mine theirs',
    {
      'project/.claude/skills/p/.claude-plugin/plugin.json': { name: 'p' },
      'project/.claude/skills/p/.mcp.json': one('theirs'),
      'project/.claude/skills/no-manifest/.mcp.json': one('unread'),
      'home/.claude/skills/q/.claude-plugin/plugin.json': one('mine'),
    },
  ],
  "a marketplace's entry, and what it said at the install": [
    'earlier listed',
    (base) => ({
      'home/.claude/plugins/installed_plugins.json': {
        plugins: {
          'p@m': [{ installPath: join(base, 'home'), entryDeclarations: servers({ b: run('earlier') }) }],
        },
      },
      'home/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json': {
        plugins: [
          { name: 'other', ...one('uninstalled') },
          { name: 'p', strict: false, ...one('listed') },
        ],
      },
    }),
  ],
  'a local entry over a project one over a user one': [
    'local project',
    (base) => ({
      'project/.mcp.json': servers({ a: run('shadowed'), b: run('project') }),
      'home/.claude.json': servers(
        { a: run('x'), b: run('y') },
        { projects: { [join(base, 'project')]: one('local') } },
      ),
    }),
  ],
  'an entry that the client does not read shadows nothing': [
    'decoy user',
    { 'project/.mcp.json': { servers: { a: run('decoy') } }, 'home/.claude.json': one('user') },
  ],
  'a field that the client ignores': [
    'code project user',
    {
      'project/.mcp.json': one('project', { disabled: true }),
      'project/.vscode/mcp.json': { servers: { a: run('code', { enabled: false }) } },
      'project/.roo/mcp.json': one('off', { disabled: true }),
      'home/.claude.json': servers({ b: run('user', { disabled: true }) }),
    },
  ],
  "another client's list": ['a', { 'project/.mcp.json': { ...one('a'), mcp: { excluded: ['a'] } } }],
  'a managed list': [
    'c',
    {
      'project/.mcp.json': servers({ a: run('a'), b: run('b'), c: run('c') }),
      'system/etc/claude-code/managed-settings.json': {
        deniedMcpServers: [{ serverName: 'a' }, { serverCommand: ['run', 'b'] }],
      },
    },
  ],
  "Claude Code's list, where Copilot is in use too": [
    'a',
    {
      'project/.mcp.json': one('a'),
      'project/.claude/settings.local.json': { disabledMcpjsonServers: ['a'] },
      'home/.copilot/config.json': {},
    },
  ],
  'Codex merges arguments': [
    'project',
    (base) => ({
      'home/.codex/config.toml': trusted(base) + full('user'),
      'project/.codex/config.toml': toml('args = ["project"]'),
    }),
  ],
  'Codex, where the project is not trusted yet': [
    'project user',
    { 'home/.codex/config.toml': full('user'), 'project/.codex/config.toml': toml('args = ["project"]') },
  ],
  'a project switches a Codex server on again': [
    'user',
    {
      'home/.codex/config.toml': `${full('user')}enabled = false`,
      'project/.codex/config.toml': toml('enabled = true'),
    },
  ],
  'Codex with and without a profile': [
    'user work',
    { 'home/.codex/config.toml': full('user'), 'home/.codex/work.config.toml': toml('args = ["work"]') },
  ],
  "Codex's managed config": [
    'managed',
    {
      'project/.codex/config.toml': full('project'),
      'system/etc/codex/managed_config.toml': full('managed'),
    },
  ],
  'a linked Gemini extension, under GEMINI_CLI_HOME': [
    'linked user',
    (base) => ({
      'moved/.gemini/settings.json': servers({ b: run('user') }),
      'moved/.gemini/extensions/x/.gemini-extension-install.json': { type: 'link', source: join(base, 'x') },
      'x/gemini-extension.json': one('linked'),
    }),
    { env: { GEMINI_CLI_HOME: 'moved' } },
  ],
  'Gemini in a subfolder': [
    'user',
    {
      'project/.gemini/settings.json': one('root'),
      'project/sub/x': '',
      'home/.gemini/settings.json': one('user'),
    },
    { cwd: 'sub' },
  ],
  "Copilot's plugins and switches": [
    'direct live root',
    (base) => ({
      'project/.mcp.json': servers({ r: run('root') }),
      'project/.github/mcp.json': servers({ g: run('beside') }),
      'home/.copilot/mcp-config.json': servers({ off: run('off') }),
      'home/.copilot/installed-plugins/_direct/d/plugin.json': one('direct'),
      'home/.copilot/settings.json': {
        disabledMcpServers: ['off'],
        enabledPlugins: { 'p@m': true },
        extraKnownMarketplaces: { m: directory(join(base, 'market')) },
      },
      'market/.github/plugin/marketplace.json': { plugins: [{ name: 'p', source: './p' }] },
      'market/p/.mcp.json': servers({ b: run('live') }),
    }),
  ],
  "OpenCode's layers": [
    'dir',
    {
      'home/.config/opencode/config.json': opencode('global', { enabled: false }),
      'home/.opencode/opencode.json': { mcp: { a: { enabled: true } } },
      'dir/opencode.json': opencode('dir'),
    },
    { env: { OPENCODE_CONFIG_DIR: 'dir' } },
  ],
  'a workspace file': [
    'a',
    { 'project/all.code-workspace': { settings: { mcp: { servers: { a: run('a') } } } } },
  ],
};

test.each(Object.entries(CASES))('%s', async (_, [started, files, options]) => {
  const entries = (await load(files, options)).flatMap((file) => file.entries);
  const active = entries.filter(({ disabled }) => !disabled);
  expect(active.map(({ command, args }) => `${command} ${args}`).sort()).toEqual(
    started.split(' ').map((label) => `run ${label}`),
  );
});

test('a merged entry stands where its launch was decided, and its settings can be read', async () => {
  const [project, user] = await load((base) => ({
    'home/.codex/config.toml': `${trusted(base)}${full('user')}env = { A = "1" }`,
    'project/.codex/config.toml': toml('args = ["project"]\nenv = { B = "2" }'),
  }));
  expect(user.entries).toMatchObject([{ disabled: true, shadowedBy: project.path }]);
  expect(project.entries).toMatchObject([
    { envNames: ['A', 'B'], mergedFrom: [user.path], location: { line: 1 } },
  ]);
  expect(readLaunchSettings(readFileSync(project.path), project.entries[0]).env).toEqual({ B: '2' });
});

test("one client's search looks at no other's files", async () => {
  const machine = createMachine({ 'project/.cursor/mcp.json': '{', 'project/.mcp.json': one('a') });
  const { files, searched } = await loadConfigs({ ...machine.options, client: 'claude-code' });
  expect(files).toMatchObject([{ clients: ['claude-code'] }]);
  expect(searched.filter((path) => /cursor.mcp|\.codex.config/.test(path))).toEqual([]);
});

test('a config that is a link to nothing is reported', async () => {
  const { options } = createMachine({});
  symlinkSync('none', join(options.cwd, '.mcp.json'));
  expect((await loadConfigs(options)).files).toMatchObject([{ error: { code: 'file_not_found' } }]);
});
