import { type Advisory, type CensusError, type Fact, packageSubject } from '@census/core';
import type { AdvisoryAnswer, AdvisoryFact, AdvisoryQuery } from '../advisories.ts';
import { mapConcurrently } from '../concurrently.ts';
import { seen } from '../fact.ts';
import { addressOf } from '../http/address.ts';
import { isUnreachable } from '../http/failure.ts';
import type { JsonObject } from '../json.ts';
import type { Upstream } from '../upstream.ts';
import { getRecord, type Hits, queryAll, recordUrl } from './api.ts';
import { isMalwareId, readRecord } from './record.ts';

/** A query with its hits, and the advisories already held for its package, by id. */
interface Case extends Hits {
  known: Map<string, Fact<'advisory'>>;
}

type Records = Map<string, JsonObject | CensusError>;

const RECORDS_AT_ONCE = 8;

/** Throws if the queries fail. A named record that cannot be had only costs its query the `advisory_check`. */
export async function osvAdvisories(
  osv: Upstream,
  queries: AdvisoryQuery[],
  known: Fact<'advisory'>[],
): Promise<AdvisoryAnswer> {
  const held = new Map<string, Case['known']>();
  for (const fact of known) held.set(fact.subject, (held.get(fact.subject) ?? new Map()).set(fact.key, fact));
  const cases = (await queryAll(osv, queries)).map(
    (hits): Case => ({ ...hits, known: held.get(packageSubject(hits.query)) ?? new Map() }),
  );
  const records = await getRecords(osv, cases.flatMap(idsToFetch));
  const answers = await Promise.all(cases.map((one) => answerCase(osv, one, records)));
  return {
    facts: answers.flatMap(({ facts }) => facts),
    failures: answers.flatMap(({ failures }) => failures).slice(0, 1),
  };
}

/** New and changed advisories; and known ones that went unnamed, to learn whether they were withdrawn or narrowed. */
function idsToFetch(one: Case): string[] {
  const unnamed = [...one.known.values()].filter(({ key, value }) => !one.named.has(key) && !value.withdrawn);
  return [...[...one.named.keys()].filter((id) => !unchanged(one, id)), ...unnamed.map(({ key }) => key)];
}

function unchanged({ named, known }: Case, id: string): Advisory | undefined {
  const fact = known.get(id);
  // A record gives nanoseconds where a batch gives microseconds, so the texts may differ. No date equals nothing.
  const isSame = Date.parse(fact?.value.modified ?? '') === Date.parse(named.get(id) ?? '');
  return fact?.source === 'osv' && isSame ? fact.value : undefined;
}

async function getRecords(osv: Upstream, ids: string[]): Promise<Records> {
  const records: Records = new Map();
  await mapConcurrently([...new Set(ids)], RECORDS_AT_ONCE, async (id) => {
    try {
      records.set(id, await getRecord(osv, id));
    } catch (error) {
      if (!isUnreachable(error)) throw error;
      records.set(id, error);
    }
  });
  return records;
}

async function answerCase(osv: Upstream, one: Case, records: Records): Promise<AdvisoryAnswer> {
  const { query, named, known } = one;
  const subject = packageSubject(query);
  const dated = (url: string) => seen('osv', addressOf(url), osv.now());
  const facts: AdvisoryFact[] = [];
  let failure: CensusError | undefined;
  for (const id of new Set([...named.keys(), ...known.keys()])) {
    const record = records.get(id);
    if (isUnreachable(record) && named.has(id)) failure = record;
    const value = await currentAdvisory(one, id, isUnreachable(record) ? undefined : record);
    if (!value || (query.version === null && value.severity !== 'malware' && !known.has(id))) continue;
    facts.push({ subject, kind: 'advisory', key: id, value, ...dated(recordUrl(osv.base, id)) });
  }
  if (query.version !== null && !failure) {
    const value = { ids: [...named.keys()].sort() };
    facts.push({
      subject,
      kind: 'advisory_check',
      key: query.version,
      value,
      ...dated(`${osv.base}/v1/querybatch`),
    });
  }
  return { facts, failures: failure ? [failure] : [] };
}

/** Undefined when nothing new was learned, so that what is known stands. */
async function currentAdvisory(one: Case, id: string, record?: JsonObject): Promise<Advisory | undefined> {
  const { query, named, known } = one;
  const asked = query.version === null ? [] : [query.version];
  if (!record) {
    if (!isMalwareId(id) || known.has(id)) return unchanged(one, id);
    // The id alone says that it is malware; a record that cannot be had must not soften that.
    return { id, aliases: [], summary: 'Malicious code', severity: 'malware', ranges: [], versions: asked };
  }
  const advisory = await readRecord(record, query);
  if (advisory.ranges.length > 0 || advisory.versions.length > 0 || advisory.withdrawn) return advisory;
  // With no `modified` it is read again for each version that OSV names it for.
  if (named.has(id)) return { ...advisory, versions: asked, modified: undefined };
  return Array.isArray(record.affected) ? { ...advisory, withdrawn: true } : undefined;
}
