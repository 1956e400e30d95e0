import { openCensus } from '@census/engine/project';
import { CLI_BIN, createSandbox } from '@census/testkit/programs';
import { expect, test } from 'vitest';
import { createProgram } from '../src/program.ts';

const guarded = (...words: string[]) => ({ command: 'census', args: ['guard', '--', ...words] });

test('patterns see through the guard and past masking, and Census knows its own server', async () => {
  const mcpServers = {
    wrapped: guarded('node', 'bad.mjs'),
    byPath: { command: process.execPath, args: [CLI_BIN, 'guard', '--', 'node', 'ours.mjs'] },
    impostor: { command: './census', args: ['guard', '--', 'node', 'ours.mjs'] },
    masked: { command: 'node', args: ['server.mjs', 'bad0'] },
    own: { command: 'census', args: ['mcp'] },
    preloaded: { command: 'census', args: ['mcp'], env: { NODE_OPTIONS: '-r ./x.js' } },
  };
  const policy =
    'deny = ["command:node *bad.mjs*", "command:node *server.mjs bad*"]\nallow = ["command:node ours.mjs"]';
  using box = createSandbox({ '.mcp.json': { mcpServers }, 'census.toml': policy });
  const census = await openCensus({ cwd: box.project, env: box.env, program: CLI_BIN });
  const { entries } = (await census.audit()).files[0].report;
  await census.close();
  const aliases = (test) => entries.filter(test).map(({ alias }) => alias);
  expect(aliases(({ decision }) => decision === 'BLOCK')).toEqual(['wrapped', 'masked']);
  expect(aliases((entry) => entry.allowed_by_policy)).toEqual(['byPath', 'own']);
});

test('a client that the guard refuses hears why', async () => {
  using box = createSandbox({ 'census.toml': 'deny = ["command:node *"]' });
  const input = ['server/discover', 'initialize']
    .map((method, id) => `${JSON.stringify({ id, method })}\n`)
    .join('');
  const { code, stdout } = await box.census(['guard', '--', 'node', 'bad.mjs'], { input });
  const refusal = {
    error: { message: expect.stringContaining('BLOCK (policy_denied), so it was not started') },
  };
  expect(code).toBe(1);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([refusal, { id: 1, ...refusal }]);
});

test.each(['audit', 'scan', 'check'])('%s --allow-empty passes where there is nothing', async (command) => {
  using box = createSandbox();
  const { code, stdout } = await box.census([command, '--allow-empty', '--format', 'sarif']);
  expect([code, JSON.parse(stdout).runs[0].results]).toEqual([0, []]);
});

test('the help puts every command under a job', () => {
  const help = createProgram({ env: {} }).helpInformation();
  expect(help.slice(help.indexOf('More:')).match(/^ {2}\w+/gm)).toEqual(['  help']);
});
