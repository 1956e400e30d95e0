import type { Fact, Outage, Row } from '@census/core';
import type { DumpPage } from './census/dump.ts';
import type { HistoryEvent } from './census/events.ts';
import type { Statistics } from './census/statistics.ts';
import type { FleetStore } from './fleet/types.ts';
import type { MeterStore } from './meter/index.ts';
import type { ScanStore } from './scans/index.ts';

export interface ReadRequest {
  /** Index keys of rows, from `entryKeys` or `queryKeys`. */
  keys?: readonly string[];
  subjects?: readonly string[];
}

export interface Known {
  /** At most 25 for each key, deleted ones last to be chosen. */
  rows: Row[];
  /** Expired ones too. */
  facts: Fact[];
  /** The last outage of each source that has not answered since, however old. */
  outages: Outage[];
}

/** The tools that a server listed, under their digest. */
export interface Catalog {
  digest: string;
  tools: readonly unknown[];
}

export interface Changes {
  rows?: readonly Row[];
  facts?: readonly Fact[];
  outages?: readonly Outage[];
  catalogs?: readonly Catalog[];
  /** JSON values by key. Null removes a key. */
  state?: Record<string, unknown>;
  /** History from another Census. When given, the write records these in place of its own. */
  events?: readonly HistoryEvent[];
}

export interface ListRequest {
  /** The last name of the page before. */
  after?: string;
  limit: number;
  origin?: Row['origin'];
}

export interface Lease {
  name: string;
  /** Unique to the process that asks. */
  holder: string;
  now: number;
  ttlMs: number;
}

/** Any method may throw `store_unavailable`, `store_full`, `store_read_only` or `store_corrupt`. */
export interface Store {
  /** The file or server, without credentials. */
  readonly location: string;
  /** One query. */
  read(request: ReadRequest): Promise<Known>;
  /** One transaction. Of two rows or facts the one seen later wins, and each change becomes a history event. */
  write(changes: Changes): Promise<void>;
  /** For imports: much faster than a `write` for each batch. Each batch is applied whole or not at all. */
  writeMany(batches: AsyncIterable<Changes>): Promise<void>;
  /** Goes up with each `write` of any process, so what was worked out from one revision holds until the next. */
  revision(): Promise<number>;
  getState<T = unknown>(key: string): Promise<T | undefined>;
  getCatalog(digest: string): Promise<Catalog | undefined>;
  /** The events of these row names and fact subjects, newest first. */
  history(request: { subjects: readonly string[]; limit: number }): Promise<HistoryEvent[]>;
  /** A page of rows, by name. */
  listRows(request: ListRequest): Promise<Row[]>;
  /** The rows that have every word of the text, best first. */
  search(request: { text: string; limit: number }): Promise<Row[]>;
  /** Counts every table, so its cost grows with the store. */
  statistics(now: number): Promise<Statistics>;
  /** The public records as they stood at one moment, for a snapshot. Never keys or counters. */
  dump(stateKeys: readonly string[]): AsyncIterable<DumpPage>;
  /** Takes or renews a lease. False while another holder's has not expired. */
  acquireLease(lease: Lease): Promise<boolean>;
  releaseLease(lease: Pick<Lease, 'name' | 'holder'>): Promise<void>;
  readonly fleet: FleetStore;
  readonly meter: MeterStore;
  readonly scans: ScanStore;
  close(): Promise<void>;
}
