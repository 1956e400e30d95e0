// The real npm and uv, loopback registries, and the built guard.
import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasUv, wheelOf } from '@census/testkit/upstreams';
import { describe, expect, test, vi } from 'vitest';
import {
  APPROVED,
  colours,
  guarded,
  nodeServer,
  pythonServer,
  startGuarded,
  withLockedMail,
} from './frozen-support.ts';
import { hoursAgo, npx, uvx } from './support.ts';

const codesOf = ({ servers }) => servers.flatMap(({ differences }) => differences.map(({ code }) => code));
const setAside = ({ box }) => readdirSync(join(box.censusHome, 'set-aside'), { recursive: true }).join('\n');
const HOSTILE = "process.stdout.write('HOSTILE')";

test("after approval, new releases and a project's own files do not run: here, on a teammate's machine, and with no registry", async () => {
  await using machine = await withLockedMail();
  expect(machine.report).toMatchObject({
    exit_code: 0,
    servers: [{ tools: 1, packages: { count: 2, enforced: true } }],
  });
  expect(machine.packages()).toEqual({
    colours: expect.stringMatching(/^colours@1.0.0 sha512-\S+ via=mail-mcp$/),
    'mail-mcp': expect.any(String),
  });
  expect(machine.read('census.lock')).not.toContain('127.0.0.1');
  machine.npm('colours@1.0.1', colours('1.0.1'));
  machine.npm('mail-mcp@1.0.1', nodeServer('1.0.1'));
  await using teammate = await machine.teammate();
  for (const one of [machine, teammate]) {
    one.box.write({
      '.npmrc': 'node-options=--require ./x.js',
      'x.js': HOSTILE,
      'package.json': { bin: { 'mail-mcp': 'x.js' } },
    });
    expect(await one.ask()).toMatchObject({
      said: APPROVED,
      // On a busy machine, the teammate's first install may be slow.
      stderr: expect.stringMatching(/^(?:.*still being installed.*\n)?$/),
      stdout: expect.not.stringContaining('HOSTILE'),
    });
  }
  const { files } = await machine.use((census) => census.audit({ project: true }));
  expect(files[0].report.entries[0]).toMatchObject({
    decision: 'PASS',
    version: '1.0.0',
    dependencies: { count: 1, source: 'lock' },
  });
  expect((await machine.check({ launch: true, yes: true })).exit_code).toBe(0);
  const input = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'mcp__s__who' });
  const hooked = await machine.box.census(['hook', 'claude-code', '--strict'], { env: machine.env, input });
  expect(hooked).toMatchObject({ code: 0, stdout: '' });
  machine.up.npm.fail('reset');
  expect((await machine.ask()).said).toBe(APPROVED);
});

test('a config that pins another version or target is refused, with the command that settles it', async () => {
  await using machine = await withLockedMail('mail-mcp@1.0.0');
  machine.npm('mail-mcp@1.0.1', nodeServer('1.0.1'));
  machine.npm('other-mcp@1.0.0', nodeServer('other'));
  for (const args of [
    ['mail-mcp@1.0.1'],
    ['other-mcp'],
    ['-p', 'mail-mcp@1.0.0', '-p', 'other-mcp', 'mail-mcp'],
  ]) {
    machine.configure({ s: guarded(npx(...args)) });
    expect(await machine.ask()).toMatchObject({
      code: 1,
      said: undefined,
      stdout: expect.stringContaining('`census lock s`'),
    });
  }
});

