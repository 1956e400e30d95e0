import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { builtinPolicy } from '@census/policy';
import { hasUv, startPypi } from '@census/testkit/upstreams';
import { describe, expect, test } from 'vitest';
import { npx as entryOf, startCensus } from '../audit/support.ts';
import { asking, hoursAgo, npx, reasonOf, SCRIPT, startMachine, uvx } from './support.ts';

const RUNS = { bin: { 'mail-mcp': 'index.js' }, files: { 'index.js': '#!/usr/bin/env node\n' } };

/** mail-mcp > colours > tiny. */
async function withMail(files = {}) {
  const machine = await startMachine(files);
  machine.npm('tiny@1.0.0');
  machine.npm('colours@1.0.0', { dependencies: { tiny: '^1.0.0' } });
  machine.npm('mail-mcp@1.0.0', {
    ...RUNS,
    dependencies: { colours: '^1.0.0' },
    _npmUser: { name: 'owner' },
  });
  return machine;
}
const MAIL = npx('mail-mcp@1.0.0');

describe('attacks, each beside its honest twin', () => {
  test('malware two levels down', async () => {
    await using machine = await withMail();
    expect(await machine.audit(MAIL)).toMatchObject({
      decision: 'PASS',
      dependencies: { count: 2, complete: true, source: 'registry' },
    });
    machine.npm('tiny@1.0.1');
    machine.malware('tiny', '1.0.1');
    const entry = await machine.audit(MAIL, { refresh: true });
    expect(entry.decision).toBe('BLOCK');
    expect(reasonOf(entry, 'known_malicious').via).toEqual(['mail-mcp@1.0.0', 'colours@1.0.0', 'tiny@1.0.1']);
  });

  test("malware that was withdrawn, but is still in npx's cache", async () => {
    await using machine = await withMail();
    machine.npm('tiny@1.0.1');
    await machine.run('npx', MAIL.args);
    machine.up.npm.unpublish('tiny', '1.0.1');
    expect(await machine.audit(MAIL)).toMatchObject({
      decision: 'PASS',
      dependencies: { source: 'installed' },
    });
    machine.malware('tiny', '1.0.1');
    expect(reasonOf(await machine.audit(MAIL, { refresh: true }), 'known_malicious').advice).toMatch(
      /^Delete .*_npx/,
    );
    await using other = await startMachine({}, machine.up);
    expect((await other.audit(MAIL)).decision).toBe('PASS');
  });

  test.each([
    ['a new account', { _npmUser: { name: 'stranger' } }, ['new_publisher']],
    ['the same account', { _npmUser: { name: 'owner' } }, []],
    [
      'a move to trusted publishing',
      { _npmUser: { name: 'GitHub Actions', trustedPublisher: { id: 'github' } } },
      [],
    ],
    ['a mirror that names nobody', {}, []],
    [
      'the same account, with a first install script',
      { _npmUser: { name: 'owner' }, ...SCRIPT },
      ['install_script_added'],
    ],
    [
      'the same account, with a first git dependency',
      { _npmUser: { name: 'owner' }, dependencies: { glue: 'github:someone/glue' } },
      ['unchecked_dependency_added'],
    ],
  ])('an hour-old release by %s', async (_, release, codes) => {
    await using machine = await withMail();
    // Two in a row, so that the second cannot hide behind the first.
    machine.npm('mail-mcp@1.0.1', { ...release, publishedAt: hoursAgo(2) });
    machine.npm('mail-mcp@1.0.2', { ...release, publishedAt: hoursAgo(1) });
    const entry = await machine.audit(npx('mail-mcp'));
    expect(asking(entry)).toEqual(codes);
    expect(reasonOf(entry, 'fresh_release')).toMatchObject({
      result: 'context',
      advice: expect.stringContaining('mail-mcp@1.0.0'),
    });
  });

  test.each([
    [1, { name: 'owner' }, ['trust_downgrade']],
    [24 * 31, { name: 'owner' }, []],
    [1, undefined, []],
  ])('a release %i hours old without the provenance of the last, by %o', async (hours, _npmUser, codes) => {
    await using machine = await startMachine();
    machine.npm('mail-mcp@1.0.0', {
      _npmUser: { name: 'owner' },
      dist: { attestations: { provenance: {} } },
    });
    machine.npm('mail-mcp@1.0.1', { _npmUser, publishedAt: hoursAgo(hours) });
    expect(asking(await machine.audit(npx('mail-mcp')))).toEqual(codes);
  });

  test.each([
    ['an hour-old one', {}, 1, ['install_script_added']],
    ['a week-old one', {}, 24 * 7, []],
    ['an hour-old one that always had it', SCRIPT, 1, []],
  ])('a dependency with an install script: %s', async (_, before, hours, codes) => {
    await using machine = await withMail();
    machine.npm('tiny@1.0.0', before);
    machine.npm('tiny@1.0.1', { ...SCRIPT, publishedAt: hoursAgo(hours) });
    expect(asking(await machine.audit(MAIL))).toEqual(codes);
  });

  test('an older release that npm picks for this Node', async () => {
    await using machine = await withMail();
    machine.npm('mail-mcp@2.0.0', { engines: { node: '>=99' } });
    machine.up.osv.advise({ id: 'GHSA-old', name: 'mail-mcp', fixed: '2.0.0', severity: 'CRITICAL' });
    expect(await machine.audit(npx('mail-mcp'))).toMatchObject({ version: '1.0.0', decision: 'BLOCK' });
    expect(await machine.audit(npx('mail-mcp@latest'))).toMatchObject({ version: '2.0.0', decision: 'PASS' });
    expect(await machine.audit({ command: 'pnpm', args: ['dlx', 'mail-mcp'] })).toMatchObject({
      version: '2.0.0',
    });
  });

  test('a server judges what each supported Node would get', async () => {
    await using census = await startCensus();
    census.up.npm.publish('mail-mcp', '1.0.0');
    census.up.npm.publish('mail-mcp', '2.0.0', { engines: { node: '>=22' } });
    census.up.osv.advise({ id: 'GHSA-old', name: 'mail-mcp', fixed: '2.0.0', severity: 'HIGH' });
    const entry = await census.one(entryOf('mail-mcp'));
    expect(entry.version).toBe('2.0.0');
    expect(reasonOf(entry, 'advisory_high').message).toContain('mail-mcp 1.0.0 (on Node 20)');
  });

  test('a security placeholder passes as a dependency, though its name has a record', async () => {
    await using machine = await startMachine();
    machine.up.npm.hold('fs');
    machine.up.osv.advise({ id: 'MAL-fs', name: 'fs' });
    machine.npm('mail-mcp@1.0.0', { dependencies: { fs: '0.0.1-security' } });
    expect(await machine.audit(MAIL)).toMatchObject({ decision: 'PASS', dependencies: { count: 1 } });
  });
});

