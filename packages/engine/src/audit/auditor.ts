import {
  type AuditReport,
  type CensusError,
  isCensusError,
  type ResolveReport,
  type ServerEntry,
  type Stamp,
} from '@census/core';
import { configDigest } from '@census/resolve';
import type { Sources } from '@census/sources';
import type { Store } from '@census/store';
import { toItem } from './items.ts';
import { gapsOf, type Judged, judgeItems, previousDigest, type Workshop } from './judge-items.ts';
import { createMemo, withAliases } from './memo.ts';
import { buildReport } from './report.ts';
import type { AuditRequest, ResolveRequest, StampRequest } from './request.ts';
import { createResolver } from './resolver.ts';
import { stamp } from './stamp.ts';

export interface AuditorOptions {
  store: Store;
  sources: Sources;
  /** Unix milliseconds. */
  now: () => number;
  /** A server's own address, for `lookup_url`. */
  publicUrl?: string;
  /** How long one audit waits for all its sources. Default: 8 seconds. */
  deadlineMs?: number;
  /** Hears that fetched facts could not be cached, in a full or read-only store. Without it the audit throws. */
  onCacheError?: (error: CensusError) => void;
}

/** Entries of a result may be shared with other results: copy one before changing it. */
export interface Auditor {
  audit(request: AuditRequest): Promise<AuditReport>;
  /** Reads the store only, and weighs nothing. */
  resolve(request: ResolveRequest): Promise<ResolveReport>;
  stamp(request: StampRequest): Promise<Stamp | null>;
}

/** Evidence that was missing may be had by now, so even an unchanged store is asked again this often. */
const JUDGEMENT_LIFETIME_MS = 60_000;

function workshopOf(options: AuditorOptions): Workshop {
  const { store, sources, now, publicUrl, deadlineMs = 8000, onCacheError } = options;
  return {
    ...{ store, sources, now, publicUrl, deadlineMs },
    inFlight: new Map(),
    keep: (changes) =>
      store.write(changes).catch((error) => {
        if (!onCacheError || !isCensusError(error) || !/^store_(full|read_only)$/.test(error.code))
          throw error;
        onCacheError(error);
      }),
  };
}

export function createAuditor(options: AuditorOptions): Auditor {
  const shop = workshopOf(options);
  const { store, sources, now } = shop;
  const recall = createMemo<Judged>({
    revision: () => store.revision(),
    now,
    lifetimeMs: JUDGEMENT_LIFETIME_MS,
    validUntil: ({ entry }) => entry.valid_until_epoch * 1000,
  });

  function judgeEntries(request: AuditRequest): Promise<Judged[]> {
    const compute = (entries: ServerEntry[]) =>
      judgeItems(
        entries.map((entry) => toItem(entry, request, sources)),
        request,
        shop,
      );
    if (request.refresh || request.local) return compute(request.entries);
    return recall(request.entries, compute, (entry) => [
      request.policy.digest,
      previousDigest(request, entry),
    ]);
  }

  return {
    async audit(request) {
      const judged = await judgeEntries(request);
      const entries = withAliases(
        judged.map(({ entry }) => entry),
        request.entries,
      );
      const gaps = gapsOf(judged);
      return buildReport({ ...request, entries, gaps, configDigest: configDigest(entries), now: now() });
    },
    stamp: (request) => stamp(request, shop),
    resolve: createResolver(shop),
  };
}
