import { existsSync } from 'node:fs';
import { isCensusError, printable } from '@census/core';
import { type Auditor, createAuditor } from '@census/engine/audit';
import { createSources, type Sources } from '@census/sources';
import type { Store } from '@census/store';
import { storePath } from '@census/store/home';
import { openSqliteStore } from '@census/store/sqlite';
import type { Context } from './context.ts';

export interface LocalCensus {
  store: Store;
  sources: Sources;
  auditor: Auditor;
}

export interface CensusOptions {
  offline?: boolean | undefined;
  /** The command only caches, so it can go on where nothing can be written. */
  cacheOnly?: boolean;
  deadlineMs?: number | undefined;
}

/** Opens this machine's Census for the length of one call. */
export async function withCensus<T>(
  context: Context,
  options: CensusOptions,
  use: (census: LocalCensus) => Promise<T>,
): Promise<T> {
  const { env, home, now } = context;
  const sources = createSources({ env, home, now, offline: options.offline });
  let warned = false;
  const onCacheError = (error: Error) => {
    if (!warned) context.warn(`census: ${printable(error.message)}\n  Going on without caching.`);
    warned = true;
  };
  const path = storePath(context.censusHome);
  const store = await openSqliteStore({ path }).catch((error) => {
    // A store that exists may hold advisories, and a PASS without them would not be earned.
    if (!options.cacheOnly || !isCensusError(error) || existsSync(path)) throw error;
    onCacheError(error);
    return openSqliteStore({ path: ':memory:' });
  });
  try {
    const auditor = createAuditor({ store, sources, now, onCacheError, deadlineMs: options.deadlineMs });
    return await use({ store, sources, auditor });
  } finally {
    await Promise.all([sources.close(), store.close()]);
  }
}