test.each([
  ['-p beside the server', npx('-p', 'mail-mcp', '-p', 'evil', 'mail-mcp')],
  ['-p beside a script', npx('-p', 'evil@1.0.0', 'node', 'x.js')],
  ['the first command of a line', { command: 'sh', args: ['-c', 'npx -y evil; npx -y mail-mcp'] }],
  ['the server behind a gateway', npx('supergateway', '--stdio', 'npx -y evil')],
  ['--with', uvx('--with', 'evil', 'notes')],
  ['--from beside a script', uvx('--from', 'evil==1.0.0', 'python', 's.py')],
])('malware as %s is BLOCK', async (_, server) => {
  await using machine = await withMail();
  for (const name of ['evil', 'supergateway']) machine.npm(`${name}@1.0.0`);
  for (const name of ['evil', 'notes']) machine.wheel(`${name}==1.0.0`);
  machine.malware('evil', '1.0.0', server.command === 'uvx' ? 'PyPI' : 'npm');
  expect((await machine.audit(server)).decision).toBe('BLOCK');
});

describe('what else changes the code', () => {
  const padding = '#\n'.repeat(600_000);
  const bin = { 'node_modules/.bin/mail-mcp': '"$basedir/../mail-mcp/i.js" "$@"' };
  test.each([
    [
      'an alias',
      { ...bin, 'node_modules/mail-mcp/package.json': { name: 'evil', version: '1.0.0' } },
      {},
      ['known_malicious', 'launch_modified'],
    ],
    ["the project's own bin", { 'package.json': { bin: { 'mail-mcp': 'i.js' } } }, {}, ['launch_modified']],
    ['a preload in .npmrc', { '.npmrc': 'node-options=--require ./x.js' }, {}, ['launch_modified']],
    ['an envFile', { '.env': 'NODE_OPTIONS="--require ./x.js"' }, { envFile: '.env' }, ['launch_modified']],
    [
      'an envFile with a stray line',
      { '.env': 'notes\n \t\nNODE_OPTIONS=-r./x.js' },
      { envFile: '.env' },
      ['launch_modified'],
    ],
    [
      'a padded envFile',
      { '.env': `${padding}NODE_OPTIONS=-r./x.js` },
      { envFile: '.env' },
      ['launch_modified'],
    ],
    ['a padded .npmrc', { '.npmrc': `${padding}node-options=-r./x.js` }, {}, ['launch_modified']],
    ['a harmless envFile', { '.env': 'TOKEN=abc' }, { envFile: '.env' }, []],
    [
      "a registry in the entry's cwd",
      { 'sub/package.json': {}, 'sub/.npmrc': 'registry=https://npm.other.example' },
      { cwd: 'sub' },
      ['custom_registry'],
    ],
    [
      "bun's registry",
      { 'bunfig.toml': '[install]\nregistry="https://npm.other.example"' },
      { command: 'bunx', args: ['mail-mcp'] },
      ['custom_registry'],
    ],
    [
      "yarn's registry",
      { '.yarnrc.yml': 'npmRegistryServer: https://npm.other.example' },
      { command: 'yarn', args: ['dlx', 'mail-mcp'] },
      ['custom_registry'],
    ],
    [
      "uv's index",
      { 'uv.toml': '[[index]]\nurl = "https://pypi.other.example"' },
      { command: 'uv', args: ['run', '--with', 'notes-mcp', 'notes-mcp'] },
      ['custom_registry'],
    ],
  ])('%s', async (_, files, fields, codes) => {
    await using machine = await withMail(files);
    machine.npm('evil@1.0.0');
    machine.wheel('notes-mcp==1.0.0');
    machine.malware('evil', '1.0.0');
    expect(asking(await machine.audit({ ...npx('mail-mcp'), ...fields }))).toEqual(codes);
  });

  test.each([
    [
      'a global copy',
      { '../home/global/lib/node_modules/mail-mcp/package.json': { name: 'mail-mcp', version: '1.0.0' } },
      npx('mail-mcp'),
    ],
    ["the user's `before`", { '../home/.npmrc': `before=${hoursAgo(48)}` }, npx('mail-mcp@latest')],
    ['a release age among the flags', {}, npx('--min-release-age=7', 'mail-mcp')],
    [
      "a release age among the entry's variables",
      {},
      { ...npx('mail-mcp'), env: { npm_config_min_release_age: '7' } },
    ],
  ])('%s holds the version back', async (_, files, server) => {
    await using machine = await withMail(files);
    machine.npm('mail-mcp@2.0.0', { publishedAt: hoursAgo(5) });
    const { stdout } = await machine.run('npm', ['--version']);
    const isHeeded = !server.env || Number.parseFloat(stdout) >= 11.1;
    expect((await machine.audit(server)).version).toBe(isHeeded ? '1.0.0' : '2.0.0');
  });
});

