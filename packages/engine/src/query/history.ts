import { type EventRecord, type HistoryResult, type Row, urlSubject } from '@census/core';
import type { HistoryEvent, Store } from '@census/store';
import { iso } from '../iso.ts';
import { findRows, subjectsOf } from './find.ts';
import { changeSummary } from './summaries.ts';
import { addVerdicts, type CatalogChecks } from './verdicts.ts';

/** What happened at a URL stays part of a server's history after the row drops it. */
async function subjectsEver(store: Store, row: Row, limit: number): Promise<string[]> {
  const own = await store.history({ subjects: [row.name], limit });
  const formerUrls = own.flatMap((event) => (event.kind === 'url' ? (event.from ?? []) : []));
  return [row.name, ...subjectsOf(row), ...formerUrls.map(urlSubject)];
}

function eventRecord(event: HistoryEvent): EventRecord {
  return { ...event, at: iso(event.at), summary: changeSummary(event) };
}

export async function history(
  store: Store,
  text: string,
  limit: number,
  checks: CatalogChecks,
): Promise<Omit<HistoryResult, 'query'>> {
  const { rows, packages } = await findRows(store, text);
  if (rows.length > 1)
    return { name: null, candidates: rows.map((row) => row.name), events: [], more: false };
  const [row] = rows;
  const subjects = row ? await subjectsEver(store, row, limit) : packages;
  const events = await store.history({ subjects, limit: limit + 1 });
  const records = events.slice(0, limit).map(eventRecord);
  await addVerdicts(store, records, checks);
  return {
    name: row?.name ?? null,
    candidates: [],
    events: records,
    more: events.length > limit,
  };
}
