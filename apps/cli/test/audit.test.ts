import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@census/testkit/programs';
import { startUpstreams } from '@census/testkit/upstreams';
import { parseAuditText } from '@census/text-format';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const npx = (...args) => ({ command: 'npx', args: ['-y', ...args] });
const config = (mcpServers) => ({ mcpServers });
const LOCAL = { command: 'node', args: ['./notes.js'] };
const VULNERABLE = npx('mcp-remote@0.1.15', 'https://mcp.linear.app/sse');

async function json(box, args = [], options = {}) {
  const { code, stdout } = await box.census(['audit', '--format', 'json', ...args], options);
  const run = JSON.parse(stdout);
  expect(run.exit_code).toBe(code);
  return run;
}

describe('for a person', () => {
  test('says the decision, who it is, the version, where, why and what next', async () => {
    await using up = await startUpstreams();
    up.npm.publish('@playwright/mcp', '0.0.55');
    up.npm.publish('mcp-remote', '0.1.15');
    using box = createSandbox(
      {
        '.mcp.json': config({
          browser: npx('@playwright/mcp@latest'),
          linear: VULNERABLE,
          off: LOCAL,
        }),
        '.claude/settings.local.json': { disabledMcpjsonServers: ['off'] },
      },
      up.env,
    );
    const { code, stdout, stderr } = await box.census(['audit']);
    expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
    expect(stdout).toMatch(
      /PASS +browser +io\.github\.microsoft\/playwright-mcp +\.mcp\.json:3\n.*would run 0\.0\.55/,
    );
    expect(stdout).toMatch(/BLOCK +linear[\s\S]*GHSA-6xpm-ggf7-wc3p[\s\S]*Next: .*0\.1\.16/);
    expect(stdout).toContain('Not counted: off (disabled)');
    expect(stdout).toContain('Read: .mcp.json');
    expect(stdout).toContain('2 servers: 1 BLOCK, 1 PASS.');
    expect(stdout).not.toContain('\u001b');
  });

  test('says an unreachable source once, at the top, with what was not checked', async () => {
    await using up = await startUpstreams();
    for (const name of ['a-mcp', 'b-mcp']) up.npm.publish(name, '1.0.0');
    up.osv.fail(503);
    using box = createSandbox(
      { '.mcp.json': config({ a: npx('a-mcp') }), '.cursor/mcp.json': config({ b: npx('b-mcp') }) },
      up.env,
    );
    const { code, stdout } = await box.census(['audit']);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^! OSV could not be reached: .*503.*\n {2}Not checked: advisories of (a-mcp, b-mcp|b-mcp, a-mcp)\./,
    );
    expect(stdout.match(/could not be reached/g)).toHaveLength(1);
    expect(stdout).toContain('2 servers: 2 REVIEW.');
  });

  test('suggests a sync for an UNKNOWN that a registry could know, not for a local script', async () => {
    using box = createSandbox({
      'a.json': config({ wiki: { url: 'https://wiki.example.com/mcp' } }),
      'b.json': config({ notes: LOCAL }),
    });
    expect((await json(box, ['a.json'])).notices).toMatchObject([{ code: 'never_synced' }]);
    expect((await json(box, ['b.json'])).notices).toEqual([]);
  });

  test.each(['pretty', 'json', 'text', 'markdown', 'sarif'])(
    'no escape code from a config or an upstream reaches %s output',
    async (format) => {
      const hostile = 'x\u001b[2J\u009b31m\u202e\u0007';
      await using up = await startUpstreams();
      up.npm.publish('notes-mcp', '1.0.0', { deprecated: hostile });
      using box = createSandbox(
        {
          'a\u001b[1m.json': config({
            [hostile]: npx('notes-mcp', hostile),
            b: { command: hostile },
            [`${hostile}2`]: 7,
          }),
        },
        up.env,
      );
      const { stdout, stderr } = await box.census([
        'audit',
        'a\u001b[1m.json',
        `missing${hostile}`,
        '--format',
        format,
        '--verbose',
      ]);
      expect(stdout).toContain('deprecated');
      expect([...'\u001b\u009b\u202e\u0007'].filter((char) => (stdout + stderr).includes(char))).toEqual([]);
    },
  );
});

describe('exit codes', () => {
  const files = {
    'block.json': config({ a: VULNERABLE }),
    'local.json': config({ a: LOCAL }),
    'package.mcp.json': config({ a: npx('notes-mcp') }),
    'broken.json': '{\n  "mcpServers": {,',
    'off.json': config({ a: { ...VULNERABLE, disabled: true } }),
  };
  test.each([
    ['local.json', 0],
    ['local.json --strict', 2],
    ['block.json', 1],
    ['off.json --strict', 0],
    ['broken.json local.json --strict', 3],
    ['broken.json block.json', 1],
    ['package.mcp.json', 0],
    ['package.mcp.json --require-evidence', 3],
    ['local.json --require-evidence', 0],
    ['nothing-here.json', 3],
  ])('audit %s is %i', async (line, code) => {
    using box = createSandbox(files);
    expect((await json(box, line.split(' '))).exit_code).toBe(code);
  });
});