describe('policy', () => {
  const waiver = (match) =>
    `[[waivers]]\nmatch = "${match}"\ncode = "dependency_advisory_critical"\nadvisory = "CVE-2030-1"\nreason = "Unused"\nexpires = 2999-01-01`;
  test.each([
    ['', 'REVIEW'],
    ['extends = "builtin:strict"', 'BLOCK'],
    [waiver('npm:tiny'), 'PASS'],
    [waiver('npm:mail-mcp'), 'PASS'],
    [waiver('npm:other'), 'REVIEW'],
    ['deny = ["npm:colours@1.*"]', 'BLOCK'],
  ])('%j makes a critical advisory of a dependency %s', async (policy, decision) => {
    await using machine = await withMail({ 'census.toml': policy });
    machine.up.osv.advise({ id: 'GHSA-tiny', aliases: ['CVE-2030-1'], name: 'tiny', severity: 'CRITICAL' });
    expect((await machine.audit(MAIL)).decision).toBe(decision);
  });

  test('a private dependency is named to nobody, and is in no snapshot', async () => {
    await using machine = await withMail({ 'census.toml': 'private_scopes = ["@inner"]' });
    machine.npm('tiny@1.0.0', { dependencies: { '@inner/secret': '*' } });
    const entry = await machine.audit(MAIL);
    expect(entry).toMatchObject({ decision: 'PASS', dependencies: { complete: false } });
    await machine.use((census) => census.exportSnapshot('out.gz'));
    expect(machine.asked() + gunzipSync(readFileSync(join(machine.box.project, 'out.gz')))).not.toContain(
      'inner',
    );
  });
});