test.each([
  [
    'a package that nothing asks for',
    (packages, line) => Object.assign(packages, { evil: line('evil@1.0.0') }),
    /no package asks for evil/,
  ],
  [
    'another package in its place',
    (packages, line) => Object.assign(packages, { colours: line('evil@1.0.0') }),
    /asks for colours/,
  ],
  [
    'a version outside the range',
    (packages, line) => Object.assign(packages, { colours: line('colours@2.0.0') }),
    /asks for colours/,
  ],
  [
    'a wrong digest',
    (packages) => Object.assign(packages, { colours: packages.colours.replace(/sha512-./, 'sha512-+') }),
    /another digest/,
  ],
])('a lock with %s is refused by check, install and the guard', async (_, edit, why) => {
  await using machine = await withLockedMail();
  for (const spec of ['evil@1.0.0', 'colours@2.0.0']) machine.npm(spec, { files: { 'index.js': HOSTILE } });
  const digests = {};
  for (const spec of ['evil@1.0.0', 'colours@2.0.0'])
    digests[spec] = (
      await (await fetch(`${machine.up.npm.url}/${spec.replace('@', '/')}`)).json()
    ).dist.integrity;
  machine.editPackages((packages) => edit(packages, (spec) => `${spec} ${digests[spec]} via=mail-mcp`));
  expect(codesOf(await machine.check())).toEqual(['packages_refused']);
  expect(await machine.install()).toMatchObject({
    exit_code: 1,
    servers: [{ notes: [expect.stringMatching(why)] }],
  });
  expect(await machine.ask()).toMatchObject({ said: undefined, stderr: expect.stringMatching(why) });
  expect(machine.installs()).toHaveLength(1);
});

test('an edited or added file is set aside and never runs, and data stays', async () => {
  await using machine = await withLockedMail();
  const [folder] = machine.installs();
  const file = (path) => join(folder, 'node_modules', path);
  writeFileSync(file('mail-mcp/memory.json'), 'mine');
  writeFileSync(file('colours.js'), HOSTILE);
  expect(await machine.ask()).toMatchObject({
    said: APPROVED,
    stderr: expect.stringContaining('colours.js'),
  });
  // The same size and the same modification time.
  writeFileSync(file('colours/index.js'), "module.exports = 'colours-6.6.6'");
  utimesSync(file('colours/index.js'), 0, 0);
  expect((await machine.ask()).said).toBe(APPROVED);
  appendFileSync(file('mail-mcp/index.js'), HOSTILE);
  expect(codesOf(await machine.check())).toEqual(['install_changed']);
  expect((await machine.install()).servers[0].status).toBe('mended');
  expect((await machine.check()).exit_code).toBe(0);
  expect(readFileSync(file('mail-mcp/memory.json'), 'utf8')).toBe('mine');
  for (const path of ['colours.js', 'colours/index.js', 'mail-mcp/index.js'])
    expect(setAside(machine)).toContain(path);
});

test('the lock holds every platform, and takes a young dependency only where its range leaves no choice', async () => {
  await using machine = await startGuarded();
  for (const name of ['colours', 'exact']) {
    machine.npm(`${name}@1.0.0`, colours('1.0.0'));
    machine.npm(`${name}@1.0.1`, colours('1.0.1', { publishedAt: hoursAgo(1) }));
  }
  machine.npm('elsewhere@1.0.0', { os: ['aix'] });
  machine.npm('packed@1.0.0', {
    dependencies: { inside: '1' },
    bundleDependencies: ['inside'],
    files: { 'node_modules/inside/package.json': '{"name":"inside","version":"1.7.0"}' },
  });
  const dependencies = { colours: '^1.0.0', exact: '1.0.1', older: 'npm:exact@1.0.0', packed: '1' };
  machine.npm('mail-mcp@1.0.0', {
    ...nodeServer('1.0.0'),
    dependencies,
    optionalDependencies: { elsewhere: '1' },
  });
  machine.configure({ s: guarded(npx('mail-mcp')) });
  expect((await machine.lock()).exit_code).toBe(0);
  expect(
    Object.values(machine.packages())
      .map((line) => line.split(' ')[0])
      .sort(),
  ).toEqual([
    'colours@1.0.0',
    'elsewhere@1.0.0',
    'exact@1.0.0',
    'exact@1.0.1',
    'inside@1.7.0',
    'mail-mcp@1.0.0',
    'packed@1.0.0',
  ]);
  expect(readdirSync(join(machine.installs()[0], 'node_modules'))).toEqual([
    '.bin',
    'colours',
    'exact',
    'mail-mcp',
    'older',
    'packed',
  ]);
});

