import { CensusError } from '@census/core';
import { type Driver, type Migration, type Sql, storedText } from './driver.ts';

/** The steps of each part of the store. Parts are versioned apart. */
export type Schema = Record<string, readonly Migration[]>;

const TABLE_EXISTS = {
  sqlite: "SELECT 1 AS found FROM sqlite_schema WHERE name = 'census_schema'",
  postgres:
    "SELECT 1 AS found FROM pg_tables WHERE tablename = 'census_schema' AND schemaname = current_schema()",
};

/** Brings the database up to `schema`. A current one costs two small reads and takes no lock. */
export async function migrate(driver: Driver, schema: Schema): Promise<void> {
  if ((await pendingParts(driver, schema)).length === 0) return;
  await driver.transaction(async (tx) => {
    await tx.lock('schema');
    // Another process may have done the work while this one waited.
    const pending = await pendingParts(tx, schema);
    await tx.script(
      'CREATE TABLE IF NOT EXISTS census_schema (part TEXT PRIMARY KEY, version INTEGER NOT NULL)',
    );
    for (const { part, steps, version } of pending) {
      for (const step of steps.slice(version))
        await ('run' in step ? step.run(tx) : tx.script(step(tx.dialect)));
      await tx.run(
        'INSERT INTO census_schema VALUES (?, ?) ON CONFLICT (part) DO UPDATE SET version = excluded.version',
        [part, steps.length],
      );
    }
  });
}

async function pendingParts(sql: Sql, schema: Schema) {
  const stored = (await sql.get(TABLE_EXISTS[sql.dialect]))
    ? await sql.all<{ part: string; version: number }>(
        `SELECT ${storedText(sql.dialect, 'part')}, version FROM census_schema`,
      )
    : [];
  if (stored.some(({ part, version }) => version > (schema[part]?.length ?? 0))) {
    throw new CensusError(
      'store_too_new',
      `The store at ${sql.location} was written by a newer version of Census and was left as it is. Upgrade Census, or use another store.`,
    );
  }
  return Object.entries(schema)
    .map(([part, steps]) => ({ part, steps, version: stored.find((row) => row.part === part)?.version ?? 0 }))
    .filter(({ steps, version }) => version < steps.length);
}
