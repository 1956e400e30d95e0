import { type Advisory, type AffectedRange, type Fact, packageSubject } from '@census/core';
import semver from 'semver';
import type { AdvisoryFact, AdvisoryQuery } from '../advisories.ts';
import { seen } from '../fact.ts';
import { shownBase } from '../http/address.ts';
import { wrongShape } from '../http/failure.ts';
import { isObject, type JsonObject, stringsOf, textOf } from '../json.ts';
import { severityFromWord } from '../osv/severity.ts';
import type { Upstream } from '../upstream.ts';

interface Listed {
  advisory: Advisory;
  range: semver.Range;
}

const PATH = '/-/npm/v1/security/advisories/bulk';
const EMBEDDED_MALWARE = 'CWE-506';

/** Asks the endpoint behind `npm audit`. It cannot say that an advisory was withdrawn, so known ones only grow. */
export async function npmAdvisories(
  npm: Upstream,
  queries: (AdvisoryQuery & { version: string })[],
  known: Fact<'advisory'>[],
): Promise<AdvisoryFact[]> {
  const asked = new Map<string, string[]>();
  for (const { name, version } of queries) asked.set(name, [...(asked.get(name) ?? []), version]);
  const { body } = await npm.http.json({
    source: 'npm',
    url: npm.base + PATH,
    json: Object.fromEntries(asked),
    headers: npm.headers,
    signal: npm.signal,
  });
  if (!isObject(body) || Object.keys(body).some((name) => !asked.has(name))) throw notAdvisories();
  const dated = seen('npm', shownBase(npm.base) + PATH, npm.now());
  return [...asked].flatMap(([name, versions]): AdvisoryFact[] => {
    const subject = packageSubject({ kind: 'npm', name });
    const listed = Object.hasOwn(body, name) ? readList(body[name]) : [];
    const before = known.filter((fact) => fact.subject === subject).map((fact) => fact.value);
    return [
      ...unite(listed, before).map((value) => ({
        subject,
        kind: 'advisory' as const,
        key: value.id,
        value,
        ...dated,
      })),
      ...versions.map((key) => {
        const ids = new Set(listed.filter(({ range }) => range.test(key)).map(({ advisory }) => advisory.id));
        return { subject, kind: 'advisory_check' as const, key, value: { ids: [...ids] }, ...dated };
      }),
    ];
  });
}

function notAdvisories(): Error {
  return wrongShape('npm', 'a list of advisories');
}

function readList(list: unknown): Listed[] {
  if (!Array.isArray(list) || !list.every(isObject)) throw notAdvisories();
  return list.map(readAdvisory);
}

function readAdvisory(item: JsonObject): Listed {
  const text = item.vulnerable_versions;
  if (typeof text !== 'string' || semver.validRange(text, true) === null) throw notAdvisories();
  const range = new semver.Range(text, { loose: true, includePrerelease: true });
  const advisory: Advisory = {
    id: /GHSA(-\w{4}){3}/.exec(String(item.url))?.[0] ?? `NPM-${String(item.id).slice(0, 40)}`,
    aliases: [],
    summary: textOf(item.title) ?? '',
    severity: stringsOf(item.cwe).includes(EMBEDDED_MALWARE) ? 'malware' : severityFromWord(item.severity),
    ranges: range.set.map(rangeOf),
    versions: [],
  };
  return { advisory, range };
}

function rangeOf(comparators: readonly semver.Comparator[]): AffectedRange {
  const range: AffectedRange = {};
  for (const { operator, value, semver: bound } of comparators) {
    if (value === '') continue;
    if (operator === '<') range.fixed = bound.version;
    else if (operator === '>') range.introduced = justAbove(bound);
    else {
      if (operator !== '<=') range.introduced = bound.version;
      if (operator !== '>=') range.lastAffected = bound.version;
    }
  }
  return range;
}

function justAbove({ major, minor, patch, prerelease, version }: semver.SemVer): string {
  return prerelease.length > 0 ? `${version}.0` : `${major}.${minor}.${patch + 1}-0`;
}

/** The endpoint lists an advisory once per range, and only for the ranges that were hit. */
function unite(listed: Listed[], before: Advisory[]): Advisory[] {
  const byId = new Map<string, Advisory>();
  for (const { advisory } of listed) {
    const earlier =
      byId.get(advisory.id) ?? before.find(({ id, withdrawn }) => id === advisory.id && !withdrawn);
    const ranges = [...(earlier?.ranges ?? []), ...advisory.ranges];
    const distinct = new Map(
      ranges.map((one) => [`${one.introduced} ${one.fixed} ${one.lastAffected}`, one]),
    );
    byId.set(advisory.id, {
      ...advisory,
      aliases: earlier?.aliases ?? [],
      versions: earlier?.versions ?? [],
      severity: earlier?.severity === 'malware' ? 'malware' : advisory.severity,
      ranges: [...distinct.values()],
    });
  }
  return [...byId.values()];
}
