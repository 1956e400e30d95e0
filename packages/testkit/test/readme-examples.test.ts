import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { program } from '../../../tsup.base.ts';
import { createSandbox } from '../src/programs/index.ts';
import { startUpstreams } from '../src/upstreams/index.ts';

const at = (path) => new URL(`../../${path}`, import.meta.url);
const TOOL = "{ name: 'find', inputSchema: { type: 'object' } }";
const LOCK = JSON.stringify(readFileSync(at('lock/test/fixtures/format-1.census.lock'), 'utf8'));
const CONFIG = { mcpServers: { bridge: { command: 'npx', args: ['mcp-remote@0.1.15'] } } };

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
  ['meter', '', 'caller.address', '192.0.2.7'],
  ['drift', `const approvedTools = [${TOOL}], currentTools = [];`, 'verdict', 'BREAKING'],
  ['scan', '', '[verdict, findings[0].ruleId]', ['DO-NOT-INSTALL', 'credential-exfiltration']],
  [
    'lock',
    `const bytes = ${LOCK}, entry = { alias: 'new', command: 'npx', args: ['a'], envNames: [], headerNames: [] };`,
    'launch.target',
    'a',
  ],
  ['sources', '', 'facts.map(({ kind, key }) => [kind, key])', [['advisory_check', '0.1.15']]],
  ['store', '', 'rows', []],
  ['engine', '', 'report.exit_code', 1],
])("the example in %s's README runs", async (name, given, result, expected) => {
  await using up = await startUpstreams();
  up.npm.publish('mcp-remote', '0.1.15');
  using box = createSandbox({ '.mcp.json': CONFIG }, up.env);
  const [, example] = /^```ts\n([\s\S]*?)^```/m.exec(readFileSync(at(`${name}/README.md`), 'utf8'));
  const options = {
    stdin: {
      contents: `${given}\n${example}\nconsole.log(JSON.stringify(${result}));`,
      loader: 'ts',
      resolveDir: fileURLToPath(at(name)),
    },
    outfile: `${box.project}/example.mjs`,
    nodePaths: [fileURLToPath(at('engine/node_modules'))],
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
