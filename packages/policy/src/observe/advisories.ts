import type { Advisory, Fact, ReasonCode } from '@census/core';
import {
  affects,
  currentAdvisories,
  firstSafeVersion,
  groupByFlaw,
  isMalware,
  namesOf,
} from '../advisories.ts';
import { evidenceOf, factsOf, type Observation, quoting, type Scene } from './observation.ts';
import { labelOf, type PackageState, pinOf } from './package-state.ts';

type AdvisoryFact = Fact<'advisory'>;
type Severity = Advisory['severity'];

// Unknown comes last: another record of the same flaw may rate it.
const WORST_FIRST: Severity[] = ['malware', 'critical', 'high', 'moderate', 'low', 'unknown'];
const CODES: Record<Severity, ReasonCode> = {
  malware: 'known_malicious',
  critical: 'advisory_critical',
  high: 'advisory_high',
  unknown: 'advisory_high',
  moderate: 'advisory_moderate',
  low: 'advisory_moderate',
};

const severityOf = ({ value }: AdvisoryFact): Severity => (isMalware(value) ? 'malware' : value.severity);
const rankOf = (fact: AdvisoryFact) => WORST_FIRST.indexOf(severityOf(fact));

function applies(fact: AdvisoryFact, { kind, version, isVersionStale, check }: PackageState): boolean {
  if (version === null) return isMalware(fact.value);
  if (isVersionStale && isMalware(fact.value)) return true;
  // The source may know of ranges that we cannot read, so its word counts until the record changes.
  const isNamed = check?.value.ids.includes(fact.value.id) && check.seenAt >= fact.seenAt;
  return isNamed || affects(fact.value, kind, version);
}

/** Stand-ins for advisories that a check named, but whose records are not held. */
function unreadAdvisories({ check }: PackageState, held: AdvisoryFact[]): AdvisoryFact[] {
  if (!check) return [];
  return check.value.ids
    .filter((id) => !held.some(({ value }) => value.id === id))
    .map((id) => ({
      ...check,
      kind: 'advisory',
      key: id,
      value: { id, aliases: [], summary: '', severity: 'unknown', ranges: [], versions: [] },
    }));
}

function describe(state: PackageState, severity: Severity, title: string): string {
  if (severity !== 'malware') {
    const rating = severity === 'unknown' ? 'an advisory of unknown severity' : `a ${severity} advisory`;
    return `${labelOf(state)} has ${rating}, ${title}`;
  }
  return state.version === null || state.isVersionStale
    ? `${state.name} has a malware record, ${title}, and the version that would run is not known`
    : `${labelOf(state)} is malware according to ${title}`;
}

function firstSafeFrom({ kind, version, metadata }: PackageState, facts: AdvisoryFact[]): string | undefined {
  const advisories = facts.map(({ value }) => value);
  return (version && firstSafeVersion(advisories, kind, version, metadata?.value.tags.latest)) || undefined;
}

function fixAdvice(state: PackageState, own: string | undefined, all: AdvisoryFact[]): string {
  const overall = firstSafeFrom(state, all);
  if (!own) return 'No fixed version is known. Remove the server, or waive this in census.toml.';
  if (!overall) return `Fixed in ${own}, but other advisories cover that version.`;
  const pin = pinOf(state, overall);
  return own === overall
    ? `Fixed in ${own}: launch ${pin} or later.`
    : `Fixed in ${own}; launch ${pin} or later to clear the other known advisories too.`;
}

function observeFlaw(state: PackageState, flaw: AdvisoryFact[], all: AdvisoryFact[]): Observation {
  const lead = flaw.reduce((worst, fact) => (rankOf(fact) < rankOf(worst) ? fact : worst));
  const { id, summary } = lead.value;
  const severity = severityOf(lead);
  const advisoryNames = [...new Set(flaw.flatMap(namesOf))];
  const cve = advisoryNames.find((name) => name !== id && name.startsWith('CVE-'));
  const fixedIn = severity === 'malware' ? undefined : firstSafeFrom(state, flaw);
  const title = cve ? `${id} (${cve})` : id;
  return {
    code: CODES[severity],
    message: quoting(describe(state, severity, title), advisoryNames.includes(summary) ? '' : summary),
    evidence: evidenceOf(lead),
    ...(severity !== 'malware' && { advice: fixAdvice(state, fixedIn, all), fixedIn }),
    advisory_id: id,
    advisoryNames,
  };
}

/** One observation for each flaw in the version that would run. Expired records count. */
export function observeAdvisories(state: PackageState, scene: Scene): Observation[] {
  const held = currentAdvisories(factsOf(scene, state.subject, 'advisory'));
  const standing = [...held.filter(({ value }) => !value.withdrawn), ...unreadAdvisories(state, held)];
  const flaws = groupByFlaw(standing).filter((flaw) => flaw.some((fact) => applies(fact, state)));
  for (const fact of flaws.flat()) if (held.includes(fact)) scene.used.add(fact);
  return flaws.map((flaw) => observeFlaw(state, flaw, standing));
}
