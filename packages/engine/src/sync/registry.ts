import { CensusError, isCensusError, type Row } from '@census/core';
import type { Registry, RegistryPage, Sources } from '@census/sources';
import { type Store, SYNCED_AT } from '@census/store';
import { completed, isFull, newPass, type Pass, type RegistryState, stateKey } from './registry-state.ts';
import { latestRows, unlistedRows, withoutRevivals } from './removals.ts';

export interface SyncRegistryOptions {
  store: Store;
  sources: Sources;
  now: () => number;
  /** Another registry than that of the settings. */
  url?: string;
  /** Read every record, not only those that changed. */
  full?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: RegistryProgress) => void;
  onWait?: (ms: number, cause: string) => void;
}

export interface RegistryProgress {
  rows: number;
  /** What the last full pass found. A registry does not tell its size. */
  expected?: number;
  full: boolean;
}

export interface RegistrySynced {
  registry: string;
  mode: 'full' | 'incremental';
  /** It went on from an interrupted run, whose records are counted too. */
  resumed: boolean;
  /** Rows read, of which some are deprecated or deleted. */
  rows: number;
  deprecated: number;
  deleted: number;
  /** Records too odd to use. */
  skipped: number;
}

interface Syncing extends SyncRegistryOptions {
  registry: Registry;
  state: RegistryState;
}

const MAX_PAGES = 100_000;

/**
 * Brings the store up to date with a registry. Each page is written together with the cursor after it, so a run may
 * be killed at any point. Runs in several processes need no lock: at worst they read a page twice.
 */
export async function syncRegistry(options: SyncRegistryOptions): Promise<RegistrySynced> {
  const { store, sources, now, url, signal, onWait, full = false } = options;
  const registry = await sources.registry({ url, signal, onWait });
  const state = (await store.getState<RegistryState>(stateKey(registry.address))) ?? {};
  const syncing = { ...options, registry, state };
  const { unfinished } = state;
  const resumable = unfinished && (!full || isFull(unfinished)) ? unfinished : undefined;
  try {
    const resumed = resumable && (await readPages(syncing, resumable).catch(unlessCursorRefused));
    const pass =
      resumed ?? (await readPages(syncing, newPass(state, now(), resumable ? isFull(resumable) : full)));
    const { rows, deprecated, deleted, skipped } = await finish(syncing, pass);
    const mode = isFull(pass) ? 'full' : 'incremental';
    return {
      registry: registry.address,
      mode,
      resumed: Boolean(resumed),
      rows,
      deprecated,
      deleted,
      skipped,
    };
  } catch (error) {
    throw explained(error, registry);
  }
}

async function readPages({ store, registry, state, onProgress }: Syncing, start: Pass): Promise<Pass> {
  const cursors = new Set([start.cursor]);
  for (let pass = start; ; ) {
    onProgress?.({ rows: pass.rows, expected: state.lastFull?.rows, full: isFull(pass) });
    const page = await registry.page(pass);
    const rows = await latestRows(registry, page);
    const last = page.nextCursor === undefined;
    if (!last && (cursors.has(page.nextCursor) || cursors.add(page.nextCursor).size > MAX_PAGES)) {
      throw new CensusError('source_unreachable', 'its pages never end', {
        details: { source: 'mcp-registry' },
      });
    }
    pass = advanced(pass, { ...page, rows });
    // The last page leaves the cursor where it is: until `finish` has run, a new run reads that page again.
    await store.write({
      rows: await withoutRevivals(store, rows),
      state: last ? {} : { [stateKey(registry.address)]: { ...state, unfinished: pass } },
    });
    if (last) return pass;
  }
}

async function finish(syncing: Syncing, pass: Pass): Promise<Pass> {
  const { store, registry, state, now } = syncing;
  // An empty list is likelier a fault of the registry than the end of all its servers.
  const rows = isFull(pass) && pass.rows > 0 ? await unlistedRows(syncing, pass.startedAt) : [];
  await store.write({
    rows,
    state: { [stateKey(registry.address)]: completed(state, pass), [SYNCED_AT]: String(now()) },
  });
  return advanced(pass, { rows, skipped: 0 });
}

function advanced(pass: Pass, { rows, skipped, nextCursor, date }: RegistryPage): Pass {
  const counted = (status: Row['status']) => rows.filter((row) => row.status === status).length;
  return {
    ...pass,
    registryStartedAt: Math.min(pass.registryStartedAt, date ?? pass.registryStartedAt),
    cursor: nextCursor,
    rows: pass.rows + rows.length,
    deprecated: pass.deprecated + counted('deprecated'),
    deleted: pass.deleted + counted('deleted'),
    skipped: pass.skipped + skipped,
  };
}

/** A stored cursor may have gone stale, and must not fail every later run. */
function unlessCursorRefused(error: unknown): undefined {
  if (isCensusError(error) && [400, 410, 422].includes(Number(error.details.status))) return undefined;
  throw error;
}

function explained(error: unknown, { address }: Registry): unknown {
  if (!isCensusError(error) || error.code !== 'source_unreachable') return error;
  const next = [401, 403].includes(Number(error.details.status))
    ? 'Set CENSUS_MCP_REGISTRY_TOKEN to a token that it accepts, or CENSUS_MCP_REGISTRY_HEADERS if it wants other headers.'
    : 'Any pages read so far are kept, and the next sync goes on from there.';
  const message = `The registry at ${address} could not be read: ${error.message}. ${next}`;
  return new CensusError(error.code, message, { details: error.details });
}
