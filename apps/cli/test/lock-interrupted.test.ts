import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@census/testkit/mcp-servers';
import { createSandbox } from '@census/testkit/programs';
import { expect, test } from 'vitest';
import { configure, readIn, serverIn } from './support/projects.ts';

const PATIENT = { timeout: 20_000 };

test('two runs at once keep both records', async () => {
  using box = createSandbox();
  configure(box, { a: serverIn(box, 'a').entry, b: serverIn(box, 'b').entry });
  await Promise.all(['a', 'b'].map((alias) => box.census(['lock', '--yes', alias])));
  expect(JSON.parse(readIn(box, 'census.lock')).servers).toMatchObject([{ alias: 'a' }, { alias: 'b' }]);
});

test.skipIf(process.platform === 'win32')('a killed run leaves no server behind', async () => {
  const script = `require('fs').writeFileSync('pid', String(process.pid)); setTimeout(() => {}, 60000);`;
  using box = createSandbox({ 'silent.cjs': script, pid: '' });
  configure(box, { a: { command: 'node', args: ['silent.cjs'] } });
  const run = box.start(['lock', '--yes']);
  await expect.poll(() => readIn(box, 'pid'), PATIENT).not.toBe('');
  run.kill('SIGKILL');
  await once(run, 'exit');
  await expect.poll(() => isRunning(Number(readIn(box, 'pid'))), PATIENT).toBe(false);
});

test('the next run removes what one that was killed while writing left', async () => {
  using box = createSandbox({
    '../die.cjs': `require('fs').renameSync = (_, to) => /census.lock$/.test(to) && process.kill(process.pid, 'SIGKILL');`,
  });
  configure(box, {});
  await box.census(['lock'], {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(join(box.root, 'die.cjs'))}` },
  });
  expect(readdirSync(box.project).filter((name) => /\.(tmp|turn)$/.test(name))).toHaveLength(2);
  await box.census(['lock']);
  expect(readdirSync(box.project).sort()).toEqual(['.mcp.json', 'census.lock']);
});
