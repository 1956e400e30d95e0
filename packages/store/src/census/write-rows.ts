import { type Row, repositorySubject } from '@census/core';
import { rowKeys } from '@census/resolve';
import { listTable, type Param, storedText, type Transaction } from '../sql/driver.ts';
import { bulkInsert, insertAll } from '../sql/insert.ts';
import { parseBody } from './body.ts';
import { type HistoryEvent, rowEvents } from './events.ts';
import { indexKey, NAME_KEY } from './schema.ts';
import { searchText } from './words.ts';

const UPDATE_ROW = `ON CONFLICT (id) DO UPDATE SET origin = excluded.origin, status = excluded.status,
  seen_at = excluded.seen_at, body = excluded.body`;

// One statement for all rows, since SQLite writes a segment of its text index at the end of each.
const INSERT_WORDS = {
  sqlite:
    'INSERT INTO census_search (rowid, name, about) SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)',
  postgres: `INSERT INTO census_search (rowid, name, about)
    SELECT (value ->> 0)::bigint, value ->> 1, value ->> 2 FROM jsonb_array_elements(?::jsonb)`,
};

interface Numbered {
  id: number;
  row: Row;
}

interface Change extends Numbered {
  before?: Row;
}

/** Stores the rows that are no older than those held, and returns what changed. Needs the writers' lock. */
export async function writeRows(tx: Transaction, rows: readonly Row[]): Promise<HistoryEvent[]> {
  if (rows.length === 0) return [];
  const stored = await storedRows(tx, rows);
  let lastId = (await tx.get<{ id: number | null }>('SELECT max(id) AS id FROM census_rows'))?.id ?? 0;
  const changes = new Map<string, Change>();
  const events: HistoryEvent[] = [];
  for (const row of rows) {
    const held = stored.get(row.name);
    const latest = changes.get(row.name) ?? held;
    if (latest && latest.row.seenAt > row.seenAt) continue;
    events.push(...rowEvents(latest?.row, row));
    changes.set(row.name, { id: latest?.id ?? ++lastId, row, before: held?.row });
  }

  const changed = [...changes.values()].sort((a, b) => a.id - b.id);
  await insertAll(
    tx,
    `${bulkInsert(tx)} INTO census_rows (id, name, origin, status, seen_at, body)`,
    changed.map(({ id, row }) => [
      id,
      indexKey(row.name),
      row.origin,
      row.status,
      Math.floor(row.seenAt),
      JSON.stringify(row),
    ]),
    changed.some(({ before }) => before) ? UPDATE_ROW : '',
  );
  await fileRows(tx, changed);
  return events;
}

/** Makes the rows findable by their keys and words, and no longer by those that they had before. */
export async function fileRows(tx: Transaction, changes: Change[]): Promise<void> {
  await updateKeys(tx, changes);
  await updateSearch(tx, changes);
}

async function storedRows(tx: Transaction, rows: readonly Row[]): Promise<Map<string, Numbered>> {
  const found = await tx.all<{ id: number; body: string }>(
    `SELECT id, ${storedText(tx.dialect, 'body')} FROM census_rows WHERE name IN (SELECT value FROM ${listTable(tx.dialect)})`,
    [rows.map((row) => indexKey(row.name))],
  );
  const numbered = found.map(({ id, body }): Numbered => ({ id, row: parseBody(tx, body) }));
  return new Map(numbered.map((entry) => [entry.row.name, entry]));
}

function keysOf(row: Row | undefined): Set<string> {
  const keys = new Set<string>();
  for (const key of row ? rowKeys(row) : []) if (!key.startsWith(NAME_KEY)) keys.add(indexKey(key));
  const repository = repositorySubject(row?.repository?.url);
  if (repository) keys.add(indexKey(repository));
  return keys;
}

async function updateKeys(tx: Transaction, changes: Change[]): Promise<void> {
  const added: Param[][] = [];
  for (const { id, row, before } of changes) {
    const deleted = row.status === 'deleted';
    const moved = deleted !== (before?.status === 'deleted');
    const keys = keysOf(row);
    for (const key of keysOf(before)) {
      if (!moved && keys.delete(key)) continue;
      await tx.run('DELETE FROM census_row_keys WHERE key = ? AND deleted IN (0, 1) AND row_id = ?', [
        key,
        id,
      ]);
    }
    for (const key of keys) added.push([key, deleted, id]);
  }
  await insertAll(
    tx,
    `${bulkInsert(tx)} INTO census_row_keys (key, deleted, row_id)`,
    added,
    'ON CONFLICT DO NOTHING',
  );
}

async function updateSearch(tx: Transaction, changes: Change[]): Promise<void> {
  const added: Param[][] = [];
  for (const { id, row, before } of changes) {
    const text = searchText(row);
    if (before) {
      const old = searchText(before);
      if (old.name === text.name && old.about === text.about) continue;
      await tx.run('DELETE FROM census_search WHERE rowid = ?', [id]);
    }
    added.push([id, text.name, text.about]);
  }
  if (added.length > 0) await tx.run(INSERT_WORDS[tx.dialect], [JSON.stringify(added)]);
}
