import { existsSync } from 'node:fs';
import { CensusError } from '@census/core';
import { fixConfigs } from '@census/engine/fix';
import { lockPaths } from '@census/engine/lock';
import type { Context } from '../../support/context.ts';
import type { ExitCode } from '../../support/exit-codes.ts';
import { formatJson } from '../../support/json.ts';
import { auditProject, type ProjectAuditOptions } from '../audit/audit-project.ts';
import { noConfigMessage, withProjectPaths } from '../audit/configs.ts';
import { renderFix } from './render-fix.ts';

interface FixOptions extends ProjectAuditOptions {
  dryRun?: boolean;
  format: string;
}

export async function fix(context: Context, options: FixOptions): Promise<ExitCode> {
  const { dryRun = false } = options;
  if (options.paths?.includes('-'))
    throw new CensusError('usage', '`census fix` edits files, so it cannot read standard input.');
  const { run, configs } = await auditProject(context, { ...options, project: true, refresh: true });
  if (run.files.length === 0) throw new CensusError('no_config_found', noConfigMessage(context, configs));
  const report = fixConfigs({ configs: configs.files, run, dryRun });
  if (options.format === 'json') {
    const files = withProjectPaths(context, report.files);
    context.print(formatJson({ dry_run: dryRun, files, exit_code: report.exit_code }));
  } else context.print(renderFix(context, report, dryRun));
  if (
    !dryRun &&
    report.files.some((file) => file.changes) &&
    lockPaths(context.cwd, context.home).some(existsSync)
  ) {
    context.warn('Run `census lock` to record the new launches.');
  }
  return report.exit_code;
}
