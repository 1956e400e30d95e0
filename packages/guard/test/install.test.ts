import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, type Sandbox } from '@census/testkit/programs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { HOOK_CLIENTS, type HookClient } from '../src/hook/index.ts';
import { type HookScope, installedHooks, installHook, uninstallHook } from '../src/install/index.ts';

const SETTINGS = '.claude/settings.json';

const optionsOf = (box: Sandbox, client: HookClient = 'claude-code', scope: HookScope = 'project') => ({
  ...box,
  client,
  scope,
  platform: 'linux' as const,
  receiptFolder: box.censusHome,
  command: `census hook ${client}`,
});
const read = (box: Sandbox) => readFileSync(join(box.project, SETTINGS), 'utf8');

function parseStrictly(text: string, allowTrailingComma: boolean) {
  const errors: never[] = [];
  const value = parse(text.replace('\ufeff', ''), errors, { allowTrailingComma });
  expect(errors).toEqual([]);
  return value;
}

test.each([
  '',
  '{}',
  '\ufeff{\r\n\t"model": "x"\r\n}\r\n',
  '{"a":1,"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"lint"}]}]}}',
  '// top\n{\n    "a": [1,   2] // why\n}\n',
  '{\n  "a": 1, /* last */\n}',
  '{ // nothing yet\n}',
  '{\n  "hooks": {\n    "PreToolUse": [],\n    "Stop": []\n  }\n}\n',
  '{"hooks": {}}',
])('installs into %j, once, and restores it to the byte', (original) => {
  using box = createSandbox({ [SETTINGS]: original });
  const options = optionsOf(box);
  expect(installHook(options).changed).toBe(true);
  const { hooks } = parseStrictly(read(box), original.includes('/* last */'));
  expect(hooks.PreToolUse.at(-1)).toEqual({
    matcher: expect.stringContaining('mcp__.*'),
    hooks: [{ type: 'command', command: 'census hook claude-code', timeout: 30 }],
  });
  expect(installHook(options).changed).toBe(false);
  installHook({ ...options, command: 'census hook claude-code --strict' });
  expect(read(box).match(/census hook[^"]*/g)).toEqual(Array(2).fill('census hook claude-code --strict'));
  expect(uninstallHook(options).changed).toBe(true);
  expect(read(box)).toBe(original);
  expect(uninstallHook(options).changed).toBe(false);
});

test.each(HOOK_CLIENTS)('%s: a file and folders that were made are removed again', (client) => {
  using box = createSandbox();
  for (const scope of ['project', 'user'] as const) {
    const { path } = installHook(optionsOf(box, client, scope));
    expect(Object.keys(JSON.parse(readFileSync(path, 'utf8')).hooks)).toHaveLength(2);
    expect(installedHooks(box)).toEqual([{ client, path }]);
    uninstallHook(optionsOf(box, client, scope));
  }
  expect([...readdirSync(box.project), ...readdirSync(box.home)]).toEqual([]);
});

test('system settings go under the system root, where a client has any', () => {
  using box = createSandbox();
  const { path } = installHook(optionsOf(box, 'gemini', 'system'));
  expect(path).toBe(join(box.systemRoot, 'etc/gemini-cli/settings.json'));
  expect(JSON.parse(readFileSync(path, 'utf8')).hooks.BeforeTool[0].hooks[0].timeout).toBe(30_000);
  expect(() => installHook({ ...optionsOf(box, 'codex', 'system'), platform: 'win32' })).toThrow(
    '--scope user',
  );
});

test('a system hook for Gemini is pinned on, under a name that a project cannot know', () => {
  using box = createSandbox();
  const options = optionsOf(box, 'gemini', 'system');
  const { path } = installHook(options);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    hooksConfig: { enabled: true },
    hooks: { BeforeTool: [{ hooks: [{ name: expect.stringMatching(/^census-\w{16}$/) }] }] },
  });
  expect(installHook(options).changed).toBe(false);
  uninstallHook(options);
  expect(readdirSync(box.systemRoot)).toEqual([]);
});

test.each([null, 'a = 1', '[features]\r\nother = true\r\n[more]\r\n', '[features]\nhooks = true\n'])(
  'a system hook for Codex is required in %j, which is restored',
  (original) => {
    using box = createSandbox(original ? { '../system/etc/codex/requirements.toml': original } : {});
    const path = join(box.systemRoot, 'etc/codex/requirements.toml');
    installHook(optionsOf(box, 'codex', 'system'));
    expect(readFileSync(path, 'utf8').match(/\[features\].*\r?\nhooks = true|hooks =/g)).toEqual([
      expect.stringContaining('features'),
    ]);
    uninstallHook(optionsOf(box, 'codex', 'system'));
    expect(existsSync(path) ? readFileSync(path, 'utf8') : null).toBe(original);
  },
);

test('a hook that fails closed denies even when its command is missing', () => {
  using box = createSandbox();
  const options = { ...optionsOf(box), command: '/nowhere/census hook claude-code --fail-closed' };
  installHook(options);
  const { command } = JSON.parse(read(box)).hooks.PreToolUse[0].hooks[0];
  expect(command).toBe(`${options.command} || exit 2`);
  expect(uninstallHook(options).changed).toBe(true);
});

test('uninstalling keeps later edits, also on a machine that did not install', () => {
  using box = createSandbox();
  installHook(optionsOf(box));
  const settings = JSON.parse(read(box));
  const mine = { type: 'command', command: 'mine' };
  settings.hooks.PreToolUse[0].hooks.push(mine);
  box.write({ [SETTINGS]: { ...settings, model: 'x' } });
  rmSync(box.censusHome, { recursive: true });
  uninstallHook(optionsOf(box));
  expect(JSON.parse(read(box))).toEqual({
    hooks: { PreToolUse: [{ matcher: expect.stringContaining('mcp__.*'), hooks: [mine] }] },
    model: 'x',
  });
});

test.each(['{"a": ', '[]', '{"hooks": []}', '{"hooks": {"PreToolUse": {}}}'])(
  'leaves %j alone',
  (original) => {
    using box = createSandbox({ [SETTINGS]: original });
    expect(() => installHook(optionsOf(box))).toThrow(
      expect.objectContaining({ code: 'invalid_settings', line: 1 }),
    );
    expect(read(box)).toBe(original);
  },
);

test("a project's link cannot steer the write elsewhere", () => {
  using box = createSandbox();
  mkdirSync(join(box.home, 'elsewhere'));
  symlinkSync(join(box.home, 'elsewhere'), join(box.project, '.claude'));
  expect(() => installHook(optionsOf(box))).toThrow('leads out of the project');
  expect(existsSync(join(box.home, 'elsewhere/settings.json'))).toBe(false);
});
