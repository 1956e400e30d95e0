import type { AuditSummary, Decision } from '@census/core';

export interface AuditTextEntry {
  alias: string;
  decision: Decision;
  server_name: string | null;
  /** Not written for an UNKNOWN without a name. */
  valid_until_epoch?: number;
  reasons: { code: string }[];
  disabled?: true;
  builtin?: true;
  allowed_by_policy?: true;
}

/** The fields of a report that its text form holds. Every `AuditReport` is one. */
export interface AuditText {
  policy: { id: string };
  as_of: string;
  valid_until: string;
  valid_until_epoch: number;
  config_digest: string;
  summary: AuditSummary;
  exit_code: number;
  entries: AuditTextEntry[];
}

export const DIVIDER = '---';
export const FLAGS = ['disabled', 'builtin', 'allowed_by_policy'] as const;
export const COUNTS = ['entries', 'pass', 'review', 'block', 'unknown'] as const;
