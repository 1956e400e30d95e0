import { inventoryReportSchema, validate } from '@census/contract/schemas';
import { DAY_MS } from '@census/core';
import type { FleetPage, FleetQuery, FleetSummary, InventoryReceipt } from '@census/core/fleet';
import { type ApiKey, requireRole } from '@census/meter';
import { createSources, type Sources } from '@census/sources';
import type { Webhook } from '@census/sources/webhook';
import type { Store } from '@census/store';
import { createAuditor } from '../audit/index.ts';
import { type FindPoisonedTools, findPoisonedTools } from '../drift/poisoned.ts';
import type { Policies } from '../policies/index.ts';
import { askFleet, type PageQuery, summarize } from './ask.ts';
import type { FleetContext } from './context.ts';
import type { Asking } from './judge.ts';
import { type Deliveries, deliverAlerts } from './outbox.ts';
import { allPages } from './pages.ts';
import { recordReport } from './report.ts';
import { judgeFleet, policiesDigest, type RoundReport } from './round.ts';

export interface FleetOptions {
  store: Store;
  sources: Sources;
  policies: Policies;
  now(): number;
  /** The server's own address, for the links in alerts. */
  publicUrl: string;
  /** A machine that is silent for this long is no longer listed. Default: 30 days. */
  retentionMs?: number;
  /** Scans a hosted server's catalog. Default: on this thread. */
  findPoisoned?: FindPoisonedTools;
  /** Without one, alerts are recorded but not sent. */
  webhook?: Pick<Webhook, 'send'> | undefined;
}

/** What a reader may ask. A faulty package or range throws `invalid_query`. */
export interface FleetReader {
  /** One page of the uses that fit. */
  page(query: PageQuery): Promise<FleetPage>;
  all(query: FleetQuery): Promise<FleetPage>;
  summary(): Promise<FleetSummary>;
}

/** What a team's machines run. */
export interface Fleet {
  /** Keeps a machine's report, whole or not at all. Throws `forbidden` or `invalid_report`. */
  report(key: ApiKey, report: unknown): Promise<InventoryReceipt>;
  /** Throws `forbidden` unless the key is a reader's. */
  readerFor(key: ApiKey): FleetReader;
  /** Is there a new launch or policy, or was the last round long ago? */
  isDue(): Promise<boolean>;
  /** Judges what the fleet runs, and raises an alert for each change. Null if another process did so meanwhile. */
  judge(options?: Asking): Promise<RoundReport | null>;
  /** Sends the alerts that are due. */
  deliver(signal?: AbortSignal): Promise<Deliveries>;
}

const ROUND_EVERY_MS = 3_600_000;
/** Nobody waits for a round, so a slow source may take its time. */
const ROUND_DEADLINE_MS = 60_000;

/** A round may be waiting for a source. It keeps nothing once it is aborted, so nobody need wait for it. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/**
 * The inventory of a team's server.
 *
 * @example
 * const fleet = createFleet({ store, sources, policies, now: Date.now, publicUrl });
 * await fleet.report(memberKey, report);
 * const { uses } = await fleet.readerFor(readerKey).page({ package: 'npm:qs@<6.14.1' });
 */
export function createFleet({
  sources,
  webhook,
  retentionMs = 30 * DAY_MS,
  ...options
}: FleetOptions): Fleet {
  const { store, now } = options;
  const offline = { ...createSources({ env: {}, offline: true, now }), isPrivate: sources.isPrivate };
  const context: FleetContext = {
    ...options,
    retentionMs,
    findPoisoned: options.findPoisoned ?? findPoisonedTools,
    sources,
    live: createAuditor({ store, sources, now, deadlineMs: ROUND_DEADLINE_MS }),
    held: createAuditor({ store, sources: offline, now }),
  };
  return {
    async report(key, report) {
      requireRole(key, 'member');
      return recordReport(context, key, validate(inventoryReportSchema, report, 'invalid_report'));
    },
    readerFor(key) {
      requireRole(key, 'reader');
      return {
        page: (query) => askFleet(context, query),
        all: (query) => allPages((page) => askFleet(context, { ...query, after: undefined, ...page })),
        summary: () => summarize(context),
      };
    },
    async isDue() {
      const { at, policies } = await store.fleet.lastRound();
      const isStale = at !== null && (now() >= at + ROUND_EVERY_MS || policies !== policiesDigest(context));
      return isStale || (await store.fleet.newLaunches()).length > 0;
    },
    judge: (asking = {}) => unlessAborted(judgeFleet(context, webhook !== undefined, asking), asking.signal),
    deliver: async (signal) =>
      webhook ? deliverAlerts(context, webhook, signal) : { delivered: 0, failure: null },
  };
}