describe('input', () => {
  test('a broken file gives its place and cause, and the others are still audited', async () => {
    using box = createSandbox({
      '.mcp.json': '{\n  "mcpServers": {\n    "a": oops\n',
      '.cursor/mcp.json': config({ notes: LOCAL }),
    });
    const { code, stdout } = await box.census(['audit']);
    expect(code).toBe(3);
    expect(stdout).toMatch(/\.mcp\.json:3:10: \w/);
    expect(stdout).toMatch(/UNKNOWN +notes/);
    expect((await json(box)).files).toContainEqual({
      path: '.mcp.json',
      error: { code: expect.any(String), message: expect.any(String), line: 3, column: 10 },
    });
  });

  test('no config is exit 3, and says where it looked', async () => {
    using box = createSandbox();
    const { code, stdout, stderr } = await box.census(['audit']);
    expect({ code, stdout }).toEqual({ code: 3, stdout: '' });
    expect(stderr).toMatch(/No MCP config[\s\S]*\.mcp\.json[\s\S]*~\/\.claude\.json/);
  });

  test("the user's configs count, but not with --project or in CI", async () => {
    using box = createSandbox({
      '.mcp.json': config({ a: LOCAL }),
      '../home/.cursor/mcp.json': config({ b: LOCAL }),
    });
    const entries = async (args, env) => (await json(box, args, { env })).summary.entries;
    const counts = [
      entries([]),
      entries(['--project']),
      entries([], { CI: 'true' }),
      entries(['--all'], { CI: 'true' }),
    ];
    expect(await Promise.all(counts)).toEqual([2, 1, 1, 2]);
  });

  test('standard input, as TOML, to the text form', async () => {
    using box = createSandbox();
    const input = '[mcp_servers."my notes"]\ncommand = "node"\nargs = ["notes.js"]\n';
    const { stdout } = await box.census(['audit', '-', '--format', 'text'], { input });
    expect(parseAuditText(stdout).entries).toMatchObject([{ alias: 'my notes', decision: 'UNKNOWN' }]);
  });
});

describe('what only this machine can see', () => {
  async function judged(files, launch) {
    await using up = await startUpstreams();
    for (const version of ['1.0.0', '2.0.0']) up.npm.publish('notes-mcp', version);
    using box = createSandbox({ ...files, '.mcp.json': config({ notes: launch(up) }) }, up.env);
    return (await json(box)).files[0].report.entries[0];
  }

  test.each([
    ['./bin:/usr/bin', 'REVIEW'],
    ['${workspaceFolder}/bin:${env:PATH}', 'REVIEW'],
    ['/opt/homebrew/bin:${env:PATH}:~/bin', 'PASS'],
    ['c:\\Program Files\\nodejs;%PATH%;', 'PASS'],
  ])('a PATH of %s gives %s', async (PATH, decision) => {
    expect((await judged({}, () => ({ ...npx('notes-mcp'), env: { PATH } }))).decision).toBe(decision);
  });

  test('an installed copy is the version that npx runs', async () => {
    const installed = { 'node_modules/notes-mcp/package.json': { name: 'notes-mcp', version: '1.0.0' } };
    expect((await judged(installed, () => npx('notes-mcp'))).version).toBe('1.0.0');
    expect((await judged(installed, () => npx('notes-mcp@latest'))).version).toBe('2.0.0');
  });

  test("a project's .npmrc makes a custom registry, and the user's own mirror does not", async () => {
    const redirected = await judged({ '.npmrc': 'registry=https://npm.elsewhere.example/' }, () =>
      npx('notes-mcp'),
    );
    expect(redirected.reasons[0].code).toBe('custom_registry');
    expect((await judged({}, (up) => npx('--registry', up.npm.url, 'notes-mcp'))).decision).toBe('PASS');
  });
});

