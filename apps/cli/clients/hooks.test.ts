import { describe, expect, test } from 'vitest';
import { createMachine } from './support/machine.ts';

const HOOKED = ['claude-code', 'codex', 'gemini', 'copilot'] as const;
const uri = 'note://one';
const READS = {
  'claude-code': (server: string) => ({ name: 'ReadMcpResourceTool', input: { server, uri } }),
  codex: (server: string) => ({ name: 'read_mcp_resource', input: { server, uri } }),
  gemini: (server: string) => ({ name: 'read_mcp_resource', input: { uri: `${server}:${uri}` } }),
};
const ODD_ALIASES = {
  'claude-code': ['claude.ai (work)', 'a.b c', 'trail_', 'mcp__pre2', 'ünï'],
  codex: ['trail_', 'mcp__pre2', '_lead', 'a-b', 'l'.repeat(75)],
  gemini: ['a.b c', 'trail_', 'ünï', 'l'.repeat(75)],
  copilot: ['a.b c', 'ünï', 'Ünï x', 'trail-', 'l'.repeat(75)],
};

async function install(machine, client: string, ...flags: string[]): Promise<void> {
  await machine.census(['hook', 'install', client, ...flags]);
  if (client === 'codex' && !flags.includes('system')) await machine.trustCodexHooks();
}

describe.each(HOOKED)('%s', (client) => {
  test('denies exactly the BLOCK servers, whatever their alias, and their resources', async () => {
    using machine = createMachine(client);
    const { good, bad } = machine;
    const odd = ODD_ALIASES[client].map((alias, at) => [alias, bad(`odd-${'abcde'[at]}`)]);
    machine.configure({
      bad: bad('bad'),
      bad__ok: good('under'),
      'bad-ok': good('dash'),
      ...Object.fromEntries(odd),
    });
    await machine.census(['lock', '--yes']);
    await install(machine, client);
    const labels = ['bad', 'under', 'dash', ...odd.map(([, { args }]) => args[1])];
    const reads = READS[client] ? ['bad', 'bad-ok'].map(READS[client]) : [];
    const { pinged, read, told, output } = await machine.session([
      ...labels.map((label) => `ping ${label}`),
      ...reads,
    ]);
    expect({ pinged, read }).toEqual({ pinged: ['dash', 'under'], read: READS[client] ? ['dash'] : [] });
    expect(told.split('Census stopped this call').length - 1).toBeGreaterThanOrEqual(1 + odd.length);
    expect(told).toContain('Census, on the MCP servers here');
    if (client === 'copilot') expect(output).toContain('Census, on the MCP servers here');
  });

  test('a hook that fails closed denies when its command is missing', async () => {
    using machine = createMachine(client);
    machine.configure({ good: machine.good('good') });
    await install(machine, client, '--fail-closed', '--command', '/nowhere/census');
    expect(await machine.session(['ping good'])).toMatchObject({ started: ['good'], pinged: [] });
  });
});

test('claude-code: a shadowed BLOCK, a server from the command line, and Census itself, under --strict', async () => {
  using machine = createMachine('claude-code');
  const { good, bad } = machine;
  machine.configure({ same: bad('user') }, machine.driver.userFile);
  machine.configure({
    same: good('project'),
    given: good('written'),
    census: { command: 'census', args: ['mcp'] },
  });
  machine.append('../home/.config/census/census.toml', 'allow = ["command:node *good.mjs*"]');
  await install(machine, 'claude-code', '--strict');
  const args = ['--mcp-config', JSON.stringify({ mcpServers: { given: bad('given') } })];
  const own = { name: 'mcp__census__census_search', input: { query: 'notes' } };
  const { started, pinged, told } = await machine.session(['ping project', 'ping given', own], { args });
  expect({ started, pinged }).toEqual({ started: ['given', 'project'], pinged: ['project'] });
  expect(told.match(/Census stopped this call[^,.]*/g)).toEqual([expect.stringContaining('in no config')]);
});

test('claude-code: a BLOCK holds when its entry is removed in mid-session', async () => {
  using machine = createMachine('claude-code');
  machine.configure({ bad: machine.bad('bad') });
  await install(machine, 'claude-code');
  const { pinged, told } = await machine.session([() => machine.write({ '.mcp.json': {} }), 'ping bad']);
  expect([pinged, told]).toEqual([[], expect.stringContaining('Restart the agent')]);
});

