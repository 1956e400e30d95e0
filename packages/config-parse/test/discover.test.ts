import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Readable } from 'node:stream';
import { findInstructionFiles, loadConfigs } from '@census/config-parse/discover';
import { expect, test } from 'vitest';
import { createMachine, NOTES, serving } from './support.ts';

/** One line for each file: its aliases, a switched-off one in brackets, or its error. */
async function found(machine, options = {}) {
  const { files } = await loadConfigs({ ...machine.options, ...options });
  return files.map(
    (file) =>
      file.error?.code ??
      file.entries.map(({ alias, disabled }) => (disabled ? `(${alias})` : alias)).join(' '),
  );
}

test.each([
  ['linux', 'project/.mcp.json', 'claude-code', 'project'],
  ['linux', 'project/.continue/mcpServers/any.json', 'continue', 'project'],
  ['linux', 'project/.devcontainer/api/devcontainer.json', 'vscode', 'project'],
  ['linux', 'home/.config/Code/User/profiles/7/mcp.json', 'vscode', 'user'],
  ['linux', 'home/.codeium/windsurf/mcp_config.json', 'windsurf', 'user'],
  ['linux', 'home/.gemini/extensions/x/gemini-extension.json', 'gemini', 'plugin'],
  ['linux', 'home/.claude/plugins/cache/market/x/1.0.0/.mcp.json', 'claude-code', 'plugin'],
  ['linux', 'system/etc/claude-code/managed-mcp.json', 'claude-code', 'system'],
  ['darwin', 'home/Library/Application Support/Claude/claude_desktop_config.json', 'claude-desktop', 'user'],
  ['darwin', 'system/Library/Application Support/GeminiCli/settings.json', 'gemini', 'system'],
  ['win32', 'home/AppData/Roaming/Zed/settings.json', 'zed', 'user'],
  [
    'win32',
    'home/AppData/Local/Packages/Claude_x1/LocalCache/Roaming/Claude/claude_desktop_config.json',
    'claude-desktop',
    'user',
  ],
  ['win32', 'system/ProgramData/opencode/opencode.json', 'opencode', 'system'],
])('on %s finds %s', async (platform, path, client, scope) => {
  const machine = createMachine({ [path]: serving('notes') });
  const { files, searched } = await loadConfigs({ ...machine.options, platform });
  expect(files).toMatchObject([
    {
      path: join(machine.base, path),
      client,
      scope,
      root: machine.options.cwd,
      entries: [{ alias: 'notes' }],
    },
  ]);
  expect(searched).toEqual(
    expect.arrayContaining([join(machine.base, path), join(machine.options.cwd, '.cursor/mcp.json')]),
  );
  expect(await found(machine, { platform, scope: 'project' })).toHaveLength(scope === 'project' ? 1 : 0);
});

test('follows the variables that move or hold a config, in any syntax', async () => {
  const machine = createMachine({
    'codex/config.toml': '[mcp_servers.a]\ncommand = "x"',
    'xdg/goose/config.yaml': 'extensions:\n  b:\n    cmd: x',
  });
  const env = {
    CODEX_HOME: join(machine.base, 'codex'),
    XDG_CONFIG_HOME: join(machine.base, 'xdg'),
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ mcp: { c: NOTES } }),
  };
  expect(await found(machine, { env })).toEqual(['a', 'b', 'c']);
});

test("the project ends at the repository's root, though Claude Code looks further up", async () => {
  const machine = createMachine({
    '.mcp.json': serving('above'),
    'project/.mcp.json': serving('root'),
    'project/app/.mcp.json': serving('app'),
  });
  const cwd = join(machine.options.cwd, 'app');
  expect(await found(machine, { cwd })).toEqual(['app', 'root', 'above']);
  expect(await found(machine, { cwd, scope: 'project' })).toEqual(['app', 'root']);
  expect(await found(machine, { cwd, client: 'copilot' })).toEqual(['app', 'root']);
});

test('an empty, broken or unreadable file hides no other', async () => {
  const machine = createMachine({
    'project/.mcp.json': '{',
    'project/.cursor/mcp.json': '',
    'project/.vscode/mcp.json/x': '',
    'project/.roo/mcp.json': serving('a'),
  });
  expect(await found(machine)).toEqual(['invalid_json', '', 'unreadable_file', 'a']);
  expect(await found(machine, { paths: ['absent.json', '.roo/mcp.json'] })).toEqual(['file_not_found', 'a']);
});

test('settings without servers are no config', async () => {
  expect(
    await found(
      createMachine({
        'project/.vscode/settings.json': '{"editor.tabSize": ',
        'project/.zed/settings.json': { theme: 'mcp' },
      }),
    ),
  ).toEqual([]);
});

test('a named folder is searched, dotfiles included; one without configs never looks read', async () => {
  const machine = createMachine({
    'other/.mcp.json': serving('a'),
    'other/mcp.json': serving('b'),
    'other/.cursor/mcp.json': serving('c'),
    'home/.cursor/mcp.json': serving('d'),
  });
  expect(await found(machine, { paths: ['../other'] })).toEqual(['a', 'c', 'b']);
  expect(await found(machine, { paths: ['.'] })).toEqual([]);
  expect(await found(machine, { paths: ['.', '../other/.cursor'] })).toEqual(['no_config_found', 'c']);
});

