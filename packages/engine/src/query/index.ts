import {
  CensusError,
  concealWords,
  type HistoryResult,
  type LookupResult,
  maskUrl,
  type SearchResult,
  type StatusResult,
} from '@census/core';
import { typedReference } from '@census/resolve';
import type { Store } from '@census/store';
import { history } from './history.ts';
import { lookup } from './lookup.ts';
import { search } from './search.ts';
import { status, syncedAt } from './status.ts';
import type { CatalogChecks } from './verdicts.ts';

export { type Answering, answerLookup, type LookupAnswer } from './answer.ts';

/** Reads of the Census, starter list included. They ask no upstream, and every result is plain JSON. */
export interface Queries {
  /** By name, URL or package. Finding nothing is an empty result, not an error. */
  lookup(text: string): Promise<LookupResult>;
  /** `limit` is 20 by default and at most 100. */
  search(text: string, options?: { limit?: number }): Promise<SearchResult>;
  /** `limit` is 50 by default and at most 1,000. */
  history(text: string, options?: { limit?: number }): Promise<HistoryResult>;
  /** Counts every table, so a busy server should keep its answer for a while. */
  status(): Promise<StatusResult>;
}

/** As long as the longest URL that a row can list. */
const LONGEST_QUERY = 2048;

/** The text as it may be echoed: a URL that someone pastes can hold a secret. */
function echo(text: string): string {
  const query = text.trim();
  if (query === '' || query.length > LONGEST_QUERY) {
    throw new CensusError(
      'invalid_query',
      `Give something to look for, in at most ${LONGEST_QUERY} characters.`,
    );
  }
  return query.replace(/\S+/g, (word) =>
    /:\/\/|\?/.test(word) ? maskUrl(word) : concealWords([word]).join(''),
  );
}

const meant = (text: string) => (text.length <= LONGEST_QUERY && typedReference(text)) || text;

const bounded = (limit: number, most: number) => Math.min(Math.max(Math.floor(limit) || 1, 1), most);

interface QueriesOptions extends CatalogChecks {
  store: Store;
  now: () => number;
}

export function createQueries({ store, now, ...checks }: QueriesOptions): Queries {
  const synced = async () => (await syncedAt(store)) !== null;
  return {
    lookup: async (text) => ({
      query: echo(meant(text)),
      ...(await lookup(store, meant(text), now())),
      synced: await synced(),
    }),
    search: async (text, { limit = 20 } = {}) => ({
      query: echo(meant(text)),
      servers: await search(store, meant(text), bounded(limit, 100)),
      synced: await synced(),
    }),
    history: async (text, { limit = 50 } = {}) => ({
      query: echo(meant(text)),
      ...(await history(store, meant(text), bounded(limit, 1000), checks)),
    }),
    status: () => status(store, now()),
  };
}
