import type { Advisory, AffectedRange, Ecosystem, Fact } from '@census/core';
import { compareVersions } from './versions.ts';

type AdvisoryFact = Fact<'advisory'>;

/** A bound that cannot be read limits nothing: that errs towards a warning. */
function covers(range: AffectedRange, ecosystem: Ecosystem, version: string): boolean {
  const { introduced = '0', fixed, lastAffected } = range;
  const against = (bound: string) => compareVersions(ecosystem, version, bound);
  if (introduced !== '0' && (against(introduced) ?? 0) < 0) return false;
  if (fixed !== undefined && (against(fixed) ?? -1) >= 0) return false;
  return lastAffected === undefined || (against(lastAffected) ?? 0) <= 0;
}

export function isMalware({ id, aliases, severity }: Advisory): boolean {
  return severity === 'malware' || [id, ...aliases].some((name) => name.startsWith('MAL-'));
}

/**
 * Does the advisory cover this version? Pre-releases take their place in the order, unlike in npm's ranges.
 *
 * @example
 * affects({ ...advisory, ranges: [{ fixed: '0.1.16' }] }, 'npm', '0.1.15'); // true
 */
export function affects(advisory: Advisory, ecosystem: Ecosystem, version: string): boolean {
  const { ranges, versions, withdrawn } = advisory;
  if (withdrawn) return false;
  if (ranges.length + versions.length === 0) return isMalware(advisory);
  return (
    versions.includes(version) ||
    ranges.some((range) => covers(range, ecosystem, version)) ||
    versions.some((listed) => compareVersions(ecosystem, listed, version) === 0)
  );
}

/** One fact for each id: the newest stored one, else the starter list's. */
export function currentAdvisories(facts: AdvisoryFact[]): AdvisoryFact[] {
  const age = (fact: AdvisoryFact) => (fact.source === 'starter' ? -1 : fact.seenAt);
  const byId = new Map<string, AdvisoryFact>();
  for (const fact of facts) {
    const held = byId.get(fact.value.id);
    if (!held || age(fact) > age(held)) byId.set(fact.value.id, fact);
  }
  return [...byId.values()].sort((a, b) => (a.value.id < b.value.id ? -1 : 1));
}

export const namesOf = ({ value }: AdvisoryFact): string[] => [value.id, ...value.aliases];

/** Records that share an id or an alias describe one flaw. */
export function groupByFlaw(facts: AdvisoryFact[]): AdvisoryFact[][] {
  let groups: { names: Set<string>; facts: AdvisoryFact[] }[] = [];
  for (const fact of facts) {
    const names = namesOf(fact);
    const linked = groups.filter((group) => names.some((name) => group.names.has(name)));
    groups = groups.filter((group) => !linked.includes(group));
    groups.push({
      names: new Set([...linked.flatMap((group) => [...group.names]), ...names]),
      facts: [...linked.flatMap((group) => group.facts), fact],
    });
  }
  return groups.map((group) => group.facts);
}

/**
 * The first later version that none of the advisories covers: by their own fixes, else `latest`.
 *
 * @example
 * firstSafeVersion([advisory], 'npm', '0.1.15', '0.1.38'); // '0.1.16'
 */
export function firstSafeVersion(
  advisories: Advisory[],
  ecosystem: Ecosystem,
  version: string,
  latest: string | undefined,
): string | null {
  const isSafe = (candidate: string) =>
    (compareVersions(ecosystem, candidate, version) ?? 0) > 0 &&
    !advisories.some((advisory) => affects(advisory, ecosystem, candidate));
  const fixes = advisories.flatMap(({ ranges }) => ranges.flatMap(({ fixed }) => fixed ?? []));
  const [first] = fixes.filter(isSafe).sort((a, b) => compareVersions(ecosystem, a, b) ?? 0);
  return first ?? (latest !== undefined && isSafe(latest) ? latest : null);
}
