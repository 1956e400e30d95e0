import type { ServerSummary } from '@census/core';
import { STARTER_ROWS } from '@census/resolve/starter';
import { rankRows, type Store } from '@census/store';
import { findRows, mergedRows } from './find.ts';
import { serverSummary } from './records.ts';

/** An address or a package, as opposed to words. */
const REFERENCE = /^(?:\w+:\S|github\.com\/)/;
const VERSION = /(?<=[^:])(?:@|==)\S+$/;

export async function search(store: Store, text: string, limit: number): Promise<ServerSummary[]> {
  const named = REFERENCE.test(text.trim()) ? (await findRows(store, text)).rows : [];
  if (named.length > 0) return named.slice(0, limit).map(serverSummary);
  const words = text.replace(VERSION, '');
  const hits = [...rankRows(STARTER_ROWS, words), ...(await store.search({ text: words, limit }))];
  const rows = await mergedRows(store, hits);
  const wellKnown = new Set(STARTER_ROWS.map((row) => row.name));
  return rankRows(rows, words, wellKnown).slice(0, limit).map(serverSummary);
}