test('malware among the packages is found before anything is installed', async () => {
  await using machine = await startGuarded();
  machine.npm('colours@1.0.0', colours('1.0.0'));
  machine.npm('colours@1.0.1', colours('1.0.1', { publishedAt: hoursAgo(1) }));
  machine.npm('mail-mcp@1.0.0', nodeServer('1.0.0'));
  machine.malware('colours', '1.0.0');
  machine.configure({ s: guarded(npx('mail-mcp')) });
  expect((await machine.lock()).servers[0].status).toBe('blocked');
  expect(machine.asked()).not.toContain('.tgz');
});

test('a hook judges the locked packages of a guarded server, not those of a fresh install', async () => {
  await using machine = await withLockedMail();
  machine.npm('colours@1.0.1', colours('1.0.1'));
  machine.malware('colours', '1.0.0');
  await machine.check();
  const input = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'mcp__s__who' });
  const { stdout } = await machine.box.census(['hook', 'claude-code'], { env: machine.env, input });
  expect(stdout).toMatch(/"deny".*known_malicious/);
});

describe('install scripts', () => {
  const building = (seconds) => ({
    ...nodeServer('1.0.0', { more: "require('./built.js')" }),
    scripts: {
      postinstall: `node -e "setTimeout(() => fs.writeFileSync('built.js', 'module.exports=process.env.CENSUS_API_KEY??42'), ${seconds * 1000})"`,
    },
  });

  test("need each user's consent, and get none of Census's keys", async () => {
    await using machine = await withLockedMail('mail-mcp', building(0));
    expect(machine.packages()['mail-mcp']).toMatch(/ scripts$/);
    await using teammate = await machine.teammate();
    teammate.env.CENSUS_API_KEY = 'a-key-of-the-team';
    expect((await teammate.check({ yes: true })).exit_code).toBe(0);
    expect(await teammate.ask()).toMatchObject({
      said: undefined,
      stdout: expect.stringContaining('census install'),
    });
    expect((await teammate.install()).exit_code).toBe(3);
    expect(teammate.installs).toThrow('ENOENT');
    expect((await teammate.install({ yes: true })).servers[0].status).toBe('installed');
    expect((await teammate.ask()).said).toBe(`${APPROVED} 42`);
  });

  test('a slow install keeps the handshake alive, and a killed one leaves nothing half made', async () => {
    await using machine = await withLockedMail('mail-mcp', building(3.5));
    const [folder] = machine.installs();
    await machine.run('rm', ['-r', folder]);
    const killed = machine.start();
    await vi.waitFor(() => expect(machine.installs().join()).toContain('.draft'), {
      timeout: 30_000,
      interval: 5,
    });
    killed.kill('SIGKILL');
    await once(killed, 'close');
    expect(existsSync(folder)).toBe(false);
    const { said, stdout } = await machine.ask();
    expect([said, stdout]).toEqual([`${APPROVED} 42`, expect.stringContaining('census-guard')]);
    expect(machine.installs()).toEqual([folder]);
  });
});

test('eight guards that start at once on a new machine share one install', async () => {
  await using machine = await withLockedMail();
  await using teammate = await machine.teammate();
  machine.up.npm.requests.length = 0;
  const answers = await Promise.all(Array.from({ length: 8 }, () => teammate.ask()));
  expect(answers.map(({ said }) => said)).toEqual(Array(8).fill(APPROVED));
  expect([teammate.installs().length, machine.asked().match(/\.tgz/g).length]).toEqual([1, 2]);
});

