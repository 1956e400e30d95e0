import type { Driver } from '../sql/driver.ts';
import { incompleteServers, readLaunches, readPackages, readServers, readTrees, totals } from './read.ts';
import {
  causesOf,
  claimAlert,
  finishRound,
  lastRound,
  launchesWith,
  newLaunches,
  readAlerts,
  settleAlert,
} from './rounds.ts';
import { present } from './sql.ts';
import type { FleetStore } from './types.ts';
import { findUses, usesOf } from './uses.ts';
import { record, sweep } from './write.ts';

export function createFleetStore(driver: Driver): FleetStore {
  return {
    record: (report) => record(driver, report),
    sweep: (before) => sweep(driver, before),
    launches: (ids) => readLaunches(driver, ids),
    trees: (ids) => readTrees(driver, ids),
    servers: (filter) => readServers(driver, filter),
    incompleteServers: (limit) => incompleteServers(driver, limit),
    packages: (subjects) => readPackages(driver, subjects),
    uses: (filter) => findUses(driver, filter),
    usesOf: (launches) => usesOf(driver, launches),
    totals: (seenSince, limits) => totals(driver, seenSince, limits),
    lastRound: () => lastRound(driver),
    newLaunches: () => newLaunches(driver),
    launchesWith: (ids) => launchesWith(driver, ids),
    openCauses: async (causes) => [...(await present(driver, 'census_fleet_causes', 'cause', causes))],
    causesOf: (launches) => causesOf(driver, launches),
    finishRound: (result) => finishRound(driver, result),
    alerts: (limit) => readAlerts(driver, limit),
    claimAlert: (now, until) => claimAlert(driver, now, until),
    settleAlert: (id, outcome) => settleAlert(driver, id, outcome),
  };
}
