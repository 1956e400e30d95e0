export type { HistoryEvent } from './census/events.ts';
export { rankRows } from './census/rank.ts';
export type { Statistics } from './census/statistics.ts';
export type {
  FleetLaunch,
  FleetPackage,
  FleetServer,
  FleetStore,
  FleetVerdict,
  StoredUse,
} from './fleet/types.ts';
export { SYNCED_AT } from './snapshot/format.ts';
export type { Catalog, Changes, Known, Lease, ListRequest, ReadRequest, Store } from './store.ts';
