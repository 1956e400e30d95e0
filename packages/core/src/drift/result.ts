import type { DRIFT_CONTRACT, DRIFT_SERVICE, DriftRuleset } from './request.ts';

/** Each verdict with its action, worst first. */
export const DRIFT_ACTIONS = {
  SECURITY_REGRESSION: 'BLOCK_CURRENT',
  BREAKING: 'HOLD_BASELINE',
  INCONCLUSIVE: 'HOLD_BASELINE',
  REVIEW: 'REVIEW_CURRENT',
  SAFE_ADDITIVE: 'ACCEPT_CURRENT',
  UNCHANGED: 'ACCEPT_CURRENT',
} as const;

export type DriftVerdict = keyof typeof DRIFT_ACTIONS;
export type DriftAction = (typeof DRIFT_ACTIONS)[DriftVerdict];
export type DriftSeverity = 'info' | 'review' | 'breaking' | 'security';
export type SchemaRelation = 'PROVEN_SUBSET' | 'PROVEN_NOT_SUBSET' | 'UNKNOWN';

export type DriftCategory =
  | 'TOOL_REMOVED'
  | 'CAPABILITY_ADDED'
  | 'MODEL_OR_UI_METADATA_CHANGED'
  | 'OPAQUE_METADATA_CHANGED'
  | 'ACTIVE_ICON_SURFACE_ADDED'
  | 'ICON_SURFACE_CHANGED'
  | 'READ_ONLY_WEAKENED'
  | 'DESTRUCTIVE_RISK_INCREASED'
  | 'IDEMPOTENCY_WEAKENED'
  | 'OPEN_WORLD_EXPANDED'
  | 'ANNOTATION_CHANGED'
  | 'TASK_SUPPORT_RELAXED'
  | 'TASK_SUPPORT_INCOMPATIBLE'
  | 'INPUT_CONTRACT_RELAXED'
  | 'INPUT_CONTRACT_NARROWED'
  | 'INPUT_RELATION_UNKNOWN'
  | 'OUTPUT_CONTRACT_NARROWED'
  | 'OUTPUT_CONTRACT_WIDENED'
  | 'OUTPUT_RELATION_UNKNOWN'
  // Only under census-1.
  | 'PARAMETER_ADDED'
  | 'PARAMETER_REMOVED'
  | 'UNDECLARED_PROPERTIES_RESTRICTED';

export interface DriftFinding {
  id: string;
  category: DriftCategory;
  severity: DriftSeverity;
  tool: string;
  /** `/tools/<name>`, then a JSON Pointer into that tool. */
  path: string;
  /** Only under census-1: the argument or the member of a result that `path` describes, such as `filter.tags[]`. */
  parameter?: string;
  relation: SchemaRelation | 'NOT_APPLICABLE';
  reason: string;
  before?: boolean | string;
  after?: boolean | string;
  before_hash?: string;
  after_hash?: string;
  witness_hash?: string;
  /** Only under census-1: whole arguments (or a whole result) that one side accepts and the other rejects. */
  witness?: unknown;
}

export interface DriftResult {
  service: typeof DRIFT_SERVICE;
  contract_version: typeof DRIFT_CONTRACT;
  ruleset_version: DriftRuleset;
  subject: { server_id: string; identity: 'caller_asserted' };
  verdict: DriftVerdict;
  action: DriftAction;
  trust: {
    annotation_source: 'caller_asserted_trusted' | 'untrusted';
    server_identity: 'not_verified';
    runtime_behavior: 'not_verified';
    completeness: 'caller_asserted';
  };
  hashes: {
    baseline_snapshot: string;
    current_snapshot: string;
    baseline_contract: string;
    current_contract: string;
  };
  summary: {
    baseline_tools: number;
    current_tools: number;
    added: number;
    removed: number;
    changed: number;
    compatible_changes: number;
    review_findings: number;
    breaking_findings: number;
    security_findings: number;
    unknown_relations: number;
  };
  findings: DriftFinding[];
  coverage: {
    compared_tools: number;
    schema_nodes: number;
    relation_checks: number;
    proven_subset: number;
    proven_not_subset: number;
    unknown: number;
    returned_findings: number;
    total_findings: number;
    truncated: boolean;
  };
  limitations: string[];
  service_reuse: string;
}
