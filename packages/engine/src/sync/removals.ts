import type { Row } from '@census/core';
import { queryKeys } from '@census/resolve';
import { mapConcurrently, type Registry, type RegistryPage } from '@census/sources';
import type { Store } from '@census/store';
import { storedRows } from './stored-rows.ts';

const LOOKUPS_AT_ONCE = 2;
/** Each costs a request. Any more wait for the next full pass. */
const MAX_UNLISTED = 500;

/** A status belongs to one version, so a server whose latest was deleted may live on in an older one. */
export async function latestRows(registry: Registry, { rows, doubtful = [] }: RegistryPage): Promise<Row[]> {
  const open = new Map(doubtful.map((row) => [row.name, row]));
  for (const { name } of rows) open.delete(name);
  const settled = await mapConcurrently([...open.values()], LOOKUPS_AT_ONCE, async (row) => {
    const latest = await registry.latest(row.name);
    if (latest === 'odd') return [];
    return [latest === 'absent' ? row : latest];
  });
  return [...rows, ...settled.flat()];
}

/** A copy that is no newer cannot bring back what another registry has deprecated or deleted. */
export async function withoutRevivals(store: Store, rows: Row[]): Promise<Row[]> {
  const held = await store.read({ keys: rows.flatMap(({ name }) => queryKeys(name).slice(0, 1)) });
  const retired = new Map(
    held.rows.filter(({ status }) => status !== 'active').map((row) => [row.name, row]),
  );
  return rows.filter(({ name, status, address, updatedAt = 0 }) => {
    const before = retired.get(name);
    return (
      !before || status !== 'active' || before.address === address || updatedAt > (before.updatedAt ?? 0)
    );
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
