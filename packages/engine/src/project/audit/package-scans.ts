import { type AuditEntry, type AuditRun, worstExitCode } from '@census/core';
import { type Policy, rejudge } from '@census/policy';
import { formatReference, type RegistryReference } from '@census/scan/packages';
import { isActive } from '../../audit/index.ts';
import type { Configs } from '../configs.ts';
import { labelOf, type Scanned } from '../scan/outcome.ts';
import { guardedClients, openScanner, scanAndKeep } from '../scan/scan-package.ts';
import type { Workspace } from '../workspace.ts';
import { auditConfigs, type Gates } from './audit-project.ts';
import { activeEntries, scanGate, scanReason, withEntries, withGate } from './gates.ts';

type Settings = Gates & { policy: Policy };

/** Such a launch does not run the public package, and its name may be private. */
const NOT_PUBLIC = ['private_package', 'custom_registry'];

function packageOf({ launch, version, reasons }: AuditEntry): RegistryReference | undefined {
  const { kind, target, version: written, pin } = launch.bridge ?? launch;
  if ((kind !== 'npm' && kind !== 'pypi') || target === null || !/^[@\w./~-]+$/.test(target))
    return undefined;
  if (reasons.some(({ code }) => NOT_PUBLIC.includes(code))) return undefined;
  return version === null
    ? { kind, name: target, version: written, pin }
    : { kind, name: target, version, pin: 'exact' };
}

/** Scans each public package that the configs would run, once, at the version that would run. */
async function scanLaunched(workspace: Workspace, run: AuditRun, configs: Configs, policy: Policy) {
  const entries = activeEntries(run);
  const references = new Map(
    entries
      .flatMap((entry) => packageOf(entry) ?? [])
      .map((reference) => [formatReference(reference), reference]),
  );
  const left = entries.filter((entry) => !packageOf(entry)).map(({ alias }) => alias);
  const scans: Scanned[] = [];
  const scanner = await openScanner(workspace, {
    policy,
    guardedClients: await guardedClients(workspace, configs),
  });
  for (const reference of references.values()) {
    if (scanner.isPrivate(reference)) left.push(reference.name);
    else scans.push(await scanAndKeep(workspace, scanner, reference));
  }
  const message = `--scan reads only public npm and PyPI packages, so not: ${left.join(', ')}.`;
  // The audit has said how each launch is pinned; the scan was always asked for one version.
  const shown = scans.map((scan) => ({ ...scan, checks: scan.checks?.filter(({ id }) => id !== 'pinning') }));
  return { scans: shown, notices: left.length > 0 ? [{ code: 'package_not_scanned', message }] : [] };
}

function runs(entry: AuditEntry, { target, version }: Scanned): boolean {
  const reference = isActive(entry) ? packageOf(entry) : undefined;
  if (!reference || formatReference(reference, null) !== target) return false;
  return entry.version === null || version === null || entry.version === version;
}

/** The run, with the scans' verdicts in its entries and exit codes. */
function withVerdicts(run: AuditRun, scans: Scanned[], settings: Settings, now: number): AuditRun {
  // A server knows nothing of a scan that was made here, and the store may not have kept it.
  function informed(entry: AuditEntry): AuditEntry {
    const scan = scans.find((one) => one.verdict === 'DO-NOT-INSTALL' && runs(entry, one));
    if (!scan || scanReason(entry)) return entry;
    const message = `A static scan of ${labelOf(scan)} ended in DO-NOT-INSTALL.`;
    return rejudge(entry, [{ code: 'scan_do_not_install', message }], settings.policy, now);
  }
  const gated = withGate(withEntries(run, informed, settings), ({ report }) =>
    worstExitCode(
      report.entries.flatMap((entry) =>
        scans.filter((scan) => runs(entry, scan)).map((scan) => scanGate(scan, [entry], settings)),
      ),
    ),
  );
  // A scan counts even if its file's second audit failed.
  const runnersOf = (scan: Scanned) => activeEntries(gated).filter((entry) => runs(entry, scan));
  const gates = scans.map((scan) => scanGate(scan, runnersOf(scan), settings));
  return { ...gated, exit_code: worstExitCode([gated.exit_code, ...gates]) };
}

/** Scans what an audit found, then audits again, so that the policy weighs the verdicts that were just stored. */
export async function withPackageScans(
  workspace: Workspace,
  first: AuditRun,
  configs: Configs,
  settings: Settings,
): Promise<AuditRun & { scans: Scanned[] }> {
  const { scans, notices } = await scanLaunched(workspace, first, configs, settings.policy);
  const run = await auditConfigs(workspace, configs.files, settings);
  run.notices.push(...notices);
  return { ...withVerdicts(run, scans, settings, workspace.now()), scans };
}
