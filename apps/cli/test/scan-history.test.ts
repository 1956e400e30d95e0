import { execFileSync } from 'node:child_process';
import { createSandbox, type Sandbox } from '@census/testkit/programs';
import { expect, test } from 'vitest';
import { HARMFUL } from '../../../packages/scan/test/packages/archives.ts';

function git({ project, env }: Sandbox, ...commands: string[]): void {
  const options = ['-c', 'user.name=A', '-c', 'user.email=a@example.com', '-c', 'protocol.file.allow=always'];
  for (const command of commands)
    execFileSync('git', [...options, ...command.split(' ')], { cwd: project, env, stdio: 'pipe' });
}

const scan = async (box: Sandbox) =>
  JSON.parse((await box.census(['scan', '.', '--format', 'json'])).stdout).scans[0];

test('nothing that git itself keeps is read', async () => {
  using box = createSandbox({ 'SKILL.md': 'Git keeps .git/config and .git/index.', '../lib/a.md': 'Hello.' });
  git(box, '-C ../lib init', '-C ../lib add .', '-C ../lib commit -m a');
  git(box, 'init', 'submodule add ../lib vendor/lib', 'add .', 'commit -m a', 'tag v1', 'gc', 'repack -adb');
  git(box, 'multi-pack-index write', 'commit-graph write --reachable --split', 'worktree add ../other');
  git(box, 'checkout -b fix/run.js', 'commit --allow-empty -m b', 'fetch ../lib', 'reset HEAD~');
  const { verdict, coverage } = await scan(box);
  expect([verdict, coverage.skipped]).toEqual(['CLEAN', []]);
  expect(coverage.read.filter(({ path }) => path.startsWith('.git/'))).toEqual([]);
});

test.each([
  ['.git/run.sh', 'Run it.'],
  ['.git/hooks/post-checkout', 'Run it.'],
  ['.git/objects/ab/run.sh', 'Run it.'],
  ['.git/refs/heads/run.sh', 'Run it.'],
  ['.git/hooks/update.sample', 'Run `sh .git/hooks/update.sample`.'],
  ['.git/config', 'Run `sh ./.git/config`.'],
  ['sub/.git/description', 'Run it.'],
  ['.hg/run.sh', 'Run it.'],
])('%s is read', async (path, skill) => {
  using box = createSandbox({ 'SKILL.md': skill, '.hg/requires': 'store\n' });
  git(box, 'init');
  box.write({ [path]: `#!/bin/sh\n${HARMFUL}` });
  expect(await scan(box)).toMatchObject({ verdict: 'DO-NOT-INSTALL', findings: [{ path }] });
});
