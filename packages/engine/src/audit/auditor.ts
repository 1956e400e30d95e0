import {
  type AuditReport,
  type CensusError,
  isCensusError,
  type Note,
  type ResolveReport,
  type ServerEntry,
  type Stamp,
} from '@census/core';
import { configDigest } from '@census/resolve';
import type { Sources } from '@census/sources';
import type { Store } from '@census/store';
import { type CheckPackagesRequest, checkPackages } from './check-packages.ts';
import { toItem } from './items.ts';
import { type AuditContext, gapsOf, type Judged, judgeItems, previousDigest } from './judge-items.ts';
import { createMemo, withAliases } from './memo.ts';
import { buildReport } from './report.ts';
import type { AuditRequest, ResolveRequest, StampRequest } from './request.ts';
import { createResolver } from './resolver.ts';
import { stamp } from './stamp.ts';
import { allowance } from './trees.ts';

export interface AuditorOptions {
  store: Store;
  sources: Sources;
  /** Unix milliseconds. */
  now: () => number;
  /** A server's own address, for `lookup_url`. */
  publicUrl?: string;
  /** How long one audit waits for all its sources. Default: 8 seconds, and `treeDeadlineMs` more for trees. */
  deadlineMs?: number;
  /** How much longer dependency trees may take. Default: 15 seconds, or none if `deadlineMs` is given. */
  treeDeadlineMs?: number;
  /** Hears what a slow audit is doing. */
  onProgress?: (text: string) => void;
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

export interface PackageChecker {
  /** What is known of each package as somebody's dependency, before a policy weighs it. */
  checkPackages(request: CheckPackagesRequest): Promise<Note[][]>;
}

/** Evidence that was missing may be had by now, so even an unchanged store is asked again this often. */
const JUDGEMENT_LIFETIME_MS = 60_000;

/** Pages and badges need no key, so their trees share one budget. */
const STAMP_REQUESTS_A_MINUTE = 2000;

function contextOf(options: AuditorOptions): AuditContext {
  const { store, sources, now, publicUrl, deadlineMs = 8000, onCacheError, onProgress } = options;
  return {
    ...{ store, sources, now, publicUrl, deadlineMs, onProgress },
    treeDeadlineMs: options.treeDeadlineMs ?? (options.deadlineMs === undefined ? 15_000 : undefined),
    mayFetchForStamp: allowance(STAMP_REQUESTS_A_MINUTE, now, 60_000),
    inFlight: new Map(),
    keep: (changes) =>
      store.write(changes).catch((error) => {
        if (!onCacheError || !isCensusError(error) || !/^store_(full|read_only)$/.test(error.code))
          throw error;
        onCacheError(error);
      }),
  };
}

export function createAuditor(options: AuditorOptions): Auditor & PackageChecker {
  const context = contextOf(options);
  const { store, sources, now } = context;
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
        context,
      );
    if (request.refresh || request.local || request.skipTrees) return compute(request.entries);
    return recall(request.entries, compute, (entry) => [
      request.policy.digest,
      request.listPackages,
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
    stamp: (request) => stamp(request, context),
    checkPackages: (request) => checkPackages(request, context),
    resolve: createResolver(context),
  };
}
