import { RETRY_AFTER_MS, type Row, type StatusResult } from '@census/core';
import { STARTER_ROWS } from '@census/resolve/starter';
import { type Store, SYNCED_AT } from '@census/store';
import { iso } from '../iso.ts';

export async function syncedAt(store: Store): Promise<string | null> {
  const time = await store.getState<string>(SYNCED_AT);
  return time === undefined ? null : iso(Number(time));
}

export async function status(store: Store, now: number): Promise<StatusResult> {
  const { rows, facts, events, catalogs } = await store.statistics(now);
  const { outages } = await store.read({});
  const count = (which?: Row['origin' | 'status']) =>
    rows
      .filter(({ origin, status }) => !which || origin === which || status === which)
      .reduce((sum, group) => sum + group.count, 0);
  return {
    synced_at: await syncedAt(store),
    rows: {
      total: count(),
      registry: count('registry'),
      package: count('package'),
      active: count('active'),
      deprecated: count('deprecated'),
      deleted: count('deleted'),
    },
    starter_rows: STARTER_ROWS.length,
    facts: facts.map((group) => ({ ...group, oldest: iso(group.oldest), newest: iso(group.newest) })),
    events,
    catalogs,
    outages: outages
      .filter(({ seenAt }) => now - seenAt < RETRY_AFTER_MS)
      .map(({ source, cause, seenAt }) => ({ source, cause, seen_at: iso(seenAt) })),
  };
}
