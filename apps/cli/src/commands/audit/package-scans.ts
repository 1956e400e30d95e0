import type { AuditEntry, AuditRun } from '@census/core';
import { isActive } from '@census/engine/audit';
import { rejudge } from '@census/policy';
import { formatReference, type RegistryReference } from '@census/scan/packages';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { EXIT, type ExitCode, worstExitCode } from '../../support/exit-codes.ts';
import { createProgress } from '../../support/progress.ts';
import { labelOf, type Scanned } from '../scan/outcome.ts';
import { guardedClients, scanPackage } from '../scan/scan-package.ts';
import { withScanner } from '../scan/scanner.ts';
import type { ProjectAudit, ProjectAuditOptions } from './audit-project.ts';
import { withEntries, withGate } from './report-gates.ts';

/** Such a launch does not run the public package, and its name may be private. */
const NOT_PUBLIC = ['private_package', 'custom_registry'];

function activeEntries({ files }: AuditRun): AuditEntry[] {
  return files.flatMap((file) => ('report' in file ? file.report.entries.filter(isActive) : []));
}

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
export async function scanLaunched(
  context: Context,
  { run, policy, configs }: ProjectAudit,
  { offline }: ProjectAuditOptions,
) {
  const entries = activeEntries(run);
  const references = new Map(
    entries
      .flatMap((entry) => packageOf(entry) ?? [])
      .map((reference) => [formatReference(reference), reference]),
  );
  const left = entries.filter((entry) => !packageOf(entry)).map(({ alias }) => alias);
  const progress = createProgress();
  const scans: Scanned[] = [];
  const settings = { offline, loadedPolicy: policy, guardedClients: await guardedClients(context, configs) };
  await withCensus(context, { offline, cacheOnly: true }, (census) =>
    withScanner(context, census, settings, async (scanner) => {
      for (const reference of references.values()) {
        if (scanner.isPrivate(reference)) left.push(reference.name);
        else scans.push(await scanPackage(context, { scanner, store: census.store, progress }, reference));
      }
    }),
  ).finally(progress.done);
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

const scanReason = ({ reasons }: AuditEntry) => reasons.find(({ code }) => code === 'scan_do_not_install');

/** A verdict that the policy waives for every entry that runs the package fails no gate. */
function gateOf(
  scan: Scanned,
  entries: AuditEntry[],
  { strict, requireEvidence }: ProjectAuditOptions,
): ExitCode {
  if (scan.verdict === 'DO-NOT-INSTALL') {
    const isWaived = entries.length > 0 && entries.every((entry) => scanReason(entry)?.result === 'context');
    return isWaived ? EXIT.ok : EXIT.gateFailed;
  }
  if (requireEvidence && !scan.analysed) return EXIT.notDone;
  return strict && scan.verdict === 'REVIEW' ? EXIT.strict : EXIT.ok;
}

/** The run, with the scans' verdicts in its entries and exit codes. */
export function withVerdicts(
  { now }: Context,
  { run, policy }: ProjectAudit,
  scans: Scanned[],
  options: ProjectAuditOptions,
): AuditRun {
  // A server knows nothing of a scan that was made here, and the store may not have kept it.
  function informed(entry: AuditEntry): AuditEntry {
    const scan = scans.find((one) => one.verdict === 'DO-NOT-INSTALL' && runs(entry, one));
    if (!scan || scanReason(entry)) return entry;
    const message = `A static scan of ${labelOf(scan)} ended in DO-NOT-INSTALL.`;
    return rejudge(entry, [{ code: 'scan_do_not_install', message }], policy, now());
  }
  const gated = withGate(withEntries(run, informed, options.strict), (_, { entries }) =>
    worstExitCode(
      entries.flatMap((entry) =>
        scans.filter((scan) => runs(entry, scan)).map((scan) => gateOf(scan, [entry], options)),
      ),
    ),
  );
  // A scan counts even if its file's second audit failed.
  const all = activeEntries(gated);
  const gates = scans.map((scan) =>
    gateOf(
      scan,
      all.filter((entry) => runs(entry, scan)),
      options,
    ),
  );
  return { ...gated, exit_code: worstExitCode([gated.exit_code, ...gates]) };
}
