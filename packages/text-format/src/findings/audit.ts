import {
  type AuditEntry,
  type AuditReport,
  type AuditRun,
  count,
  type FileResult,
  isReasonCode,
  REASONS,
  type Reason,
  type ReasonResult,
  type SourceGap,
  type Warning,
} from '@census/core';
import { dependencyWords } from '../dependency-words.ts';
import type { Examined, FindingsReport, Level, LocatedFinding, Problem } from './findings.ts';

type AuditedFile = Extract<FileResult, { report: unknown }>;

const LEVELS: Record<ReasonResult, Level> = {
  block: 'error',
  review: 'warning',
  unknown: 'note',
  context: 'note',
};

const FOOTNOTE =
  'An audit weighs public evidence. It is no malware scan or permission review, and PASS is not a sandbox.';

const wouldRun = (entry: AuditEntry) => !entry.disabled && !entry.builtin;

/** Context needs no decision, so it is no finding; a waiver stays visible. */
function isFinding({ result, waiver }: Reason, entry: AuditEntry): boolean {
  return waiver !== undefined || (result !== 'context' && !entry.allowed_by_policy);
}

function entryFindings(entry: AuditEntry, path: string): LocatedFinding[] {
  return entry.reasons
    .filter((reason) => isFinding(reason, entry))
    .map(({ code, result, message, advice, advisory_id, waiver, via }) => ({
      rule: code,
      level: LEVELS[result],
      message: via ? `${message} Via ${via.join(' > ')}.` : message,
      // A newer server may give codes that this version has not heard of.
      advice: advice ?? (isReasonCode(code) ? REASONS[code].advice : undefined),
      path,
      ...entry.location,
      subject: entry.alias,
      identity: via ? [advisory_id, via.at(-1)].join(' ') : advisory_id,
      waived: waiver && `Waived until ${waiver.expires}: ${waiver.reason}`,
    }));
}

function fileFindings({ path, report, warnings }: AuditedFile): LocatedFinding[] {
  return [
    ...report.entries.filter(wouldRun).flatMap((entry) => entryFindings(entry, path)),
    ...warnings.map(({ code, ...warning }) => ({ ...warning, rule: code, level: 'warning' as const, path })),
  ];
}

function examinedOf(entry: AuditEntry, path: string): Examined {
  const { alias, decision, version, launch, server_name: server } = entry;
  const who = server ?? launch.target;
  const what =
    version === null ? null : launch.bridge ? `through ${launch.bridge.target} ${version}` : version;
  const outcome = entry.allowed_by_policy ? `${decision} (allowed)` : decision;
  return {
    name: alias,
    outcome,
    detail: [who, what, dependencyWords(entry) && `(${dependencyWords(entry)})`].filter(Boolean).join(' '),
    path,
  };
}

/** Each source once, however many files needed it. */
function gapProblems(gaps: SourceGap[]): Problem[] {
  const firsts = gaps.filter((gap, index) => gaps.findIndex(({ source }) => source === gap.source) === index);
  return firsts.map(({ source, state, cause }) => {
    const subjects = new Set(gaps.flatMap((gap) => (gap.source === source ? gap.subjects : [])));
    const what = state === 'off' ? 'was not asked' : 'could not be reached';
    return {
      level: 'warning',
      message: `${source} ${what} (${cause}). Not checked: ${[...subjects].join(', ')}`,
    };
  });
}

function headlineOf({ entries, files, errors, block, review, unknown, pass }: AuditRun['summary']): string {
  const unread = errors > 0 ? ` ${count(errors, 'file')} could not be audited.` : '';
  const decisions = `${block} BLOCK, ${review} REVIEW, ${unknown} UNKNOWN, ${pass} PASS`;
  return `${count(entries, 'server')} in ${count(files, 'file')}: ${decisions}.${unread}`;
}

/** An audit of several configs, or the report on one, as the SDK returns it. */
export type AuditSource = AuditRun | (AuditReport & { warnings?: Warning[] });

function runOf(source: AuditSource, path: string): AuditRun {
  if ('files' in source) return source;
  const { summary, exit_code, warnings = [] } = source;
  return {
    files: [{ path, report: source, warnings }],
    summary: { ...summary, files: 1, errors: 0 },
    notices: [],
    exit_code,
  };
}

/**
 * An audit as findings. Disabled entries and clients' built-ins are left out.
 * `path` names the config of a single report.
 *
 * @example formatSarif(auditFindings(await census.audit(text), { path: '.mcp.json' }))
 */
export function auditFindings(
  source: AuditSource,
  { path = '.mcp.json' }: { path?: string } = {},
): FindingsReport {
  const run = runOf(source, path);
  const audited = run.files.filter((file) => 'report' in file);
  const unread = run.files.filter((file) => 'error' in file);
  return {
    command: 'audit',
    headline: headlineOf(run.summary),
    examined: audited.flatMap(({ path, report }) =>
      report.entries.filter(wouldRun).map((entry) => examinedOf(entry, path)),
    ),
    findings: audited.flatMap(fileFindings),
    problems: [
      ...unread.map(
        ({ path, error: { message, line, column } }): Problem => ({
          level: 'error',
          message,
          path,
          line,
          column,
        }),
      ),
      ...gapProblems(audited.flatMap(({ report }) => report.source_gaps)),
      ...run.notices.map(({ message }): Problem => ({ level: 'warning', message })),
    ],
    rules: Object.fromEntries(
      Object.entries(REASONS).map(([code, { meaning, advice }]) => [
        code,
        { description: meaning, help: advice, critical: /^known_malicious$|_critical$/.test(code) },
      ]),
    ),
    footnote: FOOTNOTE,
  };
}