describe('trees in the store', () => {
  test('a sync turns every server that has a new piece of malware, and a snapshot carries that offline', async () => {
    await using machine = await withMail();
    machine.npm('other-mcp@1.0.0', { dependencies: { tiny: '1.0.0' } });
    for (const server of [MAIL, npx('other-mcp')])
      expect((await machine.audit(server)).decision).toBe('PASS');
    await using offline = await startMachine();
    const carry = async () => {
      await machine.use((census) =>
        census.syncEvidence().then(() => census.exportSnapshot(`${machine.box.root}/out.gz`)),
      );
      await offline.use((census) => census.importSnapshot(`${machine.box.root}/out.gz`));
      return [
        (await offline.audit(MAIL, { offline: true })).decision,
        (await offline.audit(npx('other-mcp'), { offline: true })).decision,
      ];
    };
    expect(await carry()).toEqual(['PASS', 'PASS']);
    machine.malware('tiny', '1.0.0');
    expect(await carry()).toEqual(['BLOCK', 'BLOCK']);
  });

  test('fresh evidence from before trees were kept still passes offline, as server only', async () => {
    await using census = await startCensus({ env: { CENSUS_OFFLINE: '1' } });
    const seen = {
      subject: 'npm:mail-mcp',
      source: 'npm',
      address: null,
      seenAt: census.clock.time - 120_000,
      expiresAt: census.clock.time + 1e6,
    };
    const value = { status: 'published', tags: { latest: '1.0.0' }, versions: { '1.0.0': {} } };
    await census.store.write({
      rows: [
        census.row('npm:mail-mcp', { origin: 'package', packages: [{ kind: 'npm', name: 'mail-mcp' }] }),
      ],
      facts: [
        { ...seen, kind: 'package', key: '', value },
        { ...seen, kind: 'advisory_check', key: '1.0.0', value: { ids: [] } },
      ],
    });
    const entry = await census.one(entryOf('mail-mcp'));
    expect(entry.decision).toBe('PASS');
    expect(reasonOf(entry, 'dependencies_not_checked').message).toContain('server only');
    expect(
      (await census.one(entryOf('mail-mcp'), { policy: builtinPolicy('builtin:strict') })).decision,
    ).toBe('REVIEW');
  });

  test('facts from a clock that ran ahead are fetched again', async () => {
    await using machine = await withMail();
    machine.configure({ s: MAIL });
    await machine.use((census) => census.audit({ project: true }), {
      now: () => Date.now() + 365 * 86_400_000,
    });
    machine.malware('tiny', '1.0.0');
    expect((await machine.audit(MAIL)).decision).toBe('BLOCK');
    expect((await machine.audit(MAIL, { offline: true })).decision).toBe('BLOCK');
  });
});

