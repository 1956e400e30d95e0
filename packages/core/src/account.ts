import type { AuditSummary, Decision } from './report.ts';

// What a server says of a key. Times are in ISO 8601.

export interface Account {
  ok: true;
  key_id: string;
  label: string;
  /** Null for an unlimited key. */
  credits: number | null;
  created_at: string;
  role?: 'visitor' | 'member' | 'reader';
  expires_at?: string | null;
  /** The policy that the key is bound to. */
  policy_id?: string | null;
}

export interface NewKey extends Account {
  /** Shown only this once. */
  key: string;
}

export interface Ledger {
  ok: true;
  entries: {
    id: number;
    kind: 'grant' | 'top_up' | 'charge';
    amount: number;
    subject: string | null;
    at: string;
  }[];
  next: number | null;
}

interface AuditHeader {
  correlation_id: string;
  as_of: string;
  config_digest: string;
  policy: { id: string; digest: string };
  summary: AuditSummary;
  exit_code: number;
}

export interface AuditList {
  ok: true;
  audits: AuditHeader[];
  next: string | null;
}

export interface StoredAudit extends AuditHeader {
  ok: true;
  entries: {
    kind: 'preflight_evaluation';
    audit_id: string;
    correlation_id: string;
    alias: string;
    server_name: string | null;
    version: string | null;
    decision: Decision;
    reasons: string[];
    facts_digest: string;
    decision_input_digest: string;
  }[];
}

export interface Pricing {
  ok: true;
  /** False where no meter or rate limit applies. */
  metered: boolean;
  key_required: boolean;
  credits_per_audit: number;
  free_key: { credits: number; per_address_per_day: number } | null;
  limits: {
    body_bytes: number;
    entries: number;
    keyless_entries: number;
    keyless_configs_per_day: number;
    burst_per_minute: number;
    keyed_audits_per_minute: number;
    reads_per_minute: number;
    api_requests_per_minute: number;
  };
}

export interface PolicyList {
  ok: true;
  default: string;
  policies: { id: string; digest: string; results: Record<string, string> }[];
}

/** The server's policy, as a machine applies it. */
export interface DeliveredPolicy {
  ok: true;
  id: string;
  digest: string;
  /** The built-in policy under the layers. */
  base: string;
  /** Highest first. `tightens_only` marks one that the caller chose on top of the key's own. */
  layers: { id: string; text: string; tightens_only: boolean }[];
  /** For each `name:` pattern that denies, the packages and URLs of those names. A machine may not know them. */
  denied_launches?: Record<string, string[]>;
}
