import { startHttpServer, tool } from '@census/testkit/mcp-servers';
import { describe, expect, test } from 'vitest';
import { CLIENT_NAMES } from './support/drivers.ts';
import { createMachine } from './support/machine.ts';

/** Codex ends a session whose required server fails. */
const optional = (client: string) => (client === 'codex' ? { required: false } : {});
const LISTS = {
  'claude-code': 'claude-code/managed-settings.json',
  codex: 'codex/requirements.toml',
  gemini: 'gemini-cli/settings.json',
  copilot: 'github-copilot/managed-settings.json',
  opencode: 'opencode/opencode.json',
};

const REMOTE = { 'claude-code': { type: 'http' }, copilot: { type: 'http' }, opencode: { type: 'remote' } };

const inList = (machine, env) => machine.run(['mcp', 'list'], { env });
const inSession = (args: string[]) => (machine, env) =>
  machine.session([], { env, args }).then(({ output }) => output, String);
/** Where each client shows, without a screen, why a server failed. Copilot has only the hook's notice. */
const SHOW_FAILURES = {
  'claude-code': inList,
  opencode: inList,
  codex: inSession([]),
  gemini: inSession(['--debug']),
  copilot: inSession([]),
};

describe.each(CLIENT_NAMES)('%s', (client) => {
  test('after init, a denied server never starts and an honest one works, until its tool changes', async () => {
    using machine = createMachine(client);
    machine.configure({ good: machine.good('good'), bad: { ...machine.bad('bad'), ...optional(client) } });
    expect(await machine.session(['ping good', 'ping bad'])).toMatchObject({ pinged: ['bad', 'good'] });
    expect(await machine.census(['init', '--yes'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('2 of 2'),
    });
    if (client === 'codex') await machine.trustCodexHooks();
    expect(await machine.census(['doctor'])).toMatchObject({ code: 0 });
    const script = ['ping bad', 'ping good'];
    expect(await machine.session(script)).toMatchObject({ started: ['good'], pinged: ['good'] });
    // Gemini CLI reads no project's servers from a subfolder.
    const inSub = client === 'gemini' ? [] : ['good'];
    expect(await machine.session(script, { cwd: 'sub' })).toMatchObject({ started: inSub, pinged: inSub });
    const changing = await machine.session(['change good', 'ping good']);
    expect([changing.changed, changing.pinged]).toEqual([['good'], []]);
  });

  test("after init, a denied server of the user's is not called from a subfolder, and with --all not started", async () => {
    using machine = createMachine(client);
    machine.configure({ good: machine.good('good'), bad: machine.bad('bad') }, machine.driver.userFile);
    await machine.census(['init', '--yes']);
    if (client === 'codex') await machine.trustCodexHooks();
    const script = ['ping bad', 'ping good'];
    if (client !== 'opencode')
      expect(await machine.session(script, { cwd: 'sub' })).toMatchObject({ pinged: ['good'] });
    await machine.census(['init', '--yes', '--all']);
    const file = machine.driver.userFile;
    machine.write({ [file]: machine.read(file).replace(/(bad"\][^\]]*?)required = true/, '$1') });
    expect(await machine.session(script, { cwd: 'sub' })).toMatchObject({
      started: ['good'],
      pinged: ['good'],
    });
  });

  test('the guard gets CENSUS_POLICY, and the user hears why it refuses', async () => {
    using machine = createMachine(client);
    machine.configure({ late: machine.good('late') });
    if (client === 'claude-code')
      machine.write({ '.claude/settings.local.json': { enableAllProjectMcpServers: true } });
    machine.write({ '../org.toml': 'deny = ["command:* late"]' });
    await machine.census(['init', '--yes']);
    const env = { CENSUS_POLICY: machine.path('../org.toml') };
    machine.write({ '../servers.log': '' });
    const output = await SHOW_FAILURES[client](machine, env);
    expect([machine.read('../servers.log'), output]).toEqual([
      '',
      expect.stringContaining('BLOCK (policy_denied)'),
    ]);
  });

  test('a URL works behind the guard', async () => {
    using machine = createMachine(client);
    const tools = [tool('ping', { description: 'Mark <ping hosted>' })];
    using hosted = await startHttpServer(machine.path('../hosted.json'), { tools });
    machine.configure({ hosted: { url: hosted.url, ...REMOTE[client] } });
    const { stdout } = await machine.census(['init', '--yes', '--guard-url', 'hosted']);
    await machine.session(['ping hosted']);
    expect([stdout, hosted.seen('called')]).toEqual([expect.stringContaining('1 of 1'), ['ping']]);
  });

  test('its exported list keeps a denied server from starting', async () => {
    using machine = createMachine(client);
    const { good, bad } = machine;
    machine.configure({ good: good('good'), bad: { ...bad('bad'), ...optional(client) } });
    await machine.census(['lock', '--yes']);
    machine.configure({ later: { ...good('later'), ...optional(client) } }, machine.driver.userFile);
    machine.write({
      [`../system/etc/${LISTS[client]}`]: (await machine.census(['policy', 'export', client])).stdout,
    });
    expect((await machine.session([])).started).toEqual(client === 'opencode' ? ['good', 'later'] : ['good']);
  });
});

test.each(['claude-code', 'copilot'] as const)('%s obeys an exported host pattern', async (client) => {
  using machine = createMachine(client);
  using hosted = await startHttpServer(machine.path('../hosted.json'), {
    tools: [tool('ping', { description: 'Mark <ping hosted>' })],
  });
  machine.write({ 'census.toml': 'deny = ["host:127.0.0.1"]' });
  const { stdout } = await machine.census(['policy', 'export', client]);
  machine.configure({ hosted: { type: 'http', url: hosted.url } });
  expect((await machine.session([])).offered.size).toBe(1);
  machine.write({ [`../system/etc/${LISTS[client]}`]: stdout });
  expect((await machine.session([])).offered.size).toBe(0);
});

test('codex allows a launch whose secret was left out of the export', async () => {
  using machine = createMachine('codex');
  const { command, args } = machine.good('keyed');
  machine.configure({ keyed: { command, args: [...args, '--token=s3cret'] } });
  const { stdout } = await machine.census(['policy', 'export', 'codex']);
  machine.write({ '../system/etc/codex/requirements.toml': stdout });
  expect([stdout.includes('s3cret'), (await machine.session([])).started]).toEqual([false, ['keyed']]);
});
