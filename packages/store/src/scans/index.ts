import type { FeedEntry } from '@census/core/scan';
import { type Driver, storedText } from '../sql/driver.ts';

export { SCAN_MIGRATIONS } from './schema.ts';

export interface PublishedVerdict {
  scanId: string;
  entry: FeedEntry;
}

export interface ScanRecord {
  id: string;
  at: number;
  /** JSON that holds nothing of the scanned text. */
  body: object;
  /** Keys under which `cached` finds it. */
  cacheKeys?: string[];
  /** Makes it the published verdict of a package. */
  publish?: { subject: string; entry: FeedEntry };
}

export interface ScanStore {
  /** One transaction. */
  save(record: ScanRecord): Promise<void>;
  read<Body>(id: string): Promise<Body | undefined>;
  /** The last scan saved under the key, unless it is from before `since`. */
  cached<Body>(key: string, since: number): Promise<Body | undefined>;
  verdict(subject: string): Promise<PublishedVerdict | undefined>;
  /** Every published verdict, by subject. */
  verdicts(): Promise<FeedEntry[]>;
  /** Changes whenever `verdicts` does. */
  verdictsRevision(): Promise<string>;
  /** The secret that every replica shares. The first one offered is kept. */
  secret(offered: string): Promise<string>;
  /** Forgets earlier scans, except those behind a published verdict. */
  sweep(before: number): Promise<void>;
}

type Stored = { body: string };

export function createScanStore(driver: Driver): ScanStore {
  const body = storedText(driver.dialect, 'body');
  const parsed = (row: Stored | undefined) => row && JSON.parse(row.body);
  return {
    save: (record) => save(driver, record),
    read: async (id) => parsed(await driver.get(`SELECT ${body} FROM census_scans WHERE id = ?`, [id])),
    async cached(key, since) {
      const query = `SELECT ${body} FROM census_scan_cache AS cache JOIN census_scans ON id = scan_id
        WHERE key = ? AND cache.at >= ?`;
      return parsed(await driver.get(query, [key, Math.floor(since)]));
    },
    verdict: async (subject) =>
      parsed(await driver.get(`SELECT ${body} FROM census_verdicts WHERE subject = ?`, [subject])),
    async verdicts() {
      const rows = await driver.all<Stored>(`SELECT ${body} FROM census_verdicts ORDER BY subject`);
      return rows.map((row) => parsed(row).entry);
    },
    async verdictsRevision() {
      const query =
        'SELECT COUNT(*) AS count, CAST(SUM(at % 1000000007) AS BIGINT) AS times FROM census_verdicts';
      const row = await driver.get<{ count: number; times: number | null }>(query);
      return `${row?.count}-${row?.times}`;
    },
    async secret(offered) {
      await driver.run('INSERT INTO census_scan_secret VALUES (1, ?) ON CONFLICT (id) DO NOTHING', [offered]);
      const query = `SELECT ${storedText(driver.dialect, 'secret', 'body')} FROM census_scan_secret`;
      return (await driver.get<Stored>(query))?.body ?? offered;
    },
    async sweep(before) {
      const params = [Math.floor(before)];
      await driver.run('DELETE FROM census_scan_cache WHERE at < ?', params);
      await driver.run(
        'DELETE FROM census_scans WHERE at < ? AND id NOT IN (SELECT scan_id FROM census_verdicts)',
        params,
      );
    },
  };
}

function save(driver: Driver, { id, at: time, body, cacheKeys = [], publish }: ScanRecord): Promise<void> {
  const at = Math.floor(time);
  return driver.transaction(async (tx) => {
    await tx.run('INSERT INTO census_scans VALUES (?, ?, ?)', [id, at, JSON.stringify(body)]);
    // In one order, so that two replicas cannot wait for each other.
    for (const key of cacheKeys.toSorted()) {
      await tx.run(
        `INSERT INTO census_scan_cache VALUES (?, ?, ?)
         ON CONFLICT (key) DO UPDATE SET scan_id = excluded.scan_id, at = excluded.at`,
        [key, id, at],
      );
    }
    if (!publish) return;
    await tx.run(
      `INSERT INTO census_verdicts VALUES (?, ?, ?, ?)
       ON CONFLICT (subject) DO UPDATE SET scan_id = excluded.scan_id, at = excluded.at, body = excluded.body`,
      [publish.subject, id, at, JSON.stringify({ scanId: id, entry: publish.entry })],
    );
  });
}
