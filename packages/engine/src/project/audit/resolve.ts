import { EXIT, type ExitCode, type FileResult, type ResolveReport } from '@census/core';
import { type ConfigOptions, findConfigs } from '../configs.ts';
import { noConfigError } from '../no-config.ts';
import { withReportedPaths } from '../paths.ts';
import type { Workspace } from '../workspace.ts';

export interface ProjectResolution {
  files: FileResult<ResolveReport>[];
  exit_code: ExitCode;
}

export async function resolveConfigs(
  workspace: Workspace,
  options: ConfigOptions = {},
): Promise<ProjectResolution> {
  const configs = await findConfigs(workspace, options);
  if (configs.files.length === 0) throw noConfigError(workspace, configs);
  const auditor = await workspace.auditor();
  const files = await Promise.all(
    configs.files.map(
      async (file): Promise<FileResult<ResolveReport>> =>
        'entries' in file
          ? { path: file.path, report: await auditor.resolve(file), warnings: file.warnings }
          : { path: file.path, error: file.error },
    ),
  );
  return {
    files: withReportedPaths(workspace, files),
    exit_code: files.some((file) => 'error' in file) ? EXIT.notDone : EXIT.ok,
  };
}
