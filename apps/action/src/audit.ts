import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type AuditRun, CensusError } from '@census/core';
import type { Inputs } from './inputs.ts';
import type { ChosenPolicy } from './policy.ts';

export const CLI = fileURLToPath(new URL('../../cli/dist/bin.js', import.meta.url));

function runCli(args: string[], cwd: string, builtin = '') {
  const env = { ...process.env, ...(builtin && { CENSUS_POLICY: builtin }) };
  const ran = spawnSync(process.execPath, [CLI, ...args], { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (ran.error) throw ran.error;
  return ran;
}

export const cliVersion = (cwd: string): string => runCli(['--version'], cwd).stdout.trim();

/** Runs `census audit`. Paths come back absolute. Throws the CLI's own words if no file was audited. */
export function audit(
  { paths, cwd, strict, requireEvidence, builtin }: Inputs,
  policy: ChosenPolicy,
): AuditRun {
  const options = [
    ...(strict ? ['--strict'] : []),
    ...(requireEvidence ? ['--require-evidence'] : []),
    ...(policy.argument ? [`--policy=${policy.argument}`] : []),
  ];
  const args = ['audit', '--project', '--format=json', ...options, '--', ...paths];
  const { stdout, stderr, status, signal } = runCli(args, cwd, builtin);
  const relabel = (text: string) => text.replaceAll(policy.argument, () => policy.label);
  const run: AuditRun | undefined = stdout ? JSON.parse(stdout) : undefined;
  if (!run || run.files.length === 0 || run.exit_code !== status) {
    const words = relabel(stderr).replace(/\s+/g, ' ').trim();
    throw new CensusError('audit_failed', words || `The audit ended with ${signal ?? status}.`);
  }
  const notices = run.notices.map(({ code, message }) => ({ code, message: relabel(message) }));
  if (policy.notice) notices.unshift({ code: 'policy_from_base', message: policy.notice });
  return { ...run, notices, files: run.files.map((file) => ({ ...file, path: resolve(cwd, file.path) })) };
}
