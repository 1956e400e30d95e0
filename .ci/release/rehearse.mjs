// Makes the next release of the last commit in a throw-away clone, publishes it to a registry on loopback,
// and uses it from there. Run it as `pnpm release:rehearse`.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { auditWithEngine } from '../packed/libraries.mjs';
import { useCli, useServer } from '../packed/programs.mjs';
import { publishedPackages, run, specifiersOf, write } from '../packed/support.mjs';
import { startRegistry } from './registry.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'census-rehearsal-'));
const at = (...names) => join(scratch, ...names);
process.once('SIGINT', () => process.exit(130));

async function step(name, work) {
  console.log(`${name} (at ${Math.round(process.uptime())} s)`);
  return work();
}

async function versionAndBuild() {
  await run('git', ['clone', '--quiet', '.', at('clone')]);
  process.chdir(at('clone'));
  // Publishing tags each version, in this clone only.
  await run('git', ['config', 'user.name', 'Rehearsal']);
  await run('git', ['config', 'user.email', 'rehearsal@example.com']);
  await run('git', ['config', 'tag.gpgSign', 'false']);
  await run('pnpm', ['install', '--frozen-lockfile', '--prefer-offline']);
  await run('pnpm', ['release:version']);
  // The real release installs and lints again, once the new versions are merged.
  await run('pnpm', ['install', '--frozen-lockfile', '--prefer-offline']);
  await run('pnpm', ['lint']);
  await run('pnpm', ['build']);
}

async function publish({ url, publishingEnv }) {
  const env = {
    ...publishingEnv,
    GITHUB_SERVER_URL: 'https://example.com',
    GITHUB_REPOSITORY: 'owner/census',
  };
  await run('pnpm', ['release:publish'], { env });
  for (const { name, version } of publishedPackages()) {
    const { dependencies, repository } = await (await fetch(`${url}${name}/${version}`)).json();
    assert.ok(repository, `${name}@${version} is not in the registry, or names no repository.`);
    assert.doesNotMatch(JSON.stringify({ dependencies }), /workspace:/, name);
    console.log(`  ${name}@${version}`);
  }
  // A release that stopped halfway is finished by running it again.
  assert.doesNotMatch(await run('pnpm', ['release:publish'], { env }), /New tag/);
}

async function useLibraries({ installArgs }) {
  const cwd = at('libraries', 'engine');
  const libraries = publishedPackages().filter(({ exports }) => exports);
  const names = libraries.flatMap(({ name, peerDependencies = {} }) => [
    name,
    ...Object.keys(peerDependencies),
  ]);
  write(join(cwd, 'package.json'), { type: 'module' });
  await run('npm', ['install', '--no-audit', '--prefer-offline', ...installArgs, ...names], { cwd });
  for (const { name } of libraries) {
    for (const file of ['README.md', 'LICENSE'])
      assert.ok(existsSync(join(cwd, 'node_modules', name, file)), `${name} has no ${file}.`);
  }
  const imports = libraries.flatMap(specifiersOf).map((specifier) => `import '${specifier}';`);
  write(join(cwd, 'index.js'), imports.join('\n'));
  await run('node', ['index.js'], { cwd });
  await auditWithEngine(at('libraries'));
}

try {
  const registry = await step('Starting a registry on loopback', () => startRegistry(at('registry')));
  await step('Versioning and building a clone', versionAndBuild);
  await step('Publishing', () => publish(registry));
  await step('Using the CLI', () => useCli(['@census/cli', ...registry.installArgs], at('cli')));
  await step('Using the server', () => useServer(['@census/server', ...registry.installArgs], at('server')));
  await step('Using the libraries', () => useLibraries(registry));
  await step('The release works', () => process.chdir(tmpdir()));
  rmSync(scratch, { recursive: true, force: true });
} catch (error) {
  console.error(`${error.message}\nThe rehearsal failed. Its files are in ${scratch}.`);
  process.exitCode = 1;
}