test('a named file starts its servers in its project', async () => {
  const machine = createMachine({ 'other/.cursor/mcp.json': serving('a') });
  const { files } = await loadConfigs({ ...machine.options, paths: ['../other/.cursor/mcp.json'] });
  expect(files).toMatchObject([{ client: 'cursor', root: join(machine.base, 'other') }]);
});

test('reads standard input', async () => {
  const stdin = () => Readable.from([Buffer.from('[mcp_servers.a]\n'), Buffer.from('command = "x"')]);
  expect(await found(createMachine({}), { paths: ['-'], stdin })).toEqual(['a']);
});

test("follows a plugin's paths from its root, once, and never outside", async () => {
  const machine = createMachine({
    'project/.claude-plugin/plugin.json': {
      mcpServers: ['./servers.json', '../private.json', './link.json', './absent.json'],
    },
    'project/servers.json': { ...serving('a'), servers: './servers.json' },
    'private.json': serving('private'),
  });
  symlinkSync(join(machine.base, 'private.json'), join(machine.options.cwd, 'link.json'));
  expect(await found(machine, { paths: ['.claude-plugin/plugin.json'] })).toEqual([
    '',
    'a',
    'include_outside_root',
    'include_outside_root',
    'file_not_found',
  ]);
});

test('a file linked from two places is read once, for both clients', async () => {
  const machine = createMachine({ 'project/.cursor/mcp.json': serving('a') });
  symlinkSync('.cursor/mcp.json', join(machine.options.cwd, '.mcp.json'));
  expect((await loadConfigs(machine.options)).files).toMatchObject([
    { clients: ['claude-code', 'copilot', 'vscode', 'cursor'] },
  ]);
});

test("of .claude.json, discovery takes this project's servers; naming it takes all", async () => {
  const machine = createMachine((base) => ({
    'home/.claude.json': serving('user', {
      projects: { [join(base, 'project')]: serving('here'), '/srv/shop': serving('there') },
    }),
  }));
  expect(await found(machine)).toEqual(['user here']);
  expect(await found(machine, { paths: ['../home/.claude.json'] })).toEqual(['user here there']);
});

test('applies lists that switch servers off from outside', async () => {
  const machine = createMachine((base) => ({
    'project/.mcp.json': { mcpServers: { a: NOTES, b: NOTES, c: NOTES } },
    'project/.claude/settings.local.json': { disabledMcpjsonServers: ['a'] },
    'project/.gemini/settings.json': serving('a', { mcpServers: { a: NOTES, Gem: NOTES } }),
    'home/.gemini/mcp-server-enablement.json': { gem: { enabled: false } },
    'home/.claude.json': serving('user', {
      projects: { [join(base, 'project')]: { disabledMcpServers: ['user'], disabledMcpjsonServers: ['b'] } },
    }),
    'home/.claude/settings.json': { enabledPlugins: { 'tools@market': false } },
    'home/.claude/plugins/installed_plugins.json': {
      plugins: { 'tools@market': [{ installPath: join(base, 'home/.claude/plugins/cache/market/tools/2') }] },
    },
    'home/.claude/plugins/cache/market/tools/1/.mcp.json': { old: NOTES },
    'home/.claude/plugins/cache/market/tools/2/.mcp.json': { plugin: NOTES },
  }));
  expect(await found(machine)).toEqual(['(a) (b) c', 'a (Gem)', '(user)', '(plugin)']);
  expect(await found(machine, { scope: 'project' })).toEqual(['(a) b c', 'a Gem']);
});

test('warns where a switch does not hold for every client that reads the file', async () => {
  const machine = createMachine({
    'project/.mcp.json': { mcpServers: { a: { ...NOTES, disabled: true }, b: NOTES } },
    'project/.claude/settings.json': { disabledMcpjsonServers: ['b'] },
  });
  const [file] = (await loadConfigs(machine.options)).files;
  expect(file.warnings.map(({ code }) => code)).toEqual(['may_still_run', 'may_still_run']);
});

test('lists the skills and instruction files that clients load', () => {
  const paths = [
    'project/AGENTS.md',
    'project/.claude/skills/a/SKILL.md',
    'project/.cursor/rules/team/b.mdc',
    'home/.codex/AGENTS.md',
    'home/.claude/plugins/cache/m/p/1/skills/c/SKILL.md',
  ];
  const machine = createMachine({
    'project/README.md': '',
    ...Object.fromEntries(paths.map((path) => [path, 'Text'])),
  });
  const files = findInstructionFiles(machine.options);
  expect(files.map(({ path }) => relative(machine.base, path))).toEqual(paths);
  expect(files.at(-1)).toMatchObject({ kind: 'skill', scope: 'plugin', plugin: 'p' });
  expect(findInstructionFiles({ ...machine.options, scope: 'project' })).toHaveLength(3);
});
