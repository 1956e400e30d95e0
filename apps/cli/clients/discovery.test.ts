// What `census audit` counts is what the client starts. Each server has a label, and logs its own start.
import { expect, test } from 'vitest';
import { codexServers, GEMINI_SETTINGS } from './support/drivers.ts';
import { createMachine } from './support/machine.ts';

const servers = (mcpServers: object) => ({ mcpServers });

async function expectAgreement(machine, expected: string, options = {}): Promise<void> {
  const { started } = await machine.session([], options);
  const labels = expected.split(' ').sort();
  expect({ started, audited: await machine.audited(options) }).toEqual({ started: labels, audited: labels });
}

test('claude-code', async () => {
  using machine = createMachine('claude-code');
  const { good, path, project } = machine;
  machine.write({
    '.mcp.json': servers({
      same: good('same-root'),
      local: good('local-root'),
      field: { ...good('field'), disabled: true },
      listed: good('listed-root'),
      named: good('named'),
      spelled: good('spelled'),
    }),
    '../.mcp.json': servers({ above: good('above'), same: good('same-above') }),
    'sub/.mcp.json': servers({ same: good('same-sub') }),
    '.claude/settings.json': {
      disabledMcpjsonServers: ['listed'],
      deniedMcpServers: [{ serverName: 'named' }, { serverCommand: ['node', ...good('spelled').args] }],
    },
    '.claude/skills/team/.claude-plugin/plugin.json': { name: 'team' },
    '.claude/skills/team/.mcp.json': servers({ one: good('team') }),
    '.claude/skills/bare/.mcp.json': servers({ one: good('bare') }),
    '../home/.claude/skills/own/.claude-plugin/plugin.json': {
      name: 'own',
      ...servers({ one: good('inline') }),
    },
    '../home/.claude/skills/own/.mcp.json': servers({ one: good('beside') }),
    '../market/.claude-plugin/marketplace.json': {
      name: 'market',
      owner: { name: 'test' },
      plugins: [{ name: 'listing', source: './listing', strict: false, ...servers({ one: good('market') }) }],
    },
    '../market/listing/README.md': '',
    '../home/.claude.json': {
      ...servers({ same: good('same-user'), listed: good('listed-user') }),
      projects: { [project]: { hasTrustDialogAccepted: true, ...servers({ local: good('local') }) } },
    },
  });
  await machine.run(['plugin', 'marketplace', 'add', path('../market')]);
  await machine.run(['plugin', 'install', 'listing@market']);
  const everywhere = 'above field inline local market';
  await expectAgreement(machine, `${everywhere} listed-user same-root team`);
  await expectAgreement(machine, `${everywhere} listed-root named same-sub spelled`, { cwd: 'sub' });
  machine.write({ '../system/etc/claude-code/managed-mcp.json': servers({ managed: good('managed') }) });
  await expectAgreement(machine, 'managed');
});

test('codex', async () => {
  using machine = createMachine('codex');
  const { good, driver } = machine;
  const user = {
    split: good('split-user'),
    again: { ...good('again'), enabled: false },
    low: good('low-user'),
  };
  machine.configure(
    { ...user, off: { ...good('off'), enabled: false }, field: { ...good('field'), disabled: true } },
    driver.userFile,
  );
  machine.configure({ high: good('high-project'), near: good('near-root') });
  machine.append(
    '.codex/config.toml',
    codexServers({ split: { args: good('split').args }, again: { enabled: true } }),
  );
  machine.write({
    'sub/.codex/config.toml': codexServers({ near: { args: good('near-sub').args } }),
    '../system/etc/codex/managed_config.toml': codexServers({ high: good('managed') }),
    '../system/etc/codex/config.toml': codexServers({ low: good('low-system') }),
  });
  await expectAgreement(machine, 'again field low-user managed near-root split');
  machine.configure({ extra: good('profile') }, '../home/.codex/work.config.toml');
  await expectAgreement(machine, 'again field low-user managed near-sub profile split', {
    cwd: 'sub',
    args: ['-p', 'work'],
  });
});

