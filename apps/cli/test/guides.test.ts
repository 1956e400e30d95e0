// Each guide's example, run as written with the real npm on a loopback registry.
import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CLI_BIN } from '@census/testkit/programs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { colours, nodeServer, startGuarded } from '../../../packages/engine/test/project/frozen-support.ts';
import { hoursAgo, npx } from '../../../packages/engine/test/project/support.ts';
import { program } from '../../../tsup.base.ts';
import { startCensus } from '../../server/test/support/census.ts';
import { blocksOf, commandsOf, ROOT, read } from './support/pages.ts';

const PUBLISHER = { _npmUser: { name: 'mail-team' } };
const DELETE = {
  name: 'delete_message',
  description: 'Deletes a message.',
  inputSchema: { type: 'object' },
  annotations: { destructiveHint: true },
};
const undated = (text) => text.replace(/\d{4}-\d\d-\d\d/g, 'date');

async function startProject() {
  const machine = await startGuarded();
  const bin = join(machine.box.root, 'bin');
  mkdirSync(bin);
  symlinkSync(CLI_BIN, join(bin, 'census'));
  machine.env.PATH = `${bin}:${machine.env.PATH}`;
  machine.box.write({ '../home/.claude/settings.json': {} });
  machine.npm('colours@1.0.0', colours('1.0.0'));
  machine.npm('mail-mcp@1.0.0', { ...nodeServer('1.0.0'), ...PUBLISHER });
  machine.configure({ mail: npx('mail-mcp') });
  return machine;
}

async function follow({ box, env }, guide, codes) {
  const page = read(`docs/guides/${guide}.md`);
  const runs = [];
  for (const args of commandsOf(blocksOf(page, 'sh')[0])) runs.push(await box.census(args, { env }));
  expect(undated(runs.map(({ stdout }) => stdout).join(''))).toContain(undated(blocksOf(page, 'text')[0]));
  expect(runs.map(({ code }) => code)).toEqual(codes);
}

test.skipIf(process.platform === 'win32')(
  'a project is protected, gated, updated and searched',
  async () => {
    await using machine = await startProject();
    await follow(machine, 'protect-a-project', [0, 0, 0]);
    await follow(machine, 'gate-pull-requests', [0, 0]);

    machine.npm('colours@1.0.1', colours('1.0.1'));
    const release = { ...nodeServer('1.1.0', { tools: [DELETE] }), publishedAt: hoursAgo(12 * 24) };
    machine.npm('mail-mcp@1.1.0', { ...release, ...PUBLISHER });
    await follow(machine, 'review-an-update', [0, 0]);

    machine.up.osv.advise({
      id: 'MAL-2030-1',
      name: 'colours',
      versions: ['1.0.1'],
      summary: 'Steals tokens',
    });
    await follow(machine, 'compromised-package', [1, 0]);
  },
  120_000,
);

test("each example of the libraries' guide prints what the guide says", async () => {
  await using machine = await startProject();
  machine.up.npm.publish('@playwright/mcp', '0.0.40');
  await using server = await startCensus();
  server.upstreams.npm.publish('mail-mcp', '1.0.0');
  const page = read('docs/guides/build-on-the-libraries.md');
  const printed = [];
  for (const contents of blocksOf(page, 'ts')) {
    const options = {
      stdin: { contents, loader: 'ts', resolveDir: join(ROOT, 'apps/cli') },
      outfile: join(machine.box.root, 'example.mjs'),
      nodePaths: [join(ROOT, 'packages/engine/node_modules')],
      bundle: true,
      format: 'esm',
      platform: 'node',
      banner: program.banner,
      // SQLite's native module is found from the CLI's folder.
      define: { 'import.meta.url': JSON.stringify(import.meta.url) },
    };
    program.esbuildOptions(options);
    await build(options);
    const env = { ...machine.env, ...(contents.includes('CENSUS_URL') && { CENSUS_URL: server.url }) };
    const ran = await promisify(execFile)(process.execPath, [options.outfile], {
      cwd: machine.box.project,
      env,
    });
    printed.push(ran.stdout);
  }
  expect(printed).toEqual(blocksOf(page, 'text'));
  expect(printed).toHaveLength(4);
});
