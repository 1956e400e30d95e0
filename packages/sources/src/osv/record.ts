import { type Advisory, type AffectedRange, type PackageRef, packageSubject } from '@census/core';
import pep440 from '@renovatebot/pep440';
import semver from 'semver';
import { type JsonObject, objectOf, objectsOf, stringsOf, textOf } from '../json.ts';
import { severityOf } from './severity.ts';

export const OSV_ECOSYSTEMS = { npm: 'npm', pypi: 'PyPI' } as const;

export function isMalwareId(id: string): boolean {
  return id.startsWith('MAL-');
}

/** What an OSV record says of one package. It has no ranges or versions if the record does not concern it. */
export async function readRecord(record: JsonObject, ref: PackageRef): Promise<Advisory> {
  const id = String(record.id);
  const aliases = stringsOf(record.aliases);
  const affected = objectsOf(record.affected).filter((entry) => concerns(objectOf(entry.package), ref));
  const compare = ref.kind === 'npm' ? semver.compareLoose : pep440.compare;
  const ranges = affected.flatMap((entry) => objectsOf(entry.ranges)).filter(({ type }) => type !== 'GIT');
  // GitHub marks some malware only by the weakness "embedded malicious code".
  const isMalware =
    [id, ...aliases].some(isMalwareId) ||
    stringsOf(objectOf(record.database_specific).cwe_ids).includes('CWE-506');
  return {
    id,
    aliases,
    summary: textOf(record.summary) ?? textOf(record.details, 200)?.trim().split('\n')[0] ?? '',
    severity: isMalware ? 'malware' : await severityOf([record, ...affected]),
    ranges: ranges.flatMap(({ events }) => intervalsOf(objectsOf(events), compare)),
    versions: [...new Set(affected.flatMap((entry) => stringsOf(entry.versions)))],
    modified: textOf(record.modified, 64),
    withdrawn: record.withdrawn ? true : undefined,
  };
}

function concerns({ ecosystem, name }: JsonObject, ref: PackageRef): boolean {
  if (ecosystem !== OSV_ECOSYSTEMS[ref.kind]) return false;
  return packageSubject({ kind: ref.kind, name: String(name) }) === packageSubject(ref);
}

type Compare = (a: string, b: string) => number;

/** Events come in any order. Sorted, `introduced` opens an interval and the other kinds close it. */
function intervalsOf(events: JsonObject[], compare: Compare): AffectedRange[] {
  const intervals: AffectedRange[] = [];
  let open: AffectedRange | undefined;
  for (const { kind, version } of sortEvents(events, compare)) {
    if (kind === 'introduced' && !open) {
      open = version === '0' ? {} : { introduced: version };
      intervals.push(open);
    } else if (kind !== 'introduced' && open) {
      open[kind === 'last_affected' ? 'lastAffected' : 'fixed'] = version;
      open = undefined;
    }
  }
  return intervals;
}

// The order of events at one version: a fix ends the interval before, `last_affected` the one that starts there.
const EVENT_KINDS = ['fixed', 'limit', 'introduced', 'last_affected'];

function sortEvents(events: JsonObject[], compare: Compare): { kind: string; version: string }[] {
  const given = events
    .flatMap((event) => EVENT_KINDS.map((kind) => ({ kind, version: textOf(event[kind], 256) ?? '*' })))
    .filter(({ version }) => version !== '*');
  const order = (a: string, b: string) =>
    a === '0' || b === '0' ? Number(b === '0') - Number(a === '0') : compare(a, b);
  try {
    return given.toSorted(
      (a, b) => order(a.version, b.version) || EVENT_KINDS.indexOf(a.kind) - EVENT_KINDS.indexOf(b.kind),
    );
  } catch {
    // A version that does not parse cannot be sorted; databases nearly always write events in order.
    return given;
  }
}
