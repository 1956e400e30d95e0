import { packageSubject } from '@census/core';
import { listTable, type Sql } from '../sql/driver.ts';
import type { FleetPackage } from './types.ts';

/** SQL for membership in one parameter that is a list. PostgreSQL always takes an index for this form. */
export const inList = ({ dialect }: Sql) =>
  dialect === 'sqlite' ? `IN (SELECT value FROM ${listTable(dialect)})` : '= ANY(?::text[])';

export const subjectOf = ({ ecosystem, name }: FleetPackage) => packageSubject({ kind: ecosystem, name });

/** A private package is another thing than the public one of its name. */
export const packageId = (one: FleetPackage) =>
  `${subjectOf(one)} ${one.version}${one.private ? ' private' : ''}`;

/** Those of `ids` that `column` holds. */
export async function present(
  sql: Sql,
  table: string,
  column: string,
  ids: readonly string[],
): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  // A look for each id stops at its first row, however many there are.
  const rows = await sql.all<{ value: string }>(
    `SELECT list.value FROM ${listTable(sql.dialect)}
     WHERE (SELECT 1 FROM ${table} held WHERE held.${column} = list.value ORDER BY held.${column} LIMIT 1) IS NOT NULL`,
    [ids],
  );
  return new Set(rows.map(({ value }) => value));
}

/** Those of `ids` that `column` does not hold, each once. */
export async function absent(
  sql: Sql,
  table: string,
  column: string,
  ids: readonly string[],
): Promise<string[]> {
  const distinct = [...new Set(ids)];
  const found = await present(sql, table, column, distinct);
  return distinct.filter((id) => !found.has(id));
}