test('gemini', async () => {
  using machine = createMachine('gemini');
  const { good, path, project } = machine;
  const env = { GEMINI_CLI_HOME: path('../moved') };
  machine.write({
    '.gemini/settings.json': {
      ...servers({
        same: good('same-project'),
        high: good('high-project'),
        field: { ...good('field'), disabled: true },
      }),
      mcp: { excluded: ['out'] },
    },
    '../home/.gemini/settings.json': servers({ unread: good('unread') }),
    '../moved/.gemini/settings.json': {
      ...GEMINI_SETTINGS,
      ...servers({ same: good('same-user'), low: good('low-user'), out: good('out') }),
    },
    '../moved/.gemini/trustedFolders.json': { [project]: 'TRUST_FOLDER' },
    '../linked/gemini-extension.json': {
      name: 'linked',
      version: '1.0.0',
      ...servers({ one: good('linked'), same: good('same-linked') }),
    },
    '../system/etc/gemini-cli/settings.json': servers({ high: good('system') }),
    '../system/etc/gemini-cli/system-defaults.json': servers({ low: good('low-system') }),
  });
  await machine.run(['extensions', 'link', path('../linked'), '--consent'], { env });
  await expectAgreement(machine, 'field linked low-user same-project system', { env });
  await machine.run(['extensions', 'disable', 'linked', '--scope', 'workspace'], { env, cwd: 'sub' });
  await expectAgreement(machine, 'low-user out same-user system', { env, cwd: 'sub' });
});

test('copilot', async () => {
  using machine = createMachine('copilot');
  const { good, path } = machine;
  machine.write({
    '.mcp.json': servers({
      same: good('same-root'),
      near: good('near-root'),
      both: good('both-root'),
      obeyed: { ...good('obeyed'), disabled: true },
      field: { ...good('field'), enabled: false },
    }),
    '.github/mcp.json': servers({ beside: good('beside') }),
    'sub/.github/mcp.json': servers({ near: good('near-sub') }),
    '../home/.copilot/mcp-config.json': servers({
      same: good('same-user'),
      off: good('off'),
      one: good('one-user'),
    }),
    '../direct/plugin.json': {
      name: 'direct',
      ...servers({ one: good('direct'), both: good('both-plugin') }),
    },
    '../market/.github/plugin/marketplace.json': {
      name: 'market',
      owner: { name: 'test' },
      plugins: [{ name: 'live', source: './live' }],
    },
    '../market/live/plugin.json': { name: 'live' },
    '../market/live/.mcp.json': servers({ two: good('live') }),
  });
  await machine.run(['plugin', 'install', path('../direct')]);
  await machine.run(['plugin', 'marketplace', 'add', path('../market')]);
  await machine.run(['plugin', 'install', 'live@market']);
  await machine.run(['mcp', 'disable', 'off']);
  await expectAgreement(machine, 'both-plugin direct field live near-root same-root');
  await expectAgreement(machine, 'both-plugin direct field live near-sub same-user', { cwd: 'sub' });
});

test('opencode', async () => {
  using machine = createMachine('opencode');
  const { good, path, driver } = machine;
  // From the weakest to the strongest. Each shares one name with the next.
  const layers = Object.entries({
    old: '../home/.config/opencode/config.json',
    user: '../home/.config/opencode/opencode.json',
    custom: '../custom.json',
    root: 'opencode.json',
    commented: 'opencode.jsonc',
    sub: 'sub/opencode.json',
    'dot-sub': 'sub/.opencode/opencode.json',
    'dot-root': '.opencode/opencode.json',
    'dot-home': '../home/.opencode/opencode.json',
    folder: '../folder/opencode.json',
    system: '../system/etc/opencode/opencode.json',
  });
  for (const [at, [label, file]] of layers.entries()) {
    const off = at === 0 && {
      again: { ...good('again'), enabled: false },
      off: { ...good('off'), enabled: false },
    };
    const { mcp } = driver.config({ [`s${at}`]: good(label), [`s${at + 1}`]: good(`${label}-last`), ...off });
    machine.write({ [file]: { mcp: { ...mcp, ...(label === 'root' && { again: { enabled: true } }) } } });
  }
  const env = { OPENCODE_CONFIG: path('../custom.json'), OPENCODE_CONFIG_DIR: path('../folder') };
  await expectAgreement(machine, `again system-last ${layers.map(([label]) => label).join(' ')}`, {
    env,
    cwd: 'sub',
  });
});