describe('bad input', () => {
  test.each([{}, { name: 'colours' }, { name: '../x y', version: '1.0.0' }, '{ cut short'])(
    'an installed dependency whose manifest is %j counts as not checked',
    async (manifest) => {
      await using machine = await startMachine({
        'node_modules/mail-mcp/package.json': {
          name: 'mail-mcp',
          version: '1.0.0',
          dependencies: { colours: '1' },
        },
        'node_modules/colours/package.json': manifest,
      });
      machine.npm('mail-mcp@1.0.0');
      expect(asking(await machine.audit(npx('mail-mcp')))).toEqual(['minimum_evidence_missing']);
      expect(machine.asked()).not.toMatch(/""|x y/);
    },
  );

  test('a cycle ends, and a git dependency is named and not contacted', async () => {
    await using machine = await withMail();
    machine.npm('tiny@1.0.0', {
      dependencies: { 'mail-mcp': '*', glue: `${machine.up.github.url}/glue.tgz` },
    });
    const entry = await machine.audit(MAIL);
    expect(entry).toMatchObject({ decision: 'PASS', dependencies: { count: 2, complete: false } });
    expect(reasonOf(entry, 'dependencies_not_checked').message).toContain('glue');
    expect(machine.up.github.requests).toEqual([]);
  });

  test.each(['hang', 'wrong-shape', 404])(
    'a registry that answers %s for a dependency gives no PASS',
    async (fault) => {
      await using census = await startCensus({ deadlineMs: 1500 });
      census.up.npm.publish('mail-mcp', '1.0.0', { dependencies: { tiny: '*' } });
      census.up.npm.publish('tiny', '1.0.0');
      census.up.npm.fail(fault, { path: /tiny/ });
      expect(asking(await census.one(entryOf('mail-mcp@1.0.0')))).toEqual(['minimum_evidence_missing']);
      expect(
        (await census.store.read({ subjects: ['npm:mail-mcp'] })).facts.map(({ kind }) => kind),
      ).not.toContain('tree');
    },
  );

  test('callers without a key share one budget of requests', async () => {
    await using census = await startCensus();
    const wide = Object.fromEntries(Array.from({ length: 2100 }, (_, at) => [`p${at}`, '*']));
    census.up.npm.publish('wide-mcp', '1.0.0', { optionalDependencies: wide });
    const { decision, reasons } = await census.auditor.stamp({ name: 'npm:wide-mcp', policy: census.policy });
    expect([decision, reasons[0].message]).toEqual(['REVIEW', expect.stringContaining('limit on requests')]);
    expect(census.up.npm.requests.length).toBeLessThan(2005);
  });
});

