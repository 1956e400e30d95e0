import {
  AUDIT_SPEC,
  type AuditEntry,
  type AuditReport,
  type AuditSummary,
  type Decision,
  FACT_LIFETIME_MS,
  RETRY_AFTER_MS,
  type SourceGap,
} from '@census/core';
import { formatAuditText } from '@census/text-format';
import { validity } from './describe.ts';
import type { AuditRequest } from './request.ts';

export interface ReportParts extends Pick<AuditRequest, 'strict' | 'ignoreInactive'> {
  entries: AuditEntry[];
  policy: { id: string; digest: string };
  configDigest: string;
  gaps: SourceGap[];
  now: number;
}

const LIMITATIONS = [
  'not a malware scan',
  'not a permission review',
  'PASS is not a sandbox',
  'UNKNOWN says that no public record fits the entry, and nothing about its safety',
  'dependencies are checked against advisories, and their code is not read',
];

/** Would its client start it, because of this config? */
export function isActive(entry: { disabled?: boolean; builtin?: boolean }): boolean {
  return !entry.disabled && !entry.builtin;
}

export function summarize(entries: AuditEntry[]): AuditSummary {
  const count = (decision: Decision) => entries.filter((entry) => entry.decision === decision).length;
  return {
    entries: entries.length,
    pass: count('PASS'),
    review: count('REVIEW'),
    block: count('BLOCK'),
    unknown: count('UNKNOWN'),
  };
}

export function exitCodeOf(entries: AuditEntry[], strict = false): AuditReport['exit_code'] {
  if (entries.some(({ decision }) => decision === 'BLOCK')) return 1;
  return strict && entries.some((entry) => entry.decision !== 'PASS' && !entry.allowed_by_policy) ? 2 : 0;
}

/** Puts judged entries together as the contract's response. */
export function buildReport({
  entries,
  policy,
  configDigest,
  gaps,
  now,
  strict,
  ignoreInactive,
}: ReportParts): AuditReport {
  const longest =
    now + (entries.some((entry) => entry.server_name !== null) ? FACT_LIFETIME_MS : RETRY_AFTER_MS);
  const head = {
    ok: true,
    spec: AUDIT_SPEC,
    policy: { id: policy.id, digest: policy.digest },
    as_of: new Date(now).toISOString(),
    ...validity(entries.reduce((time, entry) => Math.min(time, entry.valid_until_epoch * 1000), longest)),
    config_digest: configDigest,
    decision_scope: 'public_evidence_policy',
    summary: summarize(entries),
    exit_code: exitCodeOf(ignoreInactive ? entries.filter(isActive) : entries, strict),
    entries,
  } as const;
  return {
    ...head,
    source_gaps: gaps,
    text: formatAuditText(head),
    limitations: LIMITATIONS,
    meter: { mode: 'local' },
  };
}
