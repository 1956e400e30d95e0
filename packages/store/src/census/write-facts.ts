import { type Fact, isDatedAhead } from '@census/core';
import type { Transaction } from '../sql/driver.ts';
import { insertAll } from '../sql/insert.ts';
import { factEvents, type HistoryEvent } from './events.ts';
import { read } from './read.ts';
import { indexKey } from './schema.ts';

const identity = ({ subject, kind, key }: Fact) => JSON.stringify([subject, kind, key]);

/** Stores the facts that are no older than those held, and returns what changed. */
export async function writeFacts(tx: Transaction, facts: readonly Fact[]): Promise<HistoryEvent[]> {
  if (facts.length === 0) return [];
  const stored = await read(tx, { subjects: [...new Set(facts.map((fact) => fact.subject))] });
  const latest = new Map(stored.facts.map((fact) => [identity(fact), fact]));
  const winners = new Map<string, Fact>();
  const events: HistoryEvent[] = [];
  for (const fact of facts) {
    const id = identity(fact);
    const before = latest.get(id);
    // A fact from a clock that ran ahead would otherwise outrank every true one until its day came.
    if (before && before.seenAt > fact.seenAt && !isDatedAhead(before, Date.now())) continue;
    events.push(...factEvents(before, fact));
    latest.set(id, fact);
    winners.set(id, fact);
  }
  await insertAll(
    tx,
    'INSERT INTO census_facts (subject, kind, key, source, seen_at, expires_at, body)',
    [...winners.values()].map((fact) => [
      indexKey(fact.subject),
      fact.kind,
      indexKey(fact.key),
      fact.source,
      Math.floor(fact.seenAt),
      Math.floor(fact.expiresAt),
      JSON.stringify(fact),
    ]),
    `ON CONFLICT (subject, kind, key) DO UPDATE SET source = excluded.source, seen_at = excluded.seen_at,
       expires_at = excluded.expires_at, body = excluded.body`,
  );
  return events;
}
