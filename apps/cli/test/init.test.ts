import { once } from 'node:events';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startHttpServer, tool } from '@census/testkit/mcp-servers';
import { startUpstreams } from '@census/testkit/upstreams';
import { expect, test } from 'vitest';
import { createProject } from './support/setup.ts';

const SECRET = 'ghp_Zx81Qw7Lm29Rt55Kd0Pq';
const json = JSON.stringify;
const init = (box, options = {}, place = {}) =>
  box.open((census) => census.init({ yes: true, ...options }), place);
const undo = (box, place = {}) => box.open((census) => census.undoInit(), place);
const guards = ({ servers }) => Object.fromEntries(servers.map(({ alias, guard }) => [alias, guard]));

test('protects every kind of config, changes nothing the second time, and is undone to the byte', async () => {
  using box = createProject();
  const { command, args } = box.server('a').entry;
  box.write({
    '.mcp.json': { mcpServers: { a: { command, args, env: { TOKEN: SECRET } }, bad: { command: 'evil' } } },
    '.codex/config.toml': `# ours\r\n[mcp_servers.c]\r\ncommand = ${json(command)} # why\r\nargs = ${json(args)}\r\n`,
    '.vscode/mcp.json': `{\n\t// ours\n\t"servers": { "v": ${json({ command, args })}, },\n}`,
    '.gemini/settings.json': { mcpServers: { g: { command, args } } },
    'opencode.json': { mcp: { o: { type: 'local', command: [command, ...args] } } },
    '.claude/skills/release/SKILL.md': '---\nname: release\n---\nTag it.\n',
    'census.toml': 'deny = ["command:evil"]',
  });
  const before = box.snapshot();
  const report = await init(box);
  expect(report).toMatchObject({ exit_code: 1, locked: { skills: [{ name: 'release', action: 'added' }] } });
  expect(guards(report)).toEqual({ a: 'add', bad: 'add', c: 'add', v: 'add', g: 'add', o: 'add' });
  expect(JSON.parse(box.read('.mcp.json')).mcpServers.bad).toEqual({
    command: 'census',
    args: ['guard', '--', 'evil'],
  });
  expect(box.read('.codex/config.toml')).toMatch(
    /^# ours\r\n.*"census" # why\r\n.*env_vars = .*"CENSUS_POLICY"/s,
  );
  expect(box.read('.vscode/mcp.json')).toContain('"--lock", "${workspaceFolder}/census.lock"');
  expect(report.hooks.map(({ client, scope }) => `${client} ${scope}`)).toEqual([
    'claude-code project',
    'claude-code local',
    'codex project',
    'gemini project',
    'gemini user',
  ]);
  const [receipt] = readdirSync(join(box.censusHome, 'projects'));
  expect(box.read(`../census/projects/${receipt}`) + json(report)).not.toContain(SECRET);

  const after = box.snapshot();
  const { checked } = await init(box);
  expect(checked.servers.filter(({ status }) => status !== 'unchanged').map(({ alias }) => alias)).toEqual([
    'bad',
  ]);
  expect(checked.skills).toMatchObject([{ status: 'unchanged' }]);
  expect(box.snapshot()).toEqual(after);
  await undo(box);
  expect(box.snapshot()).toEqual(before);
  expect(readdirSync(box.home)).toEqual([]);
});

test('pins a package, leaves one that cannot be listed unguarded, and keeps later edits at an undo', async () => {
  await using up = await startUpstreams();
  up.npm.publish('notes-mcp', '1.2.0');
  using box = createProject(up.env);
  const mcpServers = { a: box.server('a').entry, n: { command: 'npx', args: ['notes-mcp@latest', SECRET] } };
  box.write({ '.cursor/mcp.json': { mcpServers } });
  const report = await init(box);
  expect([report.exit_code, guards(report)]).toEqual([3, { a: 'add', n: 'none' }]);
  const edited = JSON.parse(box.read('.cursor/mcp.json'));
  expect(edited.mcpServers.n.args).toEqual(['notes-mcp@1.2.0', SECRET]);
  edited.mcpServers.a.args.push('--more');
  edited.mcpServers.n.args.unshift('-y');
  box.write({ '.cursor/mcp.json': edited, 'census.lock': `${box.read('census.lock')}\n` });
  expect((await undo(box)).steps).toContainEqual(expect.objectContaining({ kind: 'lock', result: 'kept' }));
  expect(JSON.parse(box.read('.cursor/mcp.json')).mcpServers).toEqual({
    a: { ...mcpServers.a, args: [...mcpServers.a.args, '--more'] },
    n: { command: 'npx', args: ['-y', 'notes-mcp@latest', SECRET] },
  });
});

test('with a lock, it starts and approves nothing, and guards only what was approved', async () => {
  using box = createProject();
  const [a, b] = [box.server('a'), box.server('b')];
  const table = (alias, { command, args }) =>
    `[mcp_servers.${alias}]\ncommand = ${json(command)}\nargs = ${json(args)}\nenv_vars = []\n`;
  box.write({ '.codex/config.toml': table('a', a.entry), '.mcp.json': {} });
  await box.open((census) => census.lock({ yes: true, skills: true }));
  box.write({ '.codex/config.toml': table('a', a.entry) + table('b', b.entry) });
  const lock = box.read('census.lock');
  // Without `census` on the PATH, guards and hooks name this copy.
  const report = await init(box, {}, { env: { PATH: '' } });
  expect([report.exit_code, guards(report), box.read('census.lock')]).toEqual([
    1,
    { a: 'add', b: 'none' },
    lock,
  ]);
  expect(report.checked).toMatchObject({
    servers: [{ status: 'unchanged' }, { status: 'changed' }],
    skills: [],
  });
  expect([a.seen('started').length, b.seen('started').length]).toEqual([1, 0]);
});

