import { type AuditEntry, digestOf, type Note, type Reason } from '@census/core';
import { validUntilOf } from './judge.ts';
import type { Target } from './patterns.ts';
import type { Policy } from './policy.ts';
import { decide, isStricter, sortReasons } from './results.ts';
import { distinct, observePatterns, weigh } from './weigh.ts';

/** What patterns see of a judged entry: its own launch, then any bridge. */
export function targetsOf(entry: AuditEntry): [Target, Target | undefined] {
  const { launch, version, input, method, candidates } = entry;
  const own = { launch, version, input, method, candidates, serverName: entry.server_name };
  return [own, launch.bridge && { launch: launch.bridge, version, input }];
}

function raise(reason: Reason, policy: Policy, target: Target, now: number): Reason {
  if (policy.results[reason.code] === undefined) return reason;
  const { result: _result, waiver: _waiver, ...note } = reason;
  const advisoryNames = note.advisory_id === undefined ? [] : [note.advisory_id];
  const [local = reason] = weigh(policy, [{ ...note, advisoryNames }], target, now);
  return isStricter(reason.result, local.result) ? reason : local;
}

/**
 * Adds a client's own notes and policy to a server's answer. The worse decision stands.
 * `written` is the entry with nothing masked, for patterns that deny.
 *
 * @example
 * const entries = report.entries.map((entry) => rejudge(entry, [], ownPolicy, Date.now()));
 */
export function rejudge(
  entry: AuditEntry,
  notes: Note[],
  policy: Policy,
  now: number,
  written?: Target['written'],
): AuditEntry {
  const [own, bridge] = targetsOf(entry);
  const raised = entry.reasons.map((reason) => raise(reason, policy, own, now));
  const added = weigh(policy, [...notes, ...observePatterns(policy, { ...own, written }, bridge)], own, now);
  const reasons = sortReasons(distinct([...raised, ...added]));
  const decision = decide(reasons, entry.decision);
  const validUntil = Math.min(Date.parse(entry.valid_until), validUntilOf(added, [], now));
  const { allowed_by_policy: _allowed, ...rest } = entry;
  const isAllowed = decision === 'UNKNOWN' && reasons.some(({ code }) => code === 'policy_allowed');
  return {
    ...rest,
    decision,
    reasons,
    ...(isAllowed && { allowed_by_policy: true }),
    decision_input_digest: digestOf([entry.decision_input_digest, policy.digest, notes]),
    valid_until: new Date(validUntil).toISOString(),
    valid_until_epoch: Math.floor(validUntil / 1000),
  };
}
