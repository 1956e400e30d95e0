import type { AuditRun, FileResult } from '@census/core';
import { tellHooks } from '../agent/news.ts';
import { type ConfigOptions, findConfigs, policyFor } from '../configs.ts';
import { withReportedPaths } from '../paths.ts';
import type { Scanned } from '../scan/outcome.ts';
import type { Workspace } from '../workspace.ts';
import { auditConfigs, type Gates } from './audit-project.ts';
import { type ConfigFinding, findInConfigs } from './config-findings.ts';
import { failEmptyFiles } from './empty-files.ts';
import { findingsGate, withGate } from './gates.ts';
import { explainIdleEntries } from './idle-entries.ts';

export interface AuditOptions extends ConfigOptions, Gates {
  /** Ask the sources again, even for facts that are still fresh. */
  refresh?: boolean | undefined;
  /** Also download and scan the packages that would run. */
  scan?: boolean | undefined;
  /** Each entry lists the packages that were judged, dependencies included. */
  listPackages?: boolean | undefined;
  /** Finding no config is no failure. */
  allowEmpty?: boolean | undefined;
}

/** A config's result. Its path is relative to the working folder, or else absolute. */
export type AuditedFile = FileResult & {
  /** What the scan rules find in the config's own text. */
  findings?: ConfigFinding[];
};

export interface ProjectAudit extends AuditRun {
  files: AuditedFile[];
  /** With `scan`. */
  scans?: Scanned[];
}

/** An audit, with what the scan rules find in the configs and, if asked, in the packages. */
export async function audit(workspace: Workspace, options: AuditOptions = {}): Promise<ProjectAudit> {
  const { policy } = await policyFor(workspace, options);
  const { strict, requireEvidence, refresh, listPackages, paths, allowEmpty } = options;
  const found = await findConfigs(workspace, options);
  const isGate = (strict || requireEvidence) && !allowEmpty;
  const configs = paths && isGate ? failEmptyFiles(found, workspace.cwd, paths) : found;
  const settings = { strict, requireEvidence, policy };
  const judged = await auditConfigs(workspace, configs.files, { ...settings, refresh, listPackages });
  const { scans, ...run }: ProjectAudit = options.scan
    ? await (await import('./package-scans.ts')).withPackageScans(workspace, judged, configs, settings)
    : judged;

  tellHooks(workspace, run);
  explainIdleEntries(workspace, run, configs);
  const { findings, notices } = await findInConfigs(workspace, run, configs);
  const gated = withGate(run, ({ path }) => findingsGate(findings.get(path), options));
  const files = gated.files.map((file) =>
    findings.has(file.path) ? { ...file, findings: findings.get(file.path) } : file,
  );
  return {
    ...gated,
    ...(options.allowEmpty && files.length === 0 && { exit_code: 0 as const }),
    files: withReportedPaths(workspace, files),
    notices: [...gated.notices, ...notices],
    ...(scans && { scans }),
  };
}
