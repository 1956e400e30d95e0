import { CensusError } from '@census/core';
import { type FixReport, fixConfigs } from '../fix/index.ts';
import { auditConfigs } from './audit/audit-project.ts';
import { findConfigs, policyFor } from './configs.ts';
import { noConfigError } from './no-config.ts';
import { withReportedPaths } from './paths.ts';
import type { Workspace } from './workspace.ts';

export interface FixOptions {
  /** Config files or folders. Default: this project's. */
  paths?: string[] | undefined;
  /** Work out the changes, and make none. */
  dryRun?: boolean | undefined;
}

export interface FixResult extends FixReport {
  dry_run: boolean;
}

export async function fix(
  workspace: Workspace,
  { paths, dryRun = false }: FixOptions = {},
): Promise<FixResult> {
  if (paths?.includes('-'))
    throw new CensusError('usage', '`census fix` edits files, so it cannot read standard input.');
  const { policy } = await policyFor(workspace, { paths });
  const configs = await findConfigs(workspace, { paths, project: true });
  if (configs.files.length === 0) throw noConfigError(workspace, configs, 'no_config_found');
  const run = await auditConfigs(workspace, configs.files, { policy, refresh: true });
  const { files, exit_code } = fixConfigs({ configs: configs.files, run, dryRun });
  return { dry_run: dryRun, files: withReportedPaths(workspace, files), exit_code };
}
