import { type AuditEntry, packagesOf } from '@census/core';
import { matchesPattern } from './patterns.ts';
import type { Policy, PolicyNotice, Waiver } from './policy.ts';
import { dependencyOf, targetsOf } from './rejudge.ts';
import { waiverEnd } from './weigh.ts';

function isUsedBy(waiver: Waiver, entry: AuditEntry): boolean {
  const waived = entry.reasons.filter(
    ({ code, waiver: used }) =>
      code === waiver.code && used?.reason === waiver.reason && used.expires === waiver.expires,
  );
  const extras = packagesOf(entry.launch).map(({ launch }) => ({ launch }));
  return waived.some((reason) =>
    [...targetsOf(entry), ...extras, dependencyOf(entry, reason)].some(
      (target) => target && matchesPattern(waiver.pattern, target, 'loosen'),
    ),
  );
}

function noticeOf(waiver: Waiver, entries: AuditEntry[], now: number): PolicyNotice[] {
  const { origin, advisory, code, pattern, expires } = waiver;
  const subject = `${origin.path}:${origin.line}: the waiver of ${advisory ?? code} for "${pattern}"`;
  if (waiverEnd(waiver) <= now) {
    return [{ code: 'waiver_expired', message: `${subject} ended on ${expires}. Renew or remove it.` }];
  }
  // A system's or user's waiver serves many projects, so one run cannot show that it is needless.
  if (origin.level !== 'project' || entries.some((entry) => isUsedBy(waiver, entry))) return [];
  return [{ code: 'waiver_unused', message: `${subject} changed no result in this audit.` }];
}

/**
 * What a run should say of its policy: ignored settings, and expired or unused waivers.
 *
 * @example
 * for (const { message } of policyNotices(policy, report.entries, Date.now())) console.warn(message);
 */
export function policyNotices(policy: Policy, entries: AuditEntry[], now: number): PolicyNotice[] {
  return [...policy.ignored, ...policy.waivers.flatMap((waiver) => noticeOf(waiver, entries, now))];
}
