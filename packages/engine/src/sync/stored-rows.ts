import type { Row } from '@census/core';
import type { Store } from '@census/store';

const PAGE_SIZE = 500;

/** Every stored row, a page at a time. */
export async function* storedRows(store: Store, origin?: Row['origin']): AsyncGenerator<Row[]> {
  let rows = await store.listRows({ limit: PAGE_SIZE, origin });
  while (rows.length > 0) {
    yield rows;
    rows = await store.listRows({ after: rows.at(-1)?.name, limit: PAGE_SIZE, origin });
  }
}