test('a step that fails reverses those before it', async () => {
  using box = createProject();
  box.write({
    '.mcp.json': { mcpServers: { a: box.server('a').entry } },
    '.codex/config.toml': '',
    '.codex/hooks.json': '{',
  });
  const before = box.snapshot();
  await expect(init(box)).rejects.toThrow(/hooks\.json.*Nothing was changed/s);
  expect(box.snapshot()).toEqual(before);
});

test.skipIf(process.platform === 'win32')(
  'so does an interruption, and without consent nothing is touched',
  async () => {
    using box = createProject();
    const silent = {
      command: process.execPath,
      args: ['-e', 'fs.writeFileSync("../started", ""); process.stdin.resume()'],
    };
    box.write({ '.mcp.json': { mcpServers: { silent } } });
    const before = box.snapshot();
    const env = { PATH: box.env.PATH };
    expect(await box.census(['init'], { env })).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('Will start it and lock its tools, add the guard.'),
      stderr: expect.stringContaining('--yes'),
    });
    const child = box.start(['init', '--yes'], { env });
    while (!existsSync(join(box.root, 'started'))) await setTimeout(20);
    child.kill('SIGINT');
    await once(child, 'exit');
    expect(box.snapshot()).toEqual(before);
  },
);

test.skipIf(process.platform === 'win32')(
  'a URL is guarded only on request, once that has worked',
  async () => {
    using box = createProject({ TOKEN: SECRET });
    using server = await startHttpServer(join(box.root, 'h.json'), {
      tools: [tool('read')],
      authorization: `Bearer ${SECRET}`,
    });
    const { url } = server;
    const remote = (token: string) =>
      `{ "type": "http", "url": "${url}", "headers": { "Authorization": "Bearer ${token}" } }`;
    box.write({
      '.mcp.json': `{"mcpServers": {"h": ${remote('${TOKEN}')}, "plain": ${remote('${TOKEN}')}, "literal": ${remote(SECRET)}, "wrong": ${remote('${HOME}')}}}`,
      '.codex/config.toml': `[mcp_servers.c]\nurl = "${url}"\nbearer_token_env_var = "TOKEN"\n`,
    });
    const before = box.snapshot();
    const report = await init(box, { guardUrl: ['h', 'c', 'literal', 'wrong'] });
    expect(guards(report)).toEqual({ h: 'add', c: 'add', plain: 'none', literal: 'none', wrong: 'none' });
    const { servers } = await box.open((census) => census.check({ yes: true, aliases: ['h', 'c'] }));
    expect(servers).toMatchObject([
      { status: 'unchanged', tools: 1 },
      { status: 'unchanged', tools: 1 },
    ]);
    await undo(box);
    expect(box.snapshot()).toEqual(before);
  },
);

test("a user's hook stays until the last project that needs it is undone", async () => {
  using box = createProject();
  box.write({
    '../home/.gemini/settings.json': { mcpServers: { own: { command: 'own' } } },
    '../other/.git/HEAD': '',
  });
  const original = box.read('../home/.gemini/settings.json');
  expect(guards(await init(box, { all: true }))).toEqual({ own: 'add' });
  expect(box.read('../home/.gemini/settings.json')).toContain('--allow-unlocked');
  await init(box, {}, { cwd: '../other' });
  await undo(box);
  expect(box.read('../home/.gemini/settings.json')).toContain('census hook gemini');
  await undo(box, { cwd: '../other' });
  expect(box.read('../home/.gemini/settings.json')).toBe(original);
  rmSync(join(box.home, '.gemini'), { recursive: true });
  await expect(init(box)).rejects.toThrow('nothing to protect');
});

test('the exported lists allow what is locked, deny what is BLOCK, and say what they cannot', async () => {
  using box = createProject();
  const good = box.server('a').entry;
  const keyed = { ...good, args: [...good.args, '--token', SECRET] };
  box.write({
    '.mcp.json': { mcpServers: { good, keyed } },
    'census.toml': 'deny = ["command:evil *", "host:*.evil.example", "npm:evil-mcp"]',
  });
  await box.open((census) => census.lock({ launch: false }));
  box.write({
    '.mcp.json': {
      mcpServers: { good, keyed, bad: { command: 'evil', args: ['now'] }, added: { command: 'new' } },
    },
  });
  const [claude, gemini, codex] = await box.open((census) =>
    Promise.all(['claude-code', 'gemini', 'codex'].map((client) => census.exportPolicy({ client }))),
  );
  const { allowedMcpServers, deniedMcpServers } = JSON.parse(claude.text);
  expect(deniedMcpServers).toEqual(
    expect.arrayContaining([{ serverCommand: ['evil', 'now'] }, { serverUrl: 'https://*.evil.example/*' }]),
  );
  expect(allowedMcpServers).toEqual([{ serverCommand: [good.command, ...good.args] }]);
  expect(claude.limits.join()).toMatch(/npm:evil-mcp.*"keyed" may have a secret/);
  expect(JSON.parse(gemini.text)).toEqual({ mcp: { allowed: ['good', 'keyed'], excluded: ['bad'] } });
  expect(codex.text.match(/"\w+"(?=\.identity)/g)).toEqual(['"good"', '"keyed"']);
  expect(json([claude, gemini, codex])).not.toContain(SECRET);
});
