import { CensusError, printable } from '@census/core';
import { auditFindings, type FindingsReport } from '@census/text-format';
import type { Context } from '../../support/context.ts';
import { formatJson } from '../../support/json.ts';
import type { Format } from '../../support/options.ts';
import { printFindings } from '../../support/print-findings.ts';
import { shortPath } from '../../support/words.ts';
import { placeOf } from '../scan/finding-lines.ts';
import { labelOf } from '../scan/outcome.ts';
import type { ProjectAuditOptions } from './audit-project.ts';
import { noConfigMessage, withProjectPaths } from './configs.ts';
import { errorLine, warningLine } from './pretty/file-notes.ts';
import { prettyAudit } from './pretty/run.ts';
import { auditAndScan, type ScannedAudit } from './scanned-audit.ts';

export interface AuditOptions extends ProjectAuditOptions {
  format: Format;
  verbose?: boolean;
  scan?: boolean;
}

/** The text form has no place for errors, warnings, findings or notices, so they go to stderr. */
function printText(context: Context, { run: { files, notices }, findings, scans = [] }: ScannedAudit): void {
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
  for (const finding of [...findings.values()].flat())
    context.warn(`${placeOf(finding)}: ${finding.ruleId}: ${printable(finding.message)}`);
  for (const scan of scans) context.warn(`${printable(labelOf(scan))}: scan: ${scan.verdict}`);
  for (const { message } of notices) context.warn(printable(message));
}

async function findingsReport({ run, findings, scans = [] }: ScannedAudit): Promise<FindingsReport> {
  const report = auditFindings(run);
  if (findings.size + scans.length === 0) return report;
  const { locatedFinding, scanFindings } = await import('../scan/report.ts');
  const scanned = scanFindings(scans);
  const own = [...findings].flatMap(([path, found]) =>
    found.map((finding) => locatedFinding({ ...finding, path })),
  );
  return {
    ...report,
    examined: [...report.examined, ...scanned.examined],
    findings: [...report.findings, ...own, ...scanned.findings],
    problems: [...report.problems, ...scanned.problems],
    rules: { ...report.rules, ...scanned.rules },
  };
}

async function scanParagraphs(
  { style }: Context,
  { scans = [] }: ScannedAudit,
  { verbose = false }: AuditOptions,
) {
  if (scans.length === 0) return [];
  const { scanLines } = await import('../scan/pretty.ts');
  const view = { style, verbose, advised: new Set<string>() };
  return scans.map((scan) => scanLines(view, scan));
}

export async function audit(context: Context, options: AuditOptions): Promise<number> {
  const result = await auditAndScan(context, options);
  const { run, findings, scans } = result;
  const { format } = options;
  if (format === 'json') {
    const files = run.files.map((file) => ({ ...file, findings: findings.get(file.path) }));
    context.print(formatJson({ ...run, files: withProjectPaths(context, files), scans }));
  } else if (format === 'sarif' || format === 'markdown') {
    printFindings(context, await findingsReport(result), format);
  } else if (format === 'text') printText(context, result);
  else if (run.files.length > 0)
    context.print(prettyAudit(context, result, options, await scanParagraphs(context, result, options)));

  if (run.files.length === 0) throw new CensusError('no_config', noConfigMessage(context, result.configs));
  return run.exit_code;
}
