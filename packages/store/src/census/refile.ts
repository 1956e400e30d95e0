import type { Row } from '@census/core';
import { type Migration, storedText, type Transaction } from '../sql/driver.ts';
import { parseBody } from './body.ts';
import { fileRows } from './write-rows.ts';

/** Raise it when `keysOf`, `indexKey` or `searchText` changes. Stores then file their rows anew, once. */
const FILING_VERSION = 2;

const PAGE_ROWS = 1000;

async function refile(tx: Transaction): Promise<void> {
  await tx.lock('write');
  await tx.script('DELETE FROM census_row_keys; DELETE FROM census_search');
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page: { id: number; body: string }[] = await tx.all(
      `SELECT id, ${storedText(tx.dialect, 'body')} FROM census_rows WHERE id > ? ORDER BY id LIMIT ?`,
      [after, PAGE_ROWS],
    );
    await fileRows(
      tx,
      page.map(({ id, body }) => ({ id, row: parseBody<Row>(tx, body) })),
    );
    after = page.at(-1)?.id;
  }
}

// However many versions a store is behind, only the last step has work to do.
export const FILING_MIGRATIONS: Migration[] = [...Array(FILING_VERSION - 1).fill(() => ''), { run: refile }];
