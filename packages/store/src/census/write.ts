import type { Fact, Outage } from '@census/core';
import type { Driver, Sql, Transaction, TransactionOptions } from '../sql/driver.ts';
import { insertAll } from '../sql/insert.ts';
import type { Changes } from '../store.ts';
import { writeEvents } from './events.ts';
import { writeFacts } from './write-facts.ts';
import { writeRows } from './write-rows.ts';

/** The longest that `writeMany` keeps other writers waiting, and the time that it then leaves them. */
const TURN_MS = 2000;
const PAUSE_MS = 30;

export async function write(driver: Driver, changes: Changes): Promise<void> {
  if (Object.values(changes).every((part) => Object.keys(part ?? {}).length === 0)) return;
  await inWritersTurn(driver, {}, (tx) => apply(tx, changes));
}

/** Many batches share a transaction, because an index page costs as much to commit for one entry as for fifty. */
export async function writeMany(driver: Driver, batches: AsyncIterable<Changes>): Promise<void> {
  const iterator = batches[Symbol.asyncIterator]();
  try {
    let next = await iterator.next();
    while (!next.done) {
      await inWritersTurn(driver, { bulk: true }, async (tx) => {
        const end = performance.now() + TURN_MS;
        for (; !next.done && performance.now() < end; next = await iterator.next())
          await apply(tx, next.value);
      });
      if (!next.done) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  } finally {
    await iterator.return?.();
  }
}

function inWritersTurn(
  driver: Driver,
  options: TransactionOptions,
  work: (tx: Transaction) => Promise<void>,
): Promise<void> {
  return driver.transaction(async (tx) => {
    // One writer at a time, or two replicas would both record the same change.
    await tx.lock('write');
    await work(tx);
    await tx.run('UPDATE census_revision SET revision = revision + 1');
  }, options);
}

async function apply(tx: Transaction, changes: Changes): Promise<void> {
  const { rows = [], facts = [], outages = [], catalogs = [], state = {}, events } = changes;
  const seen = [...(await writeRows(tx, rows)), ...(await writeFacts(tx, facts))];
  await writeEvents(tx, events ?? seen);
  await insertAll(
    tx,
    'INSERT INTO census_catalogs (digest, body)',
    catalogs.map(({ digest, tools }) => [digest, JSON.stringify({ digest, tools })]),
    'ON CONFLICT DO NOTHING',
  );
  await writeOutages(tx, outages, facts);
  for (const [key, value] of Object.entries(state)) await writeState(tx, key, value);
}

async function writeOutages(sql: Sql, outages: readonly Outage[], facts: readonly Fact[]): Promise<void> {
  // An answer from a source ends its earlier outage.
  const answered = new Map<string, number>();
  for (const { source, seenAt } of facts) answered.set(source, Math.max(seenAt, answered.get(source) ?? 0));
  for (const [source, at] of answered) {
    await sql.run('DELETE FROM census_outages WHERE source = ? AND seen_at <= ?', [source, Math.floor(at)]);
  }
  for (const outage of outages) {
    await sql.run(
      `INSERT INTO census_outages VALUES (?, ?, ?) ON CONFLICT (source) DO UPDATE
       SET seen_at = excluded.seen_at, body = excluded.body WHERE excluded.seen_at >= census_outages.seen_at`,
      [outage.source, Math.floor(outage.seenAt), JSON.stringify(outage)],
    );
  }
}

function writeState(sql: Sql, key: string, value: unknown): Promise<number> {
  if (value === null || value === undefined) return sql.run('DELETE FROM census_state WHERE key = ?', [key]);
  return sql.run(
    'INSERT INTO census_state VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET body = excluded.body',
    [key, JSON.stringify(value)],
  );
}
