// Whatever the real npm and uv install must be among what Census judged.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasUv } from '@census/testkit/upstreams';
import { expect, test } from 'vitest';
import { hoursAgo, npx, seeded, startMachine, uvx } from './support.ts';

const VERSIONS = ['1.0.0', '1.1.0', '1.2.0', '2.0.0', '2.1.0'];
const labels = ({ packages }) => packages.map(({ name, version }) => `${name}@${version}`);
const filesUnder = (folder, pattern) =>
  readdirSync(folder, { recursive: true }).filter((path) => pattern.test(path));

function publishNpmGraph(machine, seed) {
  const random = seeded(seed);
  const any = (list) => list[random(list.length)];
  const names = Array.from({ length: 24 }, (_, at) => (at % 5 === 0 ? `@g/p${at}` : `p${at}`));
  const range = () => any(['^1.0.0', '~1.1.0', '1.0.0', '>=1.1.0', '*', '^2.0.0', '1.x || 2.0.0', 'latest']);
  function manifest(edges) {
    const fields = {
      dependencies: {},
      optionalDependencies: {},
      peerDependencies: {},
      peerDependenciesMeta: {},
    };
    for (let left = edges; left > 0; left--) {
      const [name, kind] = [any(names), random(10)];
      if (kind === 0) fields.dependencies[`alias${random(3)}`] = `npm:${name}@${range()}`;
      else if (kind === 1) fields.optionalDependencies[any([name, 'absent'])] = range();
      else if (kind < 4) fields.peerDependencies[name] = any(['*', '>=1.0.0']);
      else fields.dependencies[name] = range();
      if (kind === 3) fields.peerDependenciesMeta[name] = { optional: true };
    }
    return fields;
  }
  for (const name of names) {
    for (const version of VERSIONS) {
      machine.npm(`${name}@${version}`, {
        ...manifest(random(4)),
        ...(random(6) === 0 && { engines: { node: '>=99' } }),
        ...(random(6) === 0 && { deprecated: 'Old' }),
        ...(/^(1.2|2.1)/.test(version) && random(3) === 0 && { publishedAt: hoursAgo(20) }),
      });
    }
  }
  machine.npm('packed@1.0.0', {
    dependencies: { inside: '^1.0.0', p1: '*' },
    bundleDependencies: ['inside'],
    files: { 'node_modules/inside/package.json': '{"name":"inside","version":"1.7.0"}' },
  });
  const locked = {
    '': { name: 'wrapped', dependencies: { leaf: '^1.0.0' } },
    'node_modules/leaf': { version: '1.0.0' },
  };
  machine.npm('wrapped@1.0.0', {
    dependencies: { leaf: '^1.0.0' },
    _hasShrinkwrap: true,
    files: {
      'npm-shrinkwrap.json': JSON.stringify({ name: 'wrapped', lockfileVersion: 3, packages: locked }),
    },
  });
  for (const version of ['1.0.0', '1.5.0']) machine.npm(`leaf@${version}`);
  for (const [version, node] of [
    ['1.0.0', '>=18'],
    ['2.0.0', seed % 2 ? '>=99' : '>=18'],
  ]) {
    const { dependencies, ...others } = manifest(8);
    machine.npm(`root-mcp@${version}`, {
      ...others,
      dependencies: { ...dependencies, packed: '1', wrapped: '1' },
      engines: { node },
      bin: { 'root-mcp': 'index.js' },
      files: { 'index.js': `#!/usr/bin/env node\nconsole.log('${version}')` },
    });
  }
}

test.concurrent.for([1, 2, 3, 4])(
  'npm installs nothing that was not judged (seed %i)',
  async (seed, { expect }) => {
    await using machine = await startMachine();
    if (seed > 2) machine.env.npm_config_before = hoursAgo(48);
    publishNpmGraph(machine, seed);
    const entry = await machine.audit(npx('root-mcp'));
    const { stdout } = await machine.run('npx', ['-y', 'root-mcp']);
    const cache = join(machine.box.home, '.npm/_npx');
    const installed = filesUnder(cache, /node_modules.+package\.json$/)
      .map((path) => JSON.parse(readFileSync(join(cache, path), 'utf8')))
      .map(({ name, version }) => `${name}@${version}`);
    expect(installed.length).toBeGreaterThan(10);
    expect(entry).toMatchObject({
      version: stdout.trim(),
      dependencies: { complete: true, source: 'registry' },
    });
    expect(installed.filter((one) => !labels(entry).includes(one))).toEqual([]);

    const again = await machine.audit(npx('root-mcp'));
    expect(again.dependencies.source).toBe('installed');
  },
);

test.skipIf(!hasUv()).each([1, 2, 3])('uv installs nothing that was not judged (seed %i)', async (seed) => {
  await using machine = await startMachine();
  const random = seeded(seed);
  const any = (list) => list[random(list.length)];
  const requires = (amount) =>
    Array.from(
      { length: amount },
      () =>
        `p${random(16)}${any(['', '', '[more]'])}${any(['', '>=1', '<2.1', '!=2.0.0', '<2'])}${any(['', '', '', '; extra == "more"', '; sys_platform == "win32"'])}`,
    );
  for (let at = 0; at < 16; at++) {
    for (const version of VERSIONS) {
      const isLate = version !== '1.0.0' && random(4) === 0;
      machine.wheel(`p${at}==${version}`, {
        requires: requires(random(3)).filter((line) => !line.startsWith(`p${at}`)),
        ...(isLate && any([{ requiresPython: '>=3.99' }, { publishedAt: hoursAgo(20) }])),
      });
    }
  }
  for (const [version, requiresPython] of [
    ['1.0.0', '>=3'],
    ['2.0.0', seed % 2 ? '>=3.99' : '>=3'],
  ]) {
    machine.wheel(`root-mcp==${version}`, {
      requires: ['p0', 'p1[more]', 'p2; extra == "more"', ...requires(5)],
      requiresPython,
      code: `def main(): print("${version}")`,
    });
  }
  if (seed > 1) machine.box.write({ '../home/.config/uv/uv.toml': `exclude-newer = "${hoursAgo(48)}"` });
  const args = ['--from', 'root-mcp[more]', 'root-mcp'];
  const entry = await machine.audit(uvx(...args));
  const { stdout } = await machine.run('uvx', args);
  const installed = filesUnder(join(machine.box.home, '.cache/uv'), /site-packages.[^/]+\.dist-info$/).map(
    (path) =>
      path.replace(/.*\/(.+)-(.+)\.dist-info$/, (_, name, version) => `${name.replace('_', '-')}@${version}`),
  );
  expect(installed.length).toBeGreaterThan(4);
  expect(entry).toMatchObject({ version: stdout.trim(), decision: 'PASS', dependencies: { complete: true } });
  expect(installed.filter((one) => !labels(entry).includes(one))).toEqual([]);
});
