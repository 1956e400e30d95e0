import { type Note, REASONS, type Reason, type ReasonResult } from '@census/core';
import type { Observation } from './observe/observation.ts';
import { matchesPattern, privateRules, type Target } from './patterns.ts';
import { type AllowRule, type DenyRule, describeOrigin, type Policy, type Waiver } from './policy.ts';
import { stricter } from './results.ts';

/** How a denial by `allow_only` begins. */
export const ONLY_LISTED = 'Only listed servers may run';

/** A waiver holds through the day that it names. */
export function waiverEnd({ expires }: { expires: string }): number {
  return Date.parse(expires) + 86_400_000;
}

/** The allow rule of the highest layer that matches. */
function findAllowRule(policy: Policy, target: Target): AllowRule | undefined {
  return policy.allow.find(({ pattern }) => matchesPattern(pattern, target, 'loosen'));
}

function denies(policy: Policy, { pattern, launches = [] }: DenyRule, target: Target): boolean {
  // Calling a package private keeps its version unknown, which must not get it past a denial of some versions.
  const isVersionHidden =
    !target.version && privateRules(policy, target.launch).some(({ overruled }) => overruled);
  const widened = isVersionHidden ? pattern.replace(/^((?:npm|pypi):@?[^@]+)@.*/, '$1') : pattern;
  return [widened, ...launches].some((one) => matchesPattern(one, target, 'tighten'));
}

/** What the allow and deny patterns say of an entry. A bridge can be denied, but allows nothing. */
export function* observePatterns(policy: Policy, own: Target, bridge?: Target): Generator<Note> {
  for (const rule of policy.deny) {
    const { pattern, except, origin } = rule;
    if (except?.some((other) => matchesPattern(other, own, 'loosen'))) continue;
    if (![own, bridge].some((target) => target && denies(policy, rule, target))) continue;
    const message = except
      ? `${ONLY_LISTED} (${describeOrigin(origin)}), and this is not one.`
      : `The pattern "${pattern}" on ${describeOrigin(origin)} denies this server.`;
    yield { code: 'policy_denied', message };
    return;
  }
  const rule = findAllowRule(policy, own);
  if (!rule) return;
  const message = `The pattern "${rule.pattern}" on ${describeOrigin(rule.origin)} allows this server.`;
  yield { code: 'policy_allowed', message };
}

/** What the deny patterns say of the other packages that an entry installs. Only a package's pattern matches one. */
export function* observeDenied(
  policy: Policy,
  packages: Iterable<{ target: Target; via?: () => string[] }>,
): Generator<Note> {
  const rules = policy.deny.filter(({ pattern }) => /^(?:npm|pypi):/.test(pattern));
  for (const { target, via } of rules.length > 0 ? packages : []) {
    const rule = rules.find(({ pattern }) => matchesPattern(pattern, target, 'tighten'));
    if (!rule) continue;
    const label = [target.launch.target, target.version].filter(Boolean).join(' ');
    const message = `The pattern "${rule.pattern}" on ${describeOrigin(rule.origin)} denies ${label}, which this server installs.`;
    yield { code: 'policy_denied', message, ...(via && { via: via() }) };
  }
}

/** The policy's result for an observation, before waivers. */
function resultOf(policy: Policy, { code, usual }: Observation, target: Target): ReasonResult {
  const listed = REASONS[code].result;
  const set = policy.results[code];
  if (set === undefined) return usual ?? listed;
  // Raising a code such as `local_script` is aimed at the servers that nobody approved.
  const approval = listed === 'unknown' ? findAllowRule(policy, target) : undefined;
  return approval ? stricter(listed, approval.floors[code]) : set;
}

function findWaiver(policy: Policy, seen: Observation, target: Target, now: number): Waiver | undefined {
  return policy.waivers.find(
    (waiver) =>
      waiver.code === seen.code &&
      waiverEnd(waiver) > now &&
      (waiver.advisory === undefined || seen.advisoryNames?.includes(waiver.advisory)) &&
      [target, seen.about].some((one) => one && matchesPattern(waiver.pattern, one, 'loosen')),
  );
}

function weighOne(policy: Policy, seen: Observation, target: Target, now: number): Reason {
  const {
    code,
    usual: _usual,
    advisoryNames: _names,
    fixedIn: _fixedIn,
    explainedBy: _explained,
    about: _about,
    ...note
  } = seen;
  const result = resultOf(policy, seen, target);
  const waiver = result === 'context' ? undefined : findWaiver(policy, seen, target, now);
  if (!waiver) return { code, result, ...note };
  const { reason, expires, approved_by, ticket } = waiver;
  const shown = { reason, expires, ...(approved_by && { approved_by }), ...(ticket && { ticket }) };
  return { code, result: 'context', ...note, waiver: shown };
}

/** Gives each observation its result, and drops those that another reason already explains. */
export function weigh(policy: Policy, observations: Observation[], target: Target, now: number): Reason[] {
  const reasons = observations.map((seen) => weighOne(policy, seen, target, now));
  return reasons.filter((reason, index) => {
    const explainedBy = observations[index]?.explainedBy;
    const explains = ({ code, result }: Reason) =>
      explainedBy?.includes(code) && stricter(result, reason.result) === result;
    return !(explainedBy && reasons.some(explains));
  });
}

/** An entry and its bridge may give the same reason. */
export function distinct(reasons: Reason[]): Reason[] {
  const said = new Set<string>();
  return reasons.filter(
    ({ code, result, message }) => said.size < said.add(`${code} ${result} ${message}`).size,
  );
}
