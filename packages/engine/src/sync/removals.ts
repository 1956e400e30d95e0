import type { Row } from '@census/core';
import { mapConcurrently, type Registry } from '@census/sources';
import type { Store } from '@census/store';
import { storedRows } from './stored-rows.ts';

const LOOKUPS_AT_ONCE = 2;
/** Each costs a request. Any more wait for the next full pass. */
const MAX_UNLISTED = 500;

/** A status belongs to one version, so a server whose latest was deleted may live on in an older one. */
export function withSurvivors(registry: Registry, rows: Row[]): Promise<Row[]> {
  return mapConcurrently(rows, LOOKUPS_AT_ONCE, async (row) => {
    const latest = row.status === 'deleted' ? await registry.latest(row.name) : row;
    return typeof latest === 'object' ? latest : row;
  });
}

/** The rows of this registry that a full pass did not meet, as they are now. Only a 404 for its name deletes one. */
export async function unlistedRows(
  { store, registry, now }: { store: Store; registry: Registry; now: () => number },
  passStartedAt: number,
): Promise<Row[]> {
  const unmet: Row[] = [];
  for await (const rows of storedRows(store, 'registry')) {
    const own = rows.filter(({ address, status }) => address === registry.address && status !== 'deleted');
    unmet.push(...own.filter(({ seenAt }) => seenAt < passStartedAt));
    if (unmet.length >= MAX_UNLISTED) break;
  }
  const current = await mapConcurrently(
    unmet.slice(0, MAX_UNLISTED),
    LOOKUPS_AT_ONCE,
    async (row): Promise<Row[]> => {
      const seenAt = now();
      const latest = await registry.latest(row.name);
      if (latest !== 'absent') return latest === 'odd' ? [] : [latest];
      return [{ ...row, status: 'deleted', statusMessage: 'The registry no longer lists it.', seenAt }];
    },
  );
  return current.flat();
}
