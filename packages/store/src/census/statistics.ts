import type { Fact, Row } from '@census/core';
import { type Sql, storedText } from '../sql/driver.ts';

export interface Statistics {
  rows: { origin: Row['origin']; status: Row['status']; count: number }[];
  /** `oldest` and `newest` are the times at which facts were seen. */
  facts: {
    source: Fact['source'];
    kind: Fact['kind'];
    count: number;
    fresh: number;
    oldest: number;
    newest: number;
  }[];
  events: number;
  catalogs: number;
}

export async function statistics(sql: Sql, now: number): Promise<Statistics> {
  const text = (column: string) => storedText(sql.dialect, column);
  const count = async (table: string) =>
    (await sql.get<{ count: number }>(`SELECT count(*) AS count FROM ${table}`))?.count ?? 0;
  return {
    rows: await sql.all(
      `SELECT ${text('origin')}, ${text('status')}, count(*) AS count
       FROM census_rows GROUP BY origin, status ORDER BY origin, status`,
    ),
    facts: await sql.all(
      `SELECT ${text('source')}, ${text('kind')}, count(*) AS count, count(*) FILTER (WHERE expires_at > ?) AS fresh,
         min(seen_at) AS oldest, max(seen_at) AS newest
       FROM census_facts GROUP BY source, kind ORDER BY source, kind`,
      [Math.floor(now)],
    ),
    events: await count('census_events'),
    catalogs: await count('census_catalogs'),
  };
}
