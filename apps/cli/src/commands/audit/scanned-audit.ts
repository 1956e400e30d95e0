import type { Context } from '../../support/context.ts';
import { EXIT, worstExitCode } from '../../support/exit-codes.ts';
import type { ShownFinding } from '../scan/finding-lines.ts';
import type { Scanned } from '../scan/outcome.ts';
import { auditProject, type ProjectAudit, type ProjectAuditOptions } from './audit-project.ts';
import { findInConfigs } from './config-findings.ts';
import { withGate } from './report-gates.ts';

export interface ScannedAudit extends ProjectAudit {
  /** The configs' own findings, by path. */
  findings: Map<string, ShownFinding[]>;
  /** With `--scan`. */
  scans?: Scanned[];
}

async function withPackageScans(context: Context, first: ProjectAudit, options: ProjectAuditOptions) {
  const { scanLaunched, withVerdicts } = await import('./package-scans.ts');
  const { scans, notices } = await scanLaunched(context, first, options);
  // Again, so that the policy weighs the verdicts that were just stored.
  const loadedPolicy = { policy: first.policy, paths: first.policyPaths };
  const audit = await auditProject(context, {
    ...options,
    refresh: false,
    configs: first.configs,
    loadedPolicy,
  });
  audit.run.notices.push(...notices);
  return { ...audit, run: withVerdicts(context, audit, scans, options), scans };
}

/** An audit, with what the scan rules find in the configs and, if asked, in the packages. */
export async function auditAndScan(
  context: Context,
  options: ProjectAuditOptions & { scan?: boolean },
): Promise<ScannedAudit> {
  const first = await auditProject(context, options);
  const audit = options.scan ? await withPackageScans(context, first, options) : first;
  const { findings, notices } = await findInConfigs(context, audit);
  const gateOf = (found: ShownFinding[] = []) =>
    options.strict && found.some(({ tier }) => tier !== 'notify') ? EXIT.strict : EXIT.ok;
  const gated = withGate(audit.run, (path) => gateOf(findings.get(path)));
  const run = {
    ...gated,
    notices: [...gated.notices, ...notices],
    exit_code: worstExitCode([gated.exit_code, gateOf([...findings.values()].flat())]),
  };
  return { ...audit, run, findings };
}
