// Uses the packed packages as an outsider would. Run it through pnpm, after a build.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { useInBrowser } from './browser.mjs';
import { auditWithEngine, importEachAlone, lintTarballs, useParserAndResolver } from './libraries.mjs';
import { useCli, useServer } from './programs.mjs';
import { packAll } from './support.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'census-packed-'));
const at = (name) => join(scratch, name);

async function inTurn(checks) {
  for (const [name, check] of Object.entries(checks)) {
    try {
      await check();
      console.log(`ok: ${name}`);
    } catch (error) {
      console.error(`FAILED: ${name}\n${error.message}`);
      process.exitCode = 1;
    }
  }
}

try {
  const packages = await packAll(at('tarballs'));
  const libraries = packages.filter(({ exports }) => exports);
  const tarballOf = (name) => packages.find((manifest) => manifest.name === name).tarball;
  await Promise.all([
    inTurn({
      'each library imports alone, with its types': () => importEachAlone(libraries, at('libraries')),
      "a script on the engine gets the CLI's JSON": () => auditWithEngine(at('libraries')),
      'the pure libraries and the SDK run in a browser': () => useInBrowser(at('libraries')),
      'publint and attw': () => lintTarballs(packages),
    }),
    inTurn({
      'the parser and resolver alone': () => useParserAndResolver(libraries, at('parser')),
      'the CLI from its tarball': () => useCli(tarballOf('@census/cli'), at('cli')),
      'the server from its tarball': () => useServer(tarballOf('@census/server'), at('server')),
      'the CLI from a git URL': () => useCli(`git+file://${process.cwd()}`, at('git')),
    }),
  ]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
