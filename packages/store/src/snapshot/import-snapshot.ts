import { FACT_LIFETIME_MS, type Fact, type Row } from '@census/core';
import type { HistoryEvent } from '../census/events.ts';
import type { Catalog, Changes, Store } from '../store.ts';
import { type Counts, noCounts, SYNCED_AT } from './format.ts';
import type { SnapshotRecord } from './schemas.ts';

// A snapshot cannot make evidence last longer than our own would.
const withinLifetime = (fact: Fact): Fact => ({
  ...fact,
  expiresAt: Math.min(fact.expiresAt, fact.seenAt + FACT_LIFETIME_MS),
});

function recordsOf(lines: string[]) {
  const records = {
    rows: [] as Row[],
    facts: [] as Fact[],
    catalogs: [] as Catalog[],
    events: [] as HistoryEvent[],
    syncedAt: 0,
  };
  for (const line of lines) {
    if (!line.startsWith('[')) continue;
    const [kind, value]: SnapshotRecord = JSON.parse(line);
    if (kind === 'row') records.rows.push(value);
    else if (kind === 'fact') records.facts.push(withinLifetime(value));
    else if (kind === 'catalog') records.catalogs.push(value);
    else if (kind === 'event') records.events.push(value);
    else records.syncedAt = Number(value.value);
  }
  return records;
}

/** Merges a verified snapshot into the store. Repeating it changes nothing. */
export async function applySnapshot(store: Store, batches: AsyncIterable<string[]>): Promise<Counts> {
  const counts = noCounts();
  let latestSync = 0;
  async function* changes(): AsyncGenerator<Changes> {
    for await (const lines of batches) {
      const { syncedAt, ...records } = recordsOf(lines);
      for (const kind of Object.keys(counts) as (keyof Counts)[]) counts[kind] += records[kind].length;
      latestSync = Math.max(latestSync, syncedAt);
      yield records;
    }
  }
  await store.writeMany(changes());
  // Last, so that an interrupted import does not count as a sync.
  if (latestSync > Number((await store.getState(SYNCED_AT)) ?? 0)) {
    await store.write({ state: { [SYNCED_AT]: String(latestSync) } });
  }
  return counts;
}
