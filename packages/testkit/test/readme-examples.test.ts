import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { program } from '../../../tsup.base.ts';
import { createSandbox } from '../src/programs/index.ts';
import { startUpstreams } from '../src/upstreams/index.ts';

const at = (path) => new URL(`../../${path}`, import.meta.url);
const CONFIG = { mcpServers: { bridge: { command: 'npx', args: ['mcp-remote@0.1.15'] } } };
const AUDIT_TO_FILE = `import { writeFileSync } from 'node:fs';
  import { openCensus } from '@census/engine/project';
  writeFileSync('audit.json', JSON.stringify(await (await openCensus({ cwd: '.' })).audit()));`;

// Each row: what the example takes as given, an expression over its results, and that expression's value.
test.each([
  ['core', '', 'maskUrl("https://mcp.example.com/mcp?key=s3cr3t")', 'https://mcp.example.com/mcp?key=***'],
  ['contract', '', 'validate(lookupQuerySchema, { q: "a" })', { q: 'a' }],
  ['config-parse', '', 'entries[0].args', ['mcp-server-time']],
  ['resolve', '', 'identifyLaunch(entry).target', '@playwright/mcp'],
  [
    'policy',
    '',
    '[decision, reasons[0].advice]',
    ['BLOCK', 'Fixed in 0.1.16: launch mcp-remote@0.1.16 or later.'],
  ],
  ['meter', '', 'await meter.take(scans, identityOf(caller)).catch(({ code }) => code)', 'rate_limited'],
  ['drift', '', 'verdict', 'BREAKING'],
  ['scan', '', '[verdict, findings[0].ruleId]', ['DO-NOT-INSTALL', 'credential-exfiltration']],
  [
    'lock',
    '',
    'differences',
    [{ code: 'version_moved', message: 'Version 1.3.0 would run; the lock has 1.2.0.' }],
  ],
  ['sources', '', 'facts.map(({ kind, key }) => [kind, key])', [['advisory_check', '0.1.15']]],
  ['store', '', 'rows[0].name', 'io.github.microsoft/playwright-mcp'],
  ['mcp-tools', '', 'tools.some(({ name }) => name === "census_audit_config")', true],
  [
    'text-format',
    AUDIT_TO_FILE,
    '[JSON.parse(sarif).runs[0].results[0].level, comment.includes("BLOCK")]',
    ['error', true],
  ],
  ['engine', '', 'report.exit_code', 1],
])("the example in %s's README runs", async (name, given, result, expected) => {
  await using up = await startUpstreams();
  up.npm.publish('mcp-remote', '0.1.15');
  using box = createSandbox({ '.mcp.json': CONFIG }, up.env);
  const [, example] = /^```ts\n([\s\S]*?)^```/m.exec(readFileSync(at(`${name}/README.md`), 'utf8'));
  const options = {
    stdin: {
      contents: `${given}\n${example}\nconsole.log(JSON.stringify(${result}));\nprocess.exit();`,
      loader: 'ts',
      resolveDir: fileURLToPath(at(name)),
    },
    outfile: `${box.project}/example.mjs`,
    nodePaths: ['engine', 'guard'].map((user) => fileURLToPath(at(`${user}/node_modules`))),
    bundle: true,
    format: 'esm',
    platform: 'node',
    banner: program.banner,
    // SQLite's native module is found from the store's own folder.
    define: { 'import.meta.url': JSON.stringify(at('store/src/index.ts').href) },
  };
  program.esbuildOptions(options);
  await build(options);
  const { stdout } = await promisify(execFile)(process.execPath, [options.outfile], {
    cwd: box.project,
    env: box.env,
  });
  expect(JSON.parse(stdout.trim().split('\n').at(-1))).toEqual(expected);
});

const PUBLISHED = ['packages', 'apps']
  .flatMap((group) => readdirSync(at(`../${group}`)).map((name) => `${group}/${name}`))
  .filter((folder) => !JSON.parse(readFileSync(at(`../${folder}/package.json`), 'utf8')).private);

// A tarball holds only the README, the licence and built code, so any link to a file leads nowhere.
test.each(PUBLISHED)("%s's README starts with an example, and links to no file", (folder) => {
  const text = readFileSync(at(`../${folder}/README.md`), 'utf8');
  const prose = text.replace(/^```[\s\S]*?^```|`[^`\n]*`/gm, '');
  const targets = [...prose.matchAll(/(?:\]\(|^\[.+\]: *|\b(?:href|src)=["']?)([^\s)"']+)/gm)].map(
    ([, to]) => to,
  );
  expect(targets.filter((target) => !/^(?:https:|#)/.test(target))).toEqual([]);
  expect(/^(?:```|##|\|)/m.exec(text)?.[0]).toBe('```');
});
