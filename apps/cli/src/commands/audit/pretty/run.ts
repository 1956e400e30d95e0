import { isAbsolute } from 'node:path';
import { type AuditEntry, type AuditRun, count, printable, WORST_FIRST } from '@census/core';
import { isActive, lacksEvidence } from '@census/engine/audit';
import type {
  AuditedFile,
  AuditOptions,
  ConfigFinding,
  LoadedPolicy,
  ProjectAudit,
} from '@census/engine/project';
import { shortPath } from '@census/engine/project';
import type { Context } from '../../../support/context.ts';
import { isOffline } from '../../../support/options.ts';
import { paintVerdict } from '../../../support/style.ts';
import { findingLines } from '../../scan/finding-lines.ts';
import { type EntryView, entryLines, inactiveLines } from './entry.ts';
import { errorLine, place, warningLine } from './file-notes.ts';
import { gapLines } from './gaps.ts';

function fileLines(view: EntryView, file: AuditedFile, path: string): string[] {
  const { style } = view;
  const heading = style.underline(place(path));
  if ('error' in file)
    return [heading, `  ${paintVerdict(style, 'ERROR   ')} ${errorLine(path, file.error)}`];
  const { report, findings = [] } = file;
  const { entries } = report;
  const active = entries
    .filter(isActive)
    .sort((a, b) => WORST_FIRST.indexOf(a.decision) - WORST_FIRST.indexOf(b.decision));
  const lines = [
    ...active.flatMap((entry) => entryLines(view, entry, path)),
    ...inactiveLines(style, entries),
    ...findings.flatMap((finding) => findingLines(style, finding)),
    ...file.warnings.map((warning) => `  ${style.yellow(warningLine(path, warning))}`),
  ];
  return lines.length > 0 ? [heading, ...lines] : [];
}

function totalLine({ style }: Context, { summary }: AuditRun, entries: AuditEntry[]): string {
  const allowed = entries.filter((entry) => entry.allowed_by_policy).length;
  const decisions = WORST_FIRST.flatMap((decision) => {
    const amount = summary[decision.toLowerCase() as Lowercase<typeof decision>];
    const note = decision === 'UNKNOWN' && allowed > 0 ? ` (${allowed} allowed by policy)` : '';
    return amount > 0 ? `${amount} ${paintVerdict(style, decision)}${note}` : [];
  });
  const broken = summary.errors > 0 ? ` ${count(summary.errors, 'file')} could not be audited.` : '';
  const servers =
    summary.entries === 0 ? 'No servers' : `${count(summary.entries, 'server')}: ${decisions.join(', ')}`;
  return `${servers}.${broken}`;
}

function hintLines({ notices, files }: AuditRun, entries: AuditEntry[], options: AuditOptions): string[] {
  const unpinned = entries.filter(
    ({ version, reasons }) => version !== null && reasons.some(({ code }) => code === 'unpinned_version'),
  );
  // A path is absolute only if it lies outside the project, where `census fix` alone does not look.
  const isOutside = files.some(
    (file) =>
      'report' in file &&
      isAbsolute(file.path) &&
      file.report.entries.some((entry) => unpinned.includes(entry)),
  );
  const fix = [
    'census fix',
    ...(options.paths?.length && options.paths.every((path) => /^[\w./][\w./-]*$/.test(path))
      ? options.paths
      : isOutside
        ? ['--all']
        : []),
  ].join(' ');
  const unproven = options.requireEvidence ? entries.filter(lacksEvidence) : [];
  return [
    ...notices.map(({ message }) => printable(message)),
    ...(unpinned.length > 0
      ? [
          `${count(unpinned.length, 'server is', 'servers are')} not pinned. \`${fix}\` pins the audited versions.`,
        ]
      : []),
    ...(unproven.length > 0
      ? [`--require-evidence: ${count(unproven.length, 'server lacks', 'servers lack')} evidence.`]
      : []),
  ];
}

function findingsHint(findings: ConfigFinding[], { strict }: AuditOptions): string[] {
  const [first] = findings;
  if (!first) return [];
  const gate =
    strict || findings.every(({ tier }) => tier === 'notify') ? '' : ', which only --strict fails on';
  return [
    `${count(findings.length, 'finding')} in the configs' own text${gate}. \`census explain ${first.ruleId}\` says what to do.`,
  ];
}

/** The audit for a person. `scans` holds the lines of each package scan. */
export function prettyAudit(
  context: Context,
  run: ProjectAudit,
  { policy, paths: policyPaths }: LoadedPolicy,
  options: AuditOptions & { verbose?: boolean; offline?: boolean },
  scans: string[][],
): string {
  const { style } = context;
  const reports = run.files.flatMap((file) => ('report' in file ? file.report : []));
  const gaps = reports.flatMap((report) => report.source_gaps);
  const view = {
    style,
    verbose: options.verbose === true,
    hasGaps: gaps.length > 0,
    advised: new Set<string>(),
  };
  const entries = reports.flatMap((report) => report.entries).filter(isActive);
  const short = (path: string) => place(shortPath(context, path));
  const read = run.files.flatMap((file) =>
    'error' in file ? [] : short(file.path) + (file.report.entries.length > 0 ? '' : ' (no servers)'),
  );
  const served = [policy, ...reports.map((report) => report.policy)]
    .flatMap(({ id }) => id.replace(/\+?file:.*/, '').split('+'))
    .filter((id) => id && !id.startsWith('builtin:'));
  const policies = [
    ...[...new Set(served)].map((id) => `${printable(id)} (the server's)`),
    ...policyPaths.map(short),
  ];
  const paragraphs = [
    gapLines(style, gaps, isOffline(context, options)),
    ...run.files.map((file) => fileLines(view, file, shortPath(context, file.path))),
    ...scans,
    [
      ...(read.length > 0 ? [style.dim(`Read: ${read.join(', ')}`)] : []),
      style.dim(
        `Policy: ${policies.length > 0 ? policies.join(', ') : printable((reports[0]?.policy ?? policy).id)}`,
      ),
      ...hintLines(run, entries, options),
      ...findingsHint(
        run.files.flatMap(({ findings = [] }) => findings),
        options,
      ),
      totalLine(context, run, entries),
    ],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
