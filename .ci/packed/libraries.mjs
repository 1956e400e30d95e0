import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { CONFIG, isolated, run, specifiersOf, write } from './support.mjs';

export async function lintTarballs(packages) {
  for (const { name, tarball, exports } of packages) {
    const bytes = new Uint8Array(readFileSync(tarball));
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
    assert.deepEqual(
      messages.map((message) => `${name}: ${formatMessage(message, pkg)}`),
      [],
    );
    assert.match(await run('tar', ['-xzOf', tarball, 'package/LICENSE']), /MIT/);
    // The programs and core hold others' code.
    if (!exports || name === '@census/core')
      assert.match(await run('tar', ['-xzOf', tarball, 'package/dist/THIRD-PARTY-NOTICES']), /Copyright/);
    if (exports) await run('attw', [tarball, '--profile', 'esm-only', '--no-definitely-typed']);
  }
}

/** One project for each library. With nothing hoisted, an undeclared dependency cannot be found. */
export async function importEachAlone(libraries, folder) {
  const projectOf = ({ name }) => join(folder, name.split('/')[1]);
  const overrides = Object.fromEntries(libraries.map(({ name, tarball }) => [name, `file:${tarball}`]));
  write(join(folder, 'pnpm-workspace.yaml'), { packages: ['*'], hoist: false, overrides });
  for (const library of libraries) {
    const dependencies = { [library.name]: '*', ...library.peerDependencies };
    const imports = specifiersOf(library)
      .map((specifier, index) => `export * as m${index} from '${specifier}';`)
      .join('\n');
    write(join(projectOf(library), 'package.json'), { type: 'module', dependencies });
    write(join(projectOf(library), 'index.js'), imports);
    write(join(projectOf(library), 'index.ts'), imports);
    const consumer = `.ci/packed/consumers/${library.name.split('/')[1]}.ts`;
    if (existsSync(consumer)) copyFileSync(consumer, join(projectOf(library), 'consumer.ts'));
  }
  await run('pnpm', ['install', '--no-frozen-lockfile', '--prefer-offline', '--ignore-scripts'], {
    cwd: folder,
  });
  for (const library of libraries) await run('node', ['index.js'], { cwd: projectOf(library) });

  const compilerOptions = {
    module: 'NodeNext',
    target: 'ES2023',
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    typeRoots: [resolve('node_modules/@types')],
    types: ['node'],
  };
  write(join(folder, 'tsconfig.json'), { compilerOptions, include: ['*/*.ts'] });
  await run('tsc', ['-p', folder]);
}

/** As the README of each shows it, installed by npm with nothing else beside them. */
export async function useParserAndResolver(libraries, folder) {
  const wanted = libraries.filter(({ name }) => /\/(core|config-parse|resolve)$/.test(name));
  write(join(folder, 'package.json'), { type: 'module' });
  write(
    join(folder, 'index.js'),
    `import { parseConfig } from '@census/config-parse';
     import { identifyLaunch } from '@census/resolve';
     console.log(identifyLaunch(parseConfig(process.argv[2]).entries[0]).target);`,
  );
  await run('npm', ['install', '--no-audit', '--prefer-offline', ...wanted.map(({ tarball }) => tarball)], {
    cwd: folder,
  });
  assert.equal(
    await run('node', ['index.js', JSON.stringify(CONFIG)], { cwd: folder }),
    '@modelcontextprotocol/server-filesystem\n',
  );
  const files = readdirSync(join(folder, 'node_modules'), { recursive: true, withFileTypes: true });
  const bytes = files
    .filter((file) => file.isFile())
    .reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0);
  assert.ok(bytes < 2_500_000, `The parser and resolver install ${bytes} bytes.`);
  console.log(`The parser and resolver install ${(bytes / 1e6).toFixed(2)} MB.`);
}

/** The engine's README example gives what the CLI prints. `folder` is that of `importEachAlone`. */
export async function auditWithEngine(folder) {
  const cwd = join(folder, 'engine');
  write(join(cwd, '.mcp.json'), CONFIG);
  write(
    join(cwd, 'audit.js'),
    `import { openCensus } from '@census/engine/project';
     const census = await openCensus({ cwd: process.cwd() });
     console.log(JSON.stringify(await census.audit({ project: true })));
     await census.close();`,
  );
  const timeless = async (...args) =>
    JSON.parse(await run('node', args, { cwd, env: isolated(cwd) }), (key, value) =>
      /^(as_of|valid_until|valid_until_epoch|text)$/.test(key) ? undefined : value,
    );
  const cli = resolve('apps/cli/dist/bin.js');
  assert.deepEqual(await timeless('audit.js'), await timeless(cli, 'audit', '--project', '--format', 'json'));
}
