import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI_BIN, createSandbox } from '@census/testkit/programs';
import { expect, test } from 'vitest';

/** A copy of the built CLI, with no cache yet. */
function install(box) {
  const dist = join(box.root, 'dist');
  cpSync(dirname(CLI_BIN), dist, { recursive: true, filter: (path) => !path.endsWith('cache') });
  const help = (options = {}) =>
    spawnSync(process.execPath, [join(dist, 'bin.js'), '--help'], {
      env: box.env,
      encoding: 'utf8',
      ...options,
    });
  const cache = join(dist, 'cache');
  const files = () =>
    readdirSync(cache, { recursive: true })
      .map((name) => join(cache, name))
      .filter((path) => statSync(path).isFile());
  return { dist, cache, help, files };
}

test('a second run uses the bytecode of the first, and writes nothing', () => {
  using box = createSandbox();
  const { help, files } = install(box);
  const first = help().stdout;
  const written = files().map((path) => statSync(path).mtimeMs);
  expect(written.length).toBeGreaterThan(0);
  expect(help().stdout).toBe(first);
  expect(files().map((path) => statSync(path).mtimeMs)).toEqual(written);
});

test('a chunk that changed but kept its length is compiled again', () => {
  using box = createSandbox();
  const { dist, help } = install(box);
  expect(help().stdout).toContain('nothing failed');
  const main = join(dist, 'main.js');
  writeFileSync(main, readFileSync(main, 'utf8').replace('nothing failed', 'NOTHING FAILED'));
  expect(help().stdout).toContain('NOTHING FAILED');
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['overwritten in the middle', (bytes) => Buffer.from(bytes).fill(0xff, 100, bytes.length / 2 + 100)],
  ['empty', () => ''],
])('bytecode that is %s is replaced', (_, damage) => {
  using box = createSandbox();
  const { help, files } = install(box);
  const { stdout } = help();
  const path = files().find((file) => file.endsWith('main.js'));
  const damaged = Buffer.from(damage(readFileSync(path)));
  writeFileSync(path, damaged);
  expect(help()).toMatchObject({ status: 0, stdout, stderr: '' });
  expect(readFileSync(path).equals(damaged)).toBe(false);
});

test('bytecode of chunks that are gone, and folders that are long unused, are removed', () => {
  using box = createSandbox();
  const { cache, help } = install(box);
  const [old, recent] = ['v18.0.0-x64-audit', 'v22.0.0-x64-audit'].map((name) => join(cache, name));
  for (const folder of [old, recent]) {
    mkdirSync(folder, { recursive: true });
    for (const name of ['main.js', 'chunk-GONE.js']) writeFileSync(join(folder, name), '');
  }
  utimesSync(old, 0, 0);
  help();
  expect([existsSync(old), readdirSync(recent)]).toEqual([false, ['main.js']]);
});

test.skipIf(process.platform === 'win32')('a read-only install runs, and keeps nothing', () => {
  using box = createSandbox();
  const { dist, cache, help } = install(box);
  chmodSync(box.root, 0o755);
  chmodSync(dist, 0o555);
  // Root may write anywhere, so it runs the program as nobody.
  const ran = help(process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {});
  chmodSync(dist, 0o755);
  expect(ran).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: census'), stderr: '' });
  expect(existsSync(cache)).toBe(false);
});