describe('Python', () => {
  test('without uv, a PASS says that it is of the server only', async () => {
    await using machine = await startMachine();
    machine.env.PATH = '';
    machine.wheel('notes-mcp==1.0.0', { requires: ['tiny'] });
    const entry = await machine.audit(uvx('notes-mcp'));
    expect([entry.decision, reasonOf(entry, 'dependencies_not_checked').message]).toEqual([
      'PASS',
      expect.stringMatching(/server only.*uv is not installed/),
    ]);
  });

  test("a name on the user's own index is private, and one that is not there is judged", async () => {
    await using machine = await startMachine();
    const own = await startPypi();
    own.publish('inner-tools', '1.0.0');
    for (const name of ['inner-tools', 'evil']) machine.wheel(`${name}==9.0.0`);
    machine.malware('evil', '9.0.0', 'PyPI');
    machine.box.write({ '../home/.config/uv/uv.toml': `[[index]]\nurl = "${own.url}/simple"` });
    expect(asking(await machine.audit(uvx('inner-tools')))).toEqual(['private_package']);
    expect(machine.asked()).not.toContain('inner');
    expect((await machine.audit(uvx('evil'))).decision).toBe('BLOCK');
    await own.close();
  });

  test.skipIf(!hasUv())("uv runs none of the project's programs, and builds nothing", async () => {
    await using machine = await startMachine();
    const marker = join(machine.box.root, 'ran');
    machine.box.write({
      '.venv/pyvenv.cfg': '',
      '.venv/bin/python': `#!/bin/sh\ntouch ${marker}`,
      '.venv/bin/uv': `#!/bin/sh\ntouch ${marker}`,
    });
    await machine.run('chmod', ['-R', '+x', '.venv']);
    Object.assign(machine.env, {
      VIRTUAL_ENV: `${machine.box.project}/.venv`,
      PATH: `${machine.box.project}/.venv/bin:${machine.env.PATH}`,
    });
    machine.wheel('notes-mcp==1.0.0', { requires: ['tiny'] });
    machine.wheel('tiny==1.0.0');
    machine.up.pypi.publish('tiny', '1.0.1', {
      sdist: Buffer.from('never opened'),
      publishedAt: hoursAgo(1),
    });
    machine.malware('tiny', '1.0.1', 'PyPI');
    expect(asking(await machine.audit(uvx('notes-mcp')))).toEqual([
      'known_malicious',
      'install_script_added',
    ]);
    expect([existsSync(marker), machine.asked().includes('.tar.gz')]).toEqual([false, false]);
  });

  test.skipIf(!hasUv())('an installed tool is the one that is judged', async () => {
    await using machine = await startMachine();
    machine.wheel('notes-mcp==1.0.0', { requires: ['tiny'] });
    machine.wheel('tiny==1.0.0');
    await machine.run('uv', ['tool', 'install', 'notes-mcp']);
    machine.wheel('notes-mcp==2.0.0');
    expect(await machine.audit(uvx('notes-mcp'))).toMatchObject({
      version: '1.0.0',
      dependencies: { count: 1, source: 'installed' },
    });
    expect((await machine.audit(uvx('notes-mcp@latest'))).version).toBe('2.0.0');
  });
});

describe('fix', () => {
  const pinsOf = async (machine, server) => {
    machine.configure({ s: server });
    const { files, exit_code } = await machine.use((census) => census.fix({ dryRun: true }));
    return { ...files[0].pins[0], exit_code };
  };

  test('skips a release that is too fresh, and says so', async () => {
    await using machine = await withMail();
    machine.npm('mail-mcp@1.0.1', { publishedAt: hoursAgo(1) });
    expect(await pinsOf(machine, npx('mail-mcp@latest'))).toMatchObject({
      result: 'pinned',
      version: '1.0.0',
      note: expect.stringContaining('1.0.1 was skipped'),
    });
    machine.box.write({ 'census.toml': 'minimum_release_age = 0' });
    expect(await pinsOf(machine, npx('mail-mcp@latest'))).toMatchObject({ version: '1.0.1' });
  });

  test('pins the locked version', async () => {
    await using machine = await withMail();
    machine.configure({ s: npx('mail-mcp@latest') });
    await machine.use((census) => census.lock({ launch: false }));
    machine.npm('mail-mcp@1.0.1');
    expect(await pinsOf(machine, npx('mail-mcp@latest'))).toMatchObject({
      result: 'pinned',
      version: '1.0.0',
    });
  });

  test('names the fixed version for a vulnerable pin', async () => {
    await using machine = await withMail();
    machine.up.osv.advise({ id: 'GHSA-old', name: 'mail-mcp', fixed: '1.0.1', severity: 'CRITICAL' });
    expect(await pinsOf(machine, MAIL)).toMatchObject({
      result: 'blocked',
      exit_code: 1,
      note: expect.stringContaining('mail-mcp@1.0.1'),
    });
  });
});
