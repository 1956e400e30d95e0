import {
  DRIFT_ACTIONS,
  DRIFT_CONTRACT,
  DRIFT_SERVICE,
  type DriftFinding,
  type DriftResult,
  type DriftSeverity,
  type DriftTrust,
  type DriftVerdict,
  type SchemaRelation,
} from '@census/core/drift';
import { byCodeUnit } from '../json.ts';
import type { Ruleset } from './rulesets.ts';

const SEVERITIES: DriftSeverity[] = ['security', 'breaking', 'review', 'info'];

const LIMITATIONS = [
  'Only declarations were compared. What the tools really do was not observed.',
  'Nothing in a catalog was fetched, run or obeyed.',
];

const ANNOTATIONS: Record<DriftTrust, string> = {
  trusted:
    'The caller trusts the annotations, but they remain claims of the server and prove nothing about behaviour.',
  untrusted:
    'The annotations are claims of a server that the caller does not trust, and prove nothing about behaviour.',
};

const REUSE =
  'Check again on each notifications/tools/list_changed, at start-up if the snapshot hash has moved, and before an upgrade. ' +
  'This result holds only for the same baseline_snapshot, current_snapshot and ruleset_version.';

export interface Compared {
  ruleset: Ruleset;
  serverId: string;
  trust: DriftTrust;
  hashes: DriftResult['hashes'];
  tools: Pick<DriftResult['summary'], 'baseline_tools' | 'current_tools' | 'added' | 'removed' | 'changed'>;
  nodes: number;
  findings: DriftFinding[];
  relations: SchemaRelation[];
}

export function resultOf({
  ruleset,
  serverId,
  trust,
  hashes,
  tools,
  nodes,
  findings,
  relations,
}: Compared): DriftResult {
  const withSeverity = (wanted: DriftSeverity) =>
    findings.filter(({ severity }) => severity === wanted).length;
  const withRelation = (wanted: SchemaRelation) => relations.filter((relation) => relation === wanted).length;
  const summary = {
    ...tools,
    compatible_changes: withSeverity('info'),
    review_findings: withSeverity('review'),
    breaking_findings: withSeverity('breaking'),
    security_findings: withSeverity('security'),
    unknown_relations: withRelation('UNKNOWN'),
  };
  const returned = findings.toSorted(byWeight).slice(0, ruleset.limits.findings);
  const truncated = returned.length < findings.length;
  const verdict = verdictOf(summary, truncated);
  return {
    service: DRIFT_SERVICE,
    contract_version: DRIFT_CONTRACT,
    ruleset_version: ruleset.name,
    subject: { server_id: serverId, identity: 'caller_asserted' },
    verdict,
    action: DRIFT_ACTIONS[verdict],
    trust: {
      annotation_source: trust === 'trusted' ? 'caller_asserted_trusted' : 'untrusted',
      server_identity: 'not_verified',
      runtime_behavior: 'not_verified',
      completeness: 'caller_asserted',
    },
    hashes,
    summary,
    findings: returned,
    coverage: {
      compared_tools: tools.current_tools - tools.added,
      schema_nodes: nodes,
      relation_checks: relations.length,
      proven_subset: withRelation('PROVEN_SUBSET'),
      proven_not_subset: withRelation('PROVEN_NOT_SUBSET'),
      unknown: summary.unknown_relations,
      returned_findings: returned.length,
      total_findings: findings.length,
      truncated,
    },
    limitations: [...LIMITATIONS, ANNOTATIONS[trust]],
    service_reuse: REUSE,
  };
}

function verdictOf(summary: DriftResult['summary'], truncated: boolean): DriftVerdict {
  if (summary.security_findings > 0) return 'SECURITY_REGRESSION';
  if (summary.breaking_findings > 0) return 'BREAKING';
  if (summary.unknown_relations > 0 || truncated) return 'INCONCLUSIVE';
  if (summary.review_findings > 0) return 'REVIEW';
  return summary.compatible_changes > 0 ? 'SAFE_ADDITIVE' : 'UNCHANGED';
}

function byWeight(a: DriftFinding, b: DriftFinding): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    byCodeUnit(a.tool, b.tool) ||
    byCodeUnit(a.path, b.path) ||
    byCodeUnit(a.category, b.category) ||
    byCodeUnit(a.id, b.id)
  );
}