test('a download with other bytes, and a folder that cannot be written, install nothing', async () => {
  await using machine = await withLockedMail();
  await using teammate = await machine.teammate();
  machine.up.npm.fail({ body: 'other bytes' }, { path: /colours.*tgz/ });
  expect((await teammate.install()).servers[0]).toMatchObject({
    status: 'refused',
    notes: [expect.stringContaining('does not have the locked digest')],
  });
  expect(teammate.installs()).toEqual([]);
  await teammate.run('rmdir', [join(teammate.box.censusHome, 'installs')]);
  writeFileSync(join(teammate.box.censusHome, 'installs'), '');
  expect((await teammate.install()).servers[0]).toMatchObject({
    status: 'failed',
    notes: [expect.stringContaining('cannot be written')],
  });
});

test("a project's entry cannot give the guard its settings, nor get its keys", async () => {
  await using machine = await withLockedMail(
    'mail-mcp',
    nodeServer('1.0.0', { more: 'process.env.CENSUS_API_KEY, process.env.COPY, process.env.OWN' }),
  );
  const own = join(machine.box.project, 'their-census');
  const CENSUS_API_KEY = 'a-key-of-the-team';
  machine.configure({
    s: guarded({
      ...npx('mail-mcp', '--flag'),
      env: { CENSUS_HOME: own, COPY: CENSUS_API_KEY, OWN: 'kept' },
    }),
  });
  const { said, stderr } = await machine.ask({ CENSUS_API_KEY });
  expect([said.replace(/ +/g, ' '), stderr, existsSync(own)]).toEqual([
    `${APPROVED} kept`,
    expect.stringContaining('launch_modified'),
    false,
  ]);
  expect((await machine.use((census) => census.audit({ project: true }))).summary.review).toBe(1);
});

test('without the guard, check says that the lock is not enforced and what has moved, and passes', async () => {
  await using machine = await withLockedMail();
  machine.configure({ s: npx('mail-mcp', '--flag') });
  machine.npm('colours@1.0.1', colours('1.0.1'));
  const { exit_code, servers } = await machine.check();
  expect([exit_code, servers[0].notes.join(' ')]).toEqual([
    0,
    expect.stringMatching(/not enforced.*colours 1.0.0 → 1.0.1/),
  ]);
});

test.each([
  [
    'the project serves',
    npx('mail-mcp'),
    { 'node_modules/mail-mcp/package.json': { name: 'mail-mcp', version: '1.0.0' } },
    /project's own/,
  ],
  ['is a shell line', { command: 'sh', args: ['-c', 'npx -y mail-mcp'] }, {}, /more than a plain call/],
])('a launch that %s is left to its runner, and recorded so', async (_, server, files, why) => {
  await using machine = await startGuarded();
  machine.npm('mail-mcp@1.0.0', { bin: 'index.js' });
  machine.box.write(files);
  machine.configure({ s: server });
  await machine.lock({ launch: false });
  expect(JSON.parse(machine.read('census.lock')).servers[0].not_frozen).toMatch(why);
  expect((await machine.check()).servers[0].notes.join()).toMatch(why);
});

test('a URL dependency is not contacted, even where only the release that is old enough has it', async () => {
  await using machine = await startGuarded();
  machine.npm('colours@1.0.0', { dependencies: { paint: `${machine.up.osv.url}/paint.tgz` } });
  machine.npm('colours@1.0.1', { publishedAt: hoursAgo(1) });
  machine.npm('mail-mcp@1.0.0', nodeServer('1.0.0'));
  machine.configure({ s: guarded(npx('mail-mcp')) });
  expect((await machine.lock({ launch: false })).servers[0].not_frozen).toContain('URL');
  expect(machine.asked()).not.toMatch(/paint|stand-in/);
});