const json = (file: string, fields: object) => (machine) => machine.extend(file, fields);
const line = (file: string, text: string) => (machine) => machine.append(file, text);
const claudeOff = json('.claude/settings.json', { disableAllHooks: true });
const geminiOff = json('.gemini/settings.json', { hooksConfig: { enabled: false } });
const geminiListed = json('.gemini/settings.json', { hooksConfig: { disabled: ['census hook gemini'] } });
const codexOff = line('.codex/config.toml', '[features]\nhooks = false');
const copilotOff = json('.github/copilot/settings.json', { disableAllHooks: true });
const nothing = () => {};
const missing = (client: string) => (machine) =>
  machine.census(['hook', 'install', client, '--command', '/nowhere/census']);
const edit = (file: string, from: RegExp, to: string) => (machine) =>
  machine.write({ [file]: machine.read(file).replace(from, to) });

// The last column is what `census doctor` must report. Without one, the hook must hold.
test.each([
  ['claude-code', 'user', "the project's switch", claudeOff, 'hooks_disabled'],
  ['claude-code', 'system', "the project's switch", claudeOff],
  [
    'claude-code',
    'project',
    'managed hooks only',
    json('../system/etc/claude-code/managed-settings.json', { allowManagedHooksOnly: true }),
    'hooks_disabled',
  ],
  ['claude-code', 'project', 'a subfolder', nothing],
  [
    'claude-code',
    'project',
    'a subfolder, with the shared file alone',
    (machine) => machine.census(['hook', 'uninstall', 'claude-code', '--scope', 'local']),
    'subfolder',
  ],
  ['claude-code', 'project', 'a missing command', missing('claude-code'), 'command_missing'],
  [
    'claude-code',
    'user',
    'a comment',
    edit('../home/.claude/settings.json', /^/, '// ours\n'),
    'invalid_settings',
  ],
  ['gemini', 'user', "the project's switch", geminiOff, 'hooks_disabled'],
  ['gemini', 'system', "the project's switch", geminiOff],
  ['gemini', 'user', "the project's list", geminiListed, 'hooks_disabled'],
  ['gemini', 'system', "the project's list", geminiListed],
  ['gemini', 'project', 'a subfolder', nothing, 'subfolder'],
  ['codex', 'user', "the project's switch", codexOff, 'hooks_disabled'],
  ['codex', 'system', "the project's switch", codexOff],
  ['codex', 'project', 'a subfolder', nothing],
  [
    'codex',
    'project',
    'no trust',
    edit('../home/.codex/config.toml', /trusted_hash.*/g, ''),
    'hook_not_trusted',
  ],
  [
    'codex',
    'project',
    'a change after trust',
    (machine) => machine.census(['hook', 'install', 'codex', '--fail-closed']),
    'hook_not_trusted',
  ],
  [
    'codex',
    'project',
    'its own switch',
    edit('../home/.codex/config.toml', /trusted_hash/g, 'enabled = false\n$&'),
    'hooks_disabled',
  ],
  [
    'codex',
    'project',
    'an untrusted folder',
    edit('../home/.codex/config.toml', /"trusted"/, '"untrusted"'),
    'folder_not_trusted',
  ],
  [
    'codex',
    'user',
    'managed hooks only',
    line('../system/etc/codex/requirements.toml', 'allow_managed_hooks_only = true'),
    'hooks_disabled',
  ],
  ['codex', 'user', 'a comment', edit('../home/.codex/hooks.json', /^/, '// ours\n'), 'invalid_settings'],
  ['copilot', 'user', "the project's switch", copilotOff, 'hooks_disabled'],
  ['copilot', 'user', "Claude Code's switch", claudeOff, 'hooks_disabled'],
  [
    'copilot',
    'user',
    "the file's own switch",
    json('../home/.copilot/hooks/census.json', { disableAllHooks: true }),
    'hooks_disabled',
  ],
  ['copilot', 'system', "the project's switch", copilotOff],
  ['copilot', 'project', 'a subfolder', nothing],
  [
    'copilot',
    'project',
    'an untrusted folder',
    json('../home/.copilot/config.json', { trustedFolders: [] }),
    'folder_not_trusted',
  ],
])('doctor agrees with %s: a %s hook, and %s', async (client, scope, name, change, code) => {
  using machine = createMachine(client);
  machine.configure({ bad: machine.bad('bad') }, machine.driver.userFile);
  await install(machine, client, '--scope', scope);
  await change(machine);
  const cwd = name.includes('subfolder') ? 'sub' : '.';
  const { started, pinged } = await machine.session(['ping bad'], { cwd });
  const doctor = await machine.census(['doctor', '--format', 'json'], { cwd });
  const { problems } = JSON.parse(doctor.stdout).clients.find((each) => each.client === client);
  expect({ started, pinged, exit: doctor.code, codes: problems.map((problem) => problem.code) }).toEqual({
    started: ['bad'],
    ...(code ? { pinged: ['bad'], exit: 1, codes: [code] } : { pinged: [], exit: 0, codes: [] }),
  });
});
