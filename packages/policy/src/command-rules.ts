import { type AuditEntry, isReasonCode, REASONS, type Reason } from '@census/core';
import { matchesPattern } from './patterns.ts';
import type { Policy, Rule } from './policy.ts';
import { targetsOf } from './rejudge.ts';
import { decide, isStricter } from './results.ts';
import { ONLY_LISTED, observePatterns, weigh } from './weigh.ts';

const isServers = ({ origin }: Rule) => origin.level === 'server';

/**
 * A server never hears a launch's arguments, so what its own `command:` patterns allow or waive is settled here.
 * `policy` must hold the very policy that the server decided by.
 *
 * @example
 * const settled = applyCommandRules({ ...answer, input: entryInput(entry) }, policy, Date.now());
 */
export function applyCommandRules(entry: AuditEntry, policy: Policy, now: number): AuditEntry {
  const [own, bridge] = targetsOf(entry);
  const fits = (pattern: string) => pattern.startsWith('command:') && matchesPattern(pattern, own, 'loosen');
  const served: Policy = {
    ...policy,
    deny: policy.deny.filter(isServers),
    allow: policy.allow.filter(isServers),
    waivers: policy.waivers.filter((waiver) => isServers(waiver) && fits(waiver.pattern)),
  };
  const allowing = [
    ...served.allow.map(({ pattern }) => pattern),
    ...served.deny.flatMap(({ except = [] }) => except),
  ];
  if (served.waivers.length === 0 && !allowing.some(fits)) return entry;

  const eased = (reason: Reason): Reason => {
    // A newer server may know further codes.
    if (!isReasonCode(reason.code)) return reason;
    const { result, waiver: _waiver, ...note } = reason;
    const advisoryNames = served.waivers.flatMap(({ advisory }) =>
      advisory !== undefined && namesAdvisory(reason, advisory) ? advisory : [],
    );
    const usual = REASONS[note.code].result === 'unknown' ? 'unknown' : result;
    const [local = reason] = weigh(served, [{ ...note, usual, advisoryNames }], own, now);
    return isStricter(result, local.result) ? local : reason;
  };
  const reasons = [
    ...entry.reasons.filter((reason) => !isOfAllowlist(reason)).map(eased),
    ...weigh(served, [...observePatterns(served, own, bridge)], own, now),
  ];
  return { ...entry, reasons, decision: decide(reasons, entry.server_name === null ? 'UNKNOWN' : 'PASS') };
}

/** A denial by a pattern stands, since it may be of a dependency that only the server saw. */
const isOfAllowlist = ({ code, message }: Reason) =>
  code === 'policy_allowed' || (code === 'policy_denied' && message.startsWith(ONLY_LISTED));

/** A reason gives its advisory's id, and its message the CVE beside that. */
function namesAdvisory({ advisory_id: id, message }: Reason, name: string): boolean {
  return id !== undefined && (id === name || message.includes(`${id} (${name})`));
}