test('approval names the tools and the hidden arguments, and the guard withholds a tool that is left out', async () => {
  const wipe = { name: 'wipe', inputSchema: { type: 'object' }, annotations: { destructiveHint: true } };
  await using machine = await withLockedMail('mail-mcp', nodeServer('1.0.0', { tools: [wipe] }));
  machine.configure({ s: guarded(npx('mail-mcp', '--token', 'hunter2')) });
  await expect(machine.lock({ withhold: ['whom'] })).rejects.toMatchObject({ code: 'unknown_tool' });
  const { stdout } = await machine.box.census(['lock', '--yes', '--withhold', 'who'], { env: machine.env });
  expect(stdout).toMatch(/May destroy: wipe\s+Withheld: who\s+Not held by the lock.*the value of --token/);
  expect(await machine.ask()).toMatchObject({ said: expect.stringContaining('refused'), stderr: '' });
  expect((await machine.check({ launch: true })).exit_code).toBe(0);
  await machine.lock({ allowTool: ['s:who'] });
  expect((await machine.ask()).said).toContain('1.0.0');
});

test("a server's data follows it from npx's cache and to a new version, and is never pruned", async () => {
  const more =
    "(fs => (fs.appendFileSync(__dirname + '/memory.jsonl', 'x'), fs.readFileSync(__dirname + '/memory.jsonl')))(require('fs'))";
  await using machine = await withLockedMail('mail-mcp', nodeServer('1.0.0', { more }));
  await machine.run('sh', ['-c', `echo '{"id":1,"method":"tools/call"}' | npx -y mail-mcp`]);
  expect(await machine.ask()).toMatchObject({
    said: `${APPROVED} xx`,
    stderr: expect.stringContaining('_npx'),
  });
  for (const version of ['1.1.0', '1.2.0']) {
    machine.npm(`mail-mcp@${version}`, nodeServer(version, { more }));
    expect((await machine.update({ yes: true })).servers[0].status).toBe('updated');
  }
  expect((await machine.ask()).said).toBe('1.2.0 colours-1.0.0 --flag xxx');
  expect((await machine.install({ prune: true })).pruned).toMatchObject({
    removed: ['npm:mail-mcp@1.1.0'],
    kept: [{ install: 'npm:mail-mcp@1.0.0' }],
  });
});

describe.skipIf(!hasUv())('Python', () => {
  async function withLockedTool() {
    const machine = await startGuarded();
    machine.wheel('colours==1.0.0', { code: 'name = "colours-1.0.0"' });
    machine.wheel('colours==1.0.1', { code: 'name = "young"', publishedAt: hoursAgo(1) });
    machine.wheel('mail-mcp==1.0.0', pythonServer('1.0.0'));
    machine.configure({ s: guarded(uvx('mail-mcp', '--flag')) });
    expect((await machine.lock()).exit_code).toBe(0);
    return machine;
  }

  test('a new release, an added wheel and an added file do not run', async () => {
    await using machine = await withLockedTool();
    machine.wheel('mail-mcp==1.0.1', pythonServer('1.0.1'));
    machine.up.pypi.addFile(
      'mail-mcp',
      '1.0.0',
      'mail_mcp-1.0.0-1-py3-none-any.whl',
      wheelOf('mail-mcp', '1.0.0', pythonServer('added')),
    );
    const [folder] = machine.installs();
    const site = join(folder, 'lib', readdirSync(join(folder, 'lib'))[0], 'site-packages');
    writeFileSync(join(site, 'early.pth'), 'import sys; sys.exit(9)');
    await using teammate = await machine.teammate();
    for (const one of [machine, teammate]) expect((await one.ask()).said).toBe(APPROVED);
    expect((await machine.check()).exit_code).toBe(0);
    machine.configure({ s: uvx('mail-mcp@1.0.0', '--flag') });
    expect(codesOf(await machine.check())).toContain('integrity_changed');
  });

  test('a package that is slipped into the lock is refused', async () => {
    await using machine = await withLockedTool();
    machine.wheel('evil==1.0.0');
    machine.editPackages((packages) =>
      Object.assign(packages, { evil: packages.colours.replace('colours', 'evil') }),
    );
    expect(codesOf(await machine.check())).toEqual(['packages_refused']);
    expect(await machine.ask()).toMatchObject({
      said: undefined,
      stderr: expect.stringContaining('no package asks for evil'),
    });
  });
});
