import type { ServerSummary } from '@census/core';
import { STARTER_ROWS } from '@census/resolve/starter';
import { rankRows, type Store } from '@census/store';
import { mergedRows } from './find.ts';
import { serverSummary } from './records.ts';

export async function search(store: Store, text: string, limit: number): Promise<ServerSummary[]> {
  const hits = [...rankRows(STARTER_ROWS, text), ...(await store.search({ text, limit }))];
  const rows = await mergedRows(store, hits);
  const wellKnown = new Set(STARTER_ROWS.map((row) => row.name));
  return rankRows(rows, text, wellKnown).slice(0, limit).map(serverSummary);
}
