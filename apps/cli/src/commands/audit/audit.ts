import { printable, printableJson } from '@census/core';
import {
  type AuditOptions,
  labelOf,
  noConfigError,
  type ProjectAudit,
  shortPath,
} from '@census/engine/project';
import manifest from '../../../package.json' with { type: 'json' };
import { NOTHING_TO_CHECK } from '../../support/allow-empty.ts';
import { type CensusFlags, withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { printFindings } from '../../support/print-findings.ts';
import { placeOf } from '../scan/finding-lines.ts';
import { errorLine, warningLine } from './pretty/file-notes.ts';
import { prettyAudit } from './pretty/run.ts';

interface AuditFlags extends AuditOptions, CensusFlags {
  format: Format;
  verbose?: boolean;
}

/** The text form has no place for errors, warnings, findings or notices, so they go to stderr. */
function printText(context: Context, { files, notices, scans = [] }: ProjectAudit): void {
  for (const file of files) {
    const path = shortPath(context, file.path);
    if ('error' in file) {
      context.warn(errorLine(path, file.error));
      continue;
    }
    for (const warning of file.warnings) context.warn(warningLine(path, warning));
    if (files.length > 1) context.print(`# ${printable(path)}`);
    context.print(file.report.text.trimEnd());
  }
  for (const finding of files.flatMap(({ findings = [] }) => findings))
    context.warn(`${placeOf(finding)}: ${finding.ruleId}: ${printable(finding.message)}`);
  for (const scan of scans) context.warn(`${printable(labelOf(scan))}: scan: ${scan.verdict}`);
  for (const { message } of notices) context.warn(printable(message));
}

async function scanParagraphs(
  { style }: Context,
  { scans = [] }: ProjectAudit,
  { verbose = false }: AuditFlags,
) {
  if (scans.length === 0) return [];
  const { scanLines } = await import('../scan/pretty.ts');
  const view = { style, verbose, advised: new Set<string>() };
  return scans.map((scan) => scanLines(view, scan));
}

export async function audit(context: Context, flags: AuditFlags): Promise<number> {
  const { run, policy, noConfig } = await withCensus(context, flags, async (census) => {
    const run = await census.audit({ ...flags, listPackages: flags.format === 'cyclonedx' });
    const noConfig = run.files.length === 0 && noConfigError(census, await census.configs(flags));
    return { run, noConfig, policy: await census.policy(flags) };
  });
  const { format } = flags;
  if (format === 'json') context.print(printableJson(run));
  else if (format === 'sarif' || format === 'markdown') {
    const { projectAuditFindings } = await import('@census/engine/findings');
    printFindings(context, await projectAuditFindings(run), format);
  } else if (format === 'cyclonedx') {
    const { formatCycloneDx } = await import('@census/text-format/cyclonedx');
    context.print(formatCycloneDx(run, { toolVersion: manifest.version }));
  } else if (format === 'text') printText(context, run);
  else if (!noConfig)
    context.print(prettyAudit(context, run, policy, flags, await scanParagraphs(context, run, flags)));
  if (noConfig && !flags.allowEmpty) throw noConfig;
  if (noConfig) context.warn(NOTHING_TO_CHECK);
  return run.exit_code;
}
