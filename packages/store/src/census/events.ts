import type { Change, EventValues } from '@census/core';
import { canonicalJson, digestOf, type Fact, type Row } from '@census/core';
import { listTable, type Sql, storedText, type Transaction } from '../sql/driver.ts';
import { insertAll } from '../sql/insert.ts';
import { parseBody } from './body.ts';
import { indexKey } from './schema.ts';

/** A change, and when it was seen, in Unix milliseconds. */
export type HistoryEvent = Change & { at: number };

const urlsOf = (row: Row) => [...new Set(row.remotes.map((remote) => remote.url))].sort();

export function rowEvents(before: Row | undefined, row: Row): HistoryEvent[] {
  // A package's row only repeats its fact, which has events of its own.
  if (row.origin !== 'registry') return [];
  const seen = { subject: row.name, source: 'mcp-registry', at: row.seenAt } as const;
  const events: HistoryEvent[] = [];
  if (row.status !== (before?.status ?? 'active')) {
    events.push({ ...seen, kind: 'status', from: before?.status ?? null, to: row.status });
  }
  if (before && canonicalJson(urlsOf(before)) !== canonicalJson(urlsOf(row))) {
    events.push({ ...seen, kind: 'url', from: urlsOf(before), to: urlsOf(row) });
  }
  return events;
}

/** The part of a fact whose change is worth an event. */
function watched(fact: Fact): { kind: keyof EventValues; value: EventValues[keyof EventValues] } | undefined {
  switch (fact.kind) {
    case 'package': {
      const { status, deprecated } = fact.value;
      return { kind: 'status', value: status === 'published' && deprecated ? 'deprecated' : status };
    }
    case 'liveness':
      return { kind: 'liveness', value: fact.value.state };
    case 'tools':
      return { kind: 'tools', value: { digest: fact.value.digest, count: fact.value.count } };
    case 'advisory': {
      const { id, summary, severity, ranges, versions, withdrawn = false } = fact.value;
      return { kind: 'advisory', value: { id, summary, severity, ranges, versions, withdrawn } };
    }
    default:
      return undefined;
  }
}

// Sources word the same advisory differently.
const gist = (value: unknown) =>
  canonicalJson(typeof value === 'object' ? { ...value, summary: undefined } : value);

export function factEvents(before: Fact | undefined, fact: Fact): HistoryEvent[] {
  const now = watched(fact);
  const from = (before && watched(before)?.value) ?? null;
  if (!now || gist(from ?? 'published') === gist(now.value)) return [];
  const { subject, source, seenAt: at } = fact;
  return [{ subject, kind: now.kind, from, to: now.value, source, at } as HistoryEvent];
}

/** An event that is already there is left alone, so a snapshot can be imported twice. */
export function writeEvents(tx: Transaction, events: readonly HistoryEvent[]): Promise<void> {
  return insertAll(
    tx,
    'INSERT INTO census_events (subject, at, digest, body)',
    events.map((event) => [
      indexKey(event.subject),
      event.at,
      digestOf(event).slice(-16),
      JSON.stringify(event),
    ]),
    'ON CONFLICT DO NOTHING',
  );
}

export async function readEvents(
  sql: Sql,
  subjects: readonly string[],
  limit: number,
): Promise<HistoryEvent[]> {
  const found = await sql.all<{ body: string }>(
    `SELECT ${storedText(sql.dialect, 'body')} FROM census_events WHERE subject IN (SELECT value FROM ${listTable(sql.dialect)})
     ORDER BY at DESC, id DESC LIMIT ?`,
    [subjects.map(indexKey), limit],
  );
  return found.map(({ body }) => parseBody(sql, body));
}
