import type { SourceName } from './facts.ts';
import type { Launch, Method } from './launch.ts';
import type { Reason } from './reasons.ts';
import type { TreePackage, TreeSource } from './tree.ts';

export const AUDIT_SPEC = 'CENSUS-AUDIT/1';

export type Decision = 'PASS' | 'REVIEW' | 'BLOCK' | 'UNKNOWN';

export const WORST_FIRST: readonly Decision[] = ['BLOCK', 'REVIEW', 'UNKNOWN', 'PASS'];

/** The fields of an entry that were read, secrets masked. */
export interface EntryInput {
  url?: string;
  command?: string;
  args?: string[];
  type?: string;
}

/** One entry of `POST /v1/resolve`. */
export interface ResolvedEntry {
  alias: string;
  input: EntryInput;
  /** Secrets masked. */
  launch: Launch;
  server_name: string | null;
  method: Method | null;
  candidates: string[];
  reasons: Reason[];
  lookup_url: string | null;
  disabled?: true;
  builtin?: true;
  location?: { line: number; column: number };
}

/** How far the dependencies of a launch's packages were checked. */
export interface DependencySummary {
  /** Those that are known, without the packages that the launch names. */
  count: number;
  /** All of them are known, and were checked for advisories. */
  complete: boolean;
  source: TreeSource;
}

/** One entry of `POST /v1/audit`. */
export interface AuditEntry extends ResolvedEntry {
  decision: Decision;
  /** The version of the package, or of the bridge, that would run. */
  version: string | null;
  /** On an entry that launches an npm or PyPI package. */
  dependencies?: DependencySummary;
  /** If asked for: every package that was judged. */
  packages?: TreePackage[];
  /** With `packages`: no package is missing from it, whether or not all were checked. */
  packages_complete?: boolean;
  /** An UNKNOWN that the policy accepts: it does not fail a strict audit. */
  allowed_by_policy?: true;
  facts_digest: string;
  decision_input_digest: string;
  valid_until: string;
  valid_until_epoch: number;
  tools_digest: string | null;
  tools_drift: boolean | null;
  audit_id: string | null;
}

export interface AuditSummary {
  entries: number;
  pass: number;
  review: number;
  block: number;
  unknown: number;
}

/** A source that an audit needed and did not get an answer from. */
export interface SourceGap {
  source: SourceName;
  /** `off`: not asked, by the caller's own setting. */
  state: 'unreachable' | 'off';
  cause: string;
  /** The packages and URLs that it would have been asked about. */
  subjects: string[];
}

export interface ResolveReport {
  ok: true;
  spec: typeof AUDIT_SPEC;
  as_of: string;
  config_digest: string;
  summary: { entries: number; resolved: number; unresolved: number };
  entries: ResolvedEntry[];
}

export interface AuditReport {
  ok: true;
  spec: typeof AUDIT_SPEC;
  policy: { id: string; digest: string };
  as_of: string;
  valid_until: string;
  valid_until_epoch: number;
  config_digest: string;
  decision_scope: 'public_evidence_policy';
  summary: AuditSummary;
  exit_code: 0 | 1 | 2;
  entries: AuditEntry[];
  source_gaps: SourceGap[];
  text: string;
  limitations: string[];
  /** `mode` is `local` without a server; a server adds the state of the caller's meter. */
  meter: { mode: string; [field: string]: unknown };
  correlation_id?: string;
  /** Set by a server that was asked to refresh its facts. False: that was over its limit. */
  refreshed?: boolean;
}

/** The decision for one exact name: the worst of the launches that its row lists, at their current versions. */
export interface Stamp {
  server_name: string;
  decision: Decision;
  reasons: Reason[];
  policy: { id: string; digest: string };
  as_of: string;
  valid_until: string;
  valid_until_epoch: number;
  tools_digest: string | null;
  lookup_url: string | null;
  launches: AuditEntry[];
  source_gaps: SourceGap[];
}