describe('census.toml', () => {
  const files = {
    '.mcp.json': config({ notes: LOCAL }),
    'census.toml': 'allow = ["command:node ./notes.js"]\n',
  };

  test('an allowed local server stays UNKNOWN, and passes --strict', async () => {
    using box = createSandbox(files);
    const { code, stdout } = await box.census(['audit', '--strict']);
    expect(code).toBe(0);
    expect(stdout).toContain('Policy: census.toml');
    expect(stdout).toContain('1 UNKNOWN (1 allowed by policy)');
    expect((await box.census(['audit', 'project', '--strict'], { cwd: box.root })).code).toBe(0);
  });

  test.each([
    ['a system file', { '../system/etc/census/census.toml': '' }, []],
    ['another file', { 'other.toml': '' }, ['--policy', 'other.toml']],
  ])('the project cannot allow itself under %s', async (_name, more, args) => {
    using box = createSandbox({ ...files, ...more });
    expect((await box.census(['audit', '--strict', ...args])).code).toBe(2);
  });

  test('a faulty or missing policy stops the audit', async () => {
    using box = createSandbox({ ...files, 'census.toml': '\nalow = []\n' });
    expect(await box.census(['audit'])).toMatchObject({
      code: 3,
      stdout: '',
      stderr: expect.stringContaining('census.toml:2:1: '),
    });
    expect(await box.census(['audit', '--policy', 'gone.toml'])).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('no such file'),
    });
  });
});

test('a secret in env, headers, args or a URL reaches no output, file or upstream', async () => {
  const secrets = fc.sample(fc.stringMatching(/^[A-Z][a-z]\d[A-Za-z0-9]{18,30}$/), { seed: 7, numRuns: 4 });
  const servers = secrets.flatMap((secret) => [
    { ...npx('notes-mcp'), env: { TOKEN: secret } },
    { url: 'https://mcp.notion.com/mcp', headers: { Authorization: `Bearer ${secret}` } },
    npx('notes-mcp', '--key', secret, `--token=${secret}`, `postgres://app:${secret}@db/app`),
    { url: `https://me:${secret}@mcp.stripe.com/${secret}/mcp?key=${secret}#${secret}` },
    npx('mcp-remote', `https://wiki.example.com/s/${secret}`, '--header', `Authorization: Bearer ${secret}`),
    { command: 'sh', args: ['-c', `KEY=${secret} npx notes-mcp ${secret}`] },
    { command: 'docker', args: ['run', '-e', `KEY=${secret}`, 'example/notes'] },
  ]);
  await using up = await startUpstreams();
  up.npm.publish('notes-mcp', '1.0.0');
  using box = createSandbox(
    {
      '.mcp.json': config({ ...servers }),
      '.codex/config.toml': `[mcp_servers.a]\nargs = ["${secrets[0]}" oops]`,
    },
    up.env,
  );
  const commands = [
    ['resolve'],
    ['resolve', '--format', 'json'],
    ...['pretty', 'json', 'text', 'sarif', 'markdown'].map((format) => [
      'audit',
      '--verbose',
      '--format',
      format,
    ]),
  ];
  const outputs = await Promise.all(commands.map((args) => box.census(args)));
  const stored = readdirSync(box.censusHome, { recursive: true })
    .filter((name) => statSync(join(box.censusHome, name)).isFile())
    .map((name) => readFileSync(join(box.censusHome, name), 'latin1'));
  const everything = JSON.stringify([outputs, stored, up.npm.requests, up.osv.requests]);
  expect(everything.includes('npm:notes-mcp')).toBe(true);
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
});

test('resolve names each server without judging it', async () => {
  using box = createSandbox({ '.mcp.json': config({ linear: VULNERABLE, notes: LOCAL }) });
  const { code, stdout } = await box.census(['resolve']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/linear: app\.linear\/linear \(by remote_url\)[\s\S]*notes: no known server/);
});

test('explain gives the meaning and both results of a code, and helps with a wrong one', async () => {
  using box = createSandbox();
  expect((await box.census(['explain', 'advisory_high'])).stdout).toContain(
    'review in builtin:baseline, block in builtin:strict',
  );
  expect((await box.census(['explain'])).stdout).toContain('known_malicious');
  expect(await box.census(['explain', 'advisory'])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('advisory_critical'),
  });
});

test("a config's own findings are the same when remembered, and follow an edit", async () => {
  const leaky = config({ notes: { ...LOCAL, env: { GITHUB_TOKEN: `ghp_${'a8F3kLm9Qw2Z'.repeat(3)}` } } });
  using box = createSandbox({ '.mcp.json': leaky });
  const findings = async () => (await json(box)).files[0].findings;
  const first = await findings();
  expect(first).toMatchObject([{ ruleId: 'secret-in-config' }]);
  expect(await findings()).toEqual(first);
  box.write({ '.mcp.json': config({ notes: LOCAL }) });
  expect(await findings()).toBeUndefined();
});

test('a gate does not pass an empty file that it was told to check', async () => {
  using box = createSandbox({ 'e.json': '\n' });
  const lines = ['e.json --strict', '- --require-evidence', 'e.json --strict --allow-empty', 'e.json'];
  const runs = await Promise.all(lines.map((line) => box.census(['audit', ...line.split(' ')])));
  expect(runs.map(({ code }) => code)).toEqual([3, 3, 0, 0]);
  expect(runs[0].stdout).toContain('The file is empty');
});
