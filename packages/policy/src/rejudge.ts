import { type AuditEntry, chainOf, digestOf, type Note, packagesOf, type Reason } from '@census/core';
import { validUntilOf } from './judge.ts';
import { packageTarget } from './observe/install.ts';
import type { Observation } from './observe/observation.ts';
import type { Target } from './patterns.ts';
import type { Policy } from './policy.ts';
import { decide, isStricter, sortReasons } from './results.ts';
import { distinct, observeDenied, observePatterns, weigh } from './weigh.ts';

/** What patterns see of a judged entry: its own launch, then any bridge. */
export function targetsOf(entry: AuditEntry): [Target, Target | undefined] {
  const { launch, version, input, method, candidates } = entry;
  const own = { launch, version, input, method, candidates, serverName: entry.server_name };
  return [own, launch.bridge && { launch: launch.bridge, version, input }];
}

/** What patterns see of the dependency that a reason is about. */
export function dependencyOf({ launch }: AuditEntry, { via }: Note): Target | undefined {
  const [, name, version = null] = /^(.+)@(.+)$/.exec(via?.at(-1) ?? '') ?? [];
  const kind = packagesOf(launch)[0]?.kind;
  return (name && kind && packageTarget(kind, name, version)) || undefined;
}

/** The entry's other packages, as far as the server has listed them. */
function* otherPackages({ launch, packages = [] }: AuditEntry) {
  for (const one of packagesOf(launch)) if (one.role === 'extra') yield { target: { launch: one.launch } };
  for (const [index, { ecosystem, name, version, parent }] of packages.entries()) {
    if (parent !== null)
      yield { target: packageTarget(ecosystem, name, version), via: () => chainOf(packages, index) };
  }
}

/** A note, with what a waiver needs in order to match it. */
function observed(entry: AuditEntry, note: Note): Observation {
  const aliases =
    note.advisory_id === undefined
      ? []
      : [note.advisory_id, ...(/\((CVE-[\d-]+)\)/.exec(note.message)?.slice(1) ?? [])];
  return { ...note, advisoryNames: aliases, about: dependencyOf(entry, note) };
}

function raise(entry: AuditEntry, reason: Reason, policy: Policy, target: Target, now: number): Reason {
  if (policy.results[reason.code] === undefined) return reason;
  const { result: _result, waiver: _waiver, ...note } = reason;
  const [local = reason] = weigh(policy, [observed(entry, note)], target, now);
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
  const raised = entry.reasons.map((reason) => raise(entry, reason, policy, own, now));
  const added = weigh(
    policy,
    [
      ...notes.map((note) => observed(entry, note)),
      ...observePatterns(policy, { ...own, written }, bridge),
      ...observeDenied(policy, otherPackages(entry)),
    ],
    own,
    now,
  );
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
