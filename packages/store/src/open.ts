import { dump } from './census/dump.ts';
import { readEvents } from './census/events.ts';
import { acquireLease, releaseLease } from './census/leases.ts';
import { listRows, read, readCatalog, readRevision, readState } from './census/read.ts';
import { FILING_MIGRATIONS } from './census/refile.ts';
import { CENSUS_MIGRATIONS } from './census/schema.ts';
import { search } from './census/search.ts';
import { statistics } from './census/statistics.ts';
import { write, writeMany } from './census/write.ts';
import { lazyFleetStore } from './fleet/lazy.ts';
import { FLEET_MIGRATIONS } from './fleet/schema.ts';
import { createMeterStore, METER_MIGRATIONS } from './meter/index.ts';
import { createScanStore, SCAN_MIGRATIONS } from './scans/index.ts';
import { createBatcher } from './sql/batches.ts';
import type { Driver } from './sql/driver.ts';
import { migrate } from './sql/migrate.ts';
import type { Store } from './store.ts';

export async function openStore(driver: Driver): Promise<Store> {
  try {
    await migrate(driver, {
      census: CENSUS_MIGRATIONS,
      filing: FILING_MIGRATIONS,
      fleet: FLEET_MIGRATIONS,
      meter: METER_MIGRATIONS,
      scans: SCAN_MIGRATIONS,
    });
  } catch (error) {
    await driver.close();
    throw error;
  }
  // Every audit and resolve asks for it. A shared read begins after each of its callers has asked.
  const revision = createBatcher<null, number>(async (callers) =>
    Array(callers.length).fill(await readRevision(driver)),
  );
  return {
    location: driver.location,
    read: (request) => read(driver, request),
    write: (changes) => write(driver, changes),
    writeMany: (batches) => writeMany(driver, batches),
    revision: () => revision('', null),
    getState: (key) => readState(driver, key),
    getCatalog: (digest) => readCatalog(driver, digest),
    history: ({ subjects, limit }) => readEvents(driver, subjects, limit),
    listRows: (request) => listRows(driver, request),
    search: ({ text, limit }) => search(driver, text, limit),
    statistics: (now) => statistics(driver, now),
    dump: (stateKeys) => dump(driver, stateKeys),
    acquireLease: (lease) => acquireLease(driver, lease),
    releaseLease: (lease) => releaseLease(driver, lease),
    fleet: lazyFleetStore(driver),
    meter: createMeterStore(driver),
    scans: createScanStore(driver),
    close: () => driver.close(),
  };
}
