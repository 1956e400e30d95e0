import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type AuditRun, CensusError, messageOf } from '@census/core';
import { noConfigError, openCensus } from '@census/engine/project';
import type { Inputs } from './inputs.ts';
import type { ChosenPolicy } from './policy.ts';

/** The CLI that is built beside the Action, for a job's later steps. */
export const CLI = fileURLToPath(new URL('../../cli/dist/bin.js', import.meta.url));

export const cliVersion = (): string =>
  JSON.parse(readFileSync(new URL('../../cli/package.json', import.meta.url), 'utf8')).version;

/** Audits the project's configs. Paths come back absolute. Throws if no file was audited. */
export async function audit(
  { paths, cwd, strict, requireEvidence, allowEmpty, builtin }: Inputs,
  policy: ChosenPolicy,
): Promise<AuditRun> {
  const env = { ...process.env, ...(builtin && { CENSUS_POLICY: builtin }) };
  const census = await openCensus({ cwd, env, policy: policy.argument || undefined });
  const relabel = (text: string) => text.replaceAll(policy.argument, () => policy.label);
  try {
    const options = { paths, project: true, strict, requireEvidence, allowEmpty };
    const run = await census.audit(options);
    if (run.files.length === 0 && !allowEmpty) throw noConfigError(census, await census.configs(options));
    const notices = run.notices.map(({ code, message }) => ({ code, message: relabel(message) }));
    if (policy.notice) notices.unshift({ code: 'policy_from_base', message: policy.notice });
    return { ...run, notices, files: run.files.map((file) => ({ ...file, path: resolve(cwd, file.path) })) };
  } catch (error) {
    throw new CensusError('audit_failed', `census: ${relabel(messageOf(error)).replace(/\s+/g, ' ')}`);
  } finally {
    await census.close();
  }
}
