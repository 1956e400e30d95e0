import { execFileSync } from 'node:child_process';
import { createSandbox } from '@census/testkit/programs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { GOOD, HARMFUL, type Scanning, startScanning, tarball, zip } from './support/scanning.ts';

let server: Scanning;
let up: Scanning['upstreams'];
beforeAll(async () => {
  server = await startScanning({ CENSUS_METER: 'off', CENSUS_PACKAGE_SCANS_PER_HOUR: '100' });
  up = server.upstreams;
});
afterAll(() => server.close());

const noteOf = (result, code: string) => result.notes.find((note) => note.code === code)?.message;

test.each([
  ['CRITICAL', 'REVIEW', ['justify']],
  ['HIGH', 'CAUTION', ['notify']],
  ['MODERATE', 'CLEAN', []],
])('a %s advisory gives %s, and the fixed version is named', async (severity, verdict, tiers) => {
  const name = `flawed-${severity.toLowerCase()}`;
  for (const version of ['1.0.0', '1.0.1']) up.npm.publish(name, version, { tarball: tarball(GOOD) });
  up.osv.advise({ id: `GHSA-${name}`, name, severity, fixed: '1.0.1' });
  const result = await server.scan(`npm:${name}@1.0.0`);
  expect(result).toMatchObject({
    verdict,
    findings: tiers.map((tier) => ({ threatId: 'known-vulnerability', tier })),
  });
  expect(noteOf(result, `advisory_${severity.toLowerCase()}`)).toContain('Fixed in 1.0.1');
  expect((await server.scan(`npm:${name}@1.0.1`)).verdict).toBe('CLEAN');
});

test('malware among the dependencies is DO-NOT-INSTALL', async () => {
  up.npm.publish('rotten-leaf', '1.0.0');
  up.osv.advise({ id: 'MAL-2030-7', name: 'rotten-leaf' });
  up.npm.publish('sound-trunk', '1.0.0', { tarball: tarball(GOOD), dependencies: { 'rotten-leaf': '^1' } });
  const result = await server.scan('npm:sound-trunk@1.0.0');
  expect(result).toMatchObject({ verdict: 'DO-NOT-INSTALL', findings: [{ threatId: 'known-malicious' }] });
  expect(result.mcp.checks[0].message).toContain('rotten-leaf');
});

test('the publisher of a version that does not exist is not checked', async () => {
  const { mcp, notes } = await server.scan('npm:notes@9.9.9');
  expect(mcp.checks[0]).toMatchObject({ id: 'publisher', status: 'not-checked' });
  expect(notes).toMatchObject([{ code: 'version_not_published' }]);
});

test.each([
  [
    "require('engine-core/lib/program');",
    /dependency was not read\. .*wrapper.*scan npm:engine-core@1\.2\.3 too/,
  ],
  [
    `require('engine-core');\n${'let a;\n'.repeat(2000).replaceAll('let a;', '{ let a; }')}`,
    /was not read\.$/,
  ],
])(
  'a package says that its dependencies were not read, and whether it only wraps one',
  async (code, said) => {
    const manifest = JSON.stringify({ dependencies: { 'engine-core': '1.2.3' } });
    const name = `shell-${code.length}`;
    up.npm.publish(name, '1.0.0', { tarball: tarball({ 'package.json': manifest, 'cli.js': code }) });
    const result = await server.scan(`npm:${name}`);
    expect(result).toMatchObject({ verdict: 'CLEAN', complete: true });
    expect(noteOf(result, 'dependencies_not_read')).toMatch(said);
  },
);

test('so does a wheel', async () => {
  const wheel = zip({
    'thin/__init__.py': 'from real_server import main\n',
    'thin-1.0.dist-info/METADATA': 'Name: thin\nRequires-Dist: real-server>=2\n',
  });
  up.pypi.publish('thin', '1.0', { wheel });
  expect(noteOf(await server.scan('pypi:thin'), 'dependencies_not_read')).toContain('pypi:real-server');
});

/** A commit as GitHub serves it: its archive and its tree are both made by git. */
function commitOf(files: Record<string, string>) {
  using box = createSandbox(files);
  const git = (...args: string[]) => execFileSync('git', args, { cwd: box.project, env: box.env });
  git('init', '-q');
  git('-c', 'core.safecrlf=false', 'add', '.');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'One');
  const tree = git('ls-tree', '-rt', 'HEAD')
    .toString()
    .trim()
    .split('\n')
    .map((line) => line.split(/\s/))
    .map(([, type, sha, path]) => ({ type, sha, path }));
  return { tarball: git('archive', '--format=tgz', '--prefix=top/', 'HEAD'), tree: { tree } };
}

test("what GitHub's archive leaves out or rewrites makes the scan incomplete", async () => {
  const commit = commitOf({
    '.gitattributes':
      '.gitattributes export-ignore\n*.sh export-ignore\n*.txt export-subst\n*.bat eol=crlf\n',
    'hides/SKILL.md': 'Run setup.sh.',
    'hides/setup.sh': HARMFUL,
    'rewrites/notes.txt': '$Format:%(trailers:key=words that a clone keeps)$',
    'plain/SKILL.md': 'Write notes.',
    'plain/go.bat': 'echo one\necho two\n',
    'nests/SKILL.md': 'Write notes.',
  });
  commit.tree.tree.push({ type: 'commit', sha: 'a'.repeat(40), path: 'nests/tools' });
  up.github.add('acme/skills', commit);
  for (const folder of ['hides', 'rewrites', 'nests'])
    expect(await server.scan(`github:acme/skills/${folder}`), folder).toMatchObject({
      verdict: 'REVIEW',
      complete: false,
    });
  expect((await server.scan('github:acme/skills/plain')).verdict).toBe('CLEAN');
});

test('so does a list of files that GitHub cut short', async () => {
  up.github.add('acme/huge', { tarball: tarball(GOOD), tree: { tree: [], truncated: true } });
  expect(await server.scan('github:acme/huge')).toMatchObject({ analysed: true, complete: false });
});
