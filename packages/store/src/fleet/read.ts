import type { ReportedPackage } from '@census/core/fleet';
import { parseBody } from '../census/body.ts';
import { type Param, type Sql, storedText } from '../sql/driver.ts';
import { inList } from './sql.ts';
import type { FleetLaunch, FleetStore, FleetTotals, StoredPackage, StoredServer } from './types.ts';

export const body = ({ dialect }: Sql, table = '') =>
  storedText(dialect, `${table && `${table}.`}body`, 'body');

/** Each row's columns, with the fields of its body. */
export async function records<T>(sql: Sql, text: string, params: readonly Param[] = []): Promise<T[]> {
  const rows = await sql.all<{ body: string }>(text, params);
  return rows.map(({ body, ...columns }) => ({ ...parseBody<T>(sql, body), ...columns }));
}

/** A WHERE clause and its parameters, from the conditions whose value is given. */
export function where(conditions: [text: string, ...values: (Param | undefined)[]][]): [string, Param[]] {
  const given = conditions.filter(([, ...values]) => !values.includes(undefined));
  return [
    given.length > 0 ? `WHERE ${given.map(([text]) => text).join(' AND ')}` : '',
    given.flatMap(([, ...values]) => values as Param[]),
  ];
}

export function readLaunches(sql: Sql, ids: readonly string[]): Promise<FleetLaunch[]> {
  return records(
    sql,
    `SELECT id, tree, server, decision, ${body(sql)} FROM census_fleet_launches WHERE id ${inList(sql)}`,
    [ids],
  );
}

export async function readTrees(sql: Sql, ids: readonly string[]): Promise<Map<string, ReportedPackage[]>> {
  const rows = await sql.all<{ id: string; body: string }>(
    `SELECT id, ${body(sql)} FROM census_fleet_trees WHERE id ${inList(sql)}`,
    [ids],
  );
  return new Map(rows.map((row) => [row.id, parseBody(sql, row.body)]));
}

export function readServers(
  sql: Sql,
  { ids, name, host }: Parameters<FleetStore['servers']>[0] = {},
): Promise<StoredServer[]> {
  const [clause, params] = where([
    [`id ${inList(sql)}`, ids],
    ['(name = ? OR listed = ?)', name, name],
    ['host = ?', host],
  ]);
  return records(
    sql,
    `SELECT ${storedText(sql.dialect, 'listed')}, outcome, tools, ${body(sql)} FROM census_fleet_servers ${clause}`,
    params,
  );
}

export async function incompleteServers(sql: Sql, limit: number): Promise<string[]> {
  const rows = await sql.all<{ name: string }>(
    `SELECT DISTINCT ${storedText(sql.dialect, 'name')} FROM census_fleet_servers WHERE complete = 0 ORDER BY 1 LIMIT ?`,
    [limit],
  );
  return rows.map(({ name }) => name);
}

export function readPackages(sql: Sql, subjects?: readonly string[]): Promise<StoredPackage[]> {
  const [clause, params] = where([[`subject ${inList(sql)}`, subjects]]);
  return records(
    sql,
    `SELECT ${storedText(sql.dialect, 'id')}, outcome, ${body(sql)} FROM census_fleet_packages ${clause}`,
    params,
  );
}

export async function totals(
  sql: Sql,
  seenSince: number,
  limits: { servers: number; machines: number },
): Promise<FleetTotals> {
  const counted = await sql.get<{ count: number }>(
    'SELECT count(*) AS count FROM census_fleet_machines WHERE last_seen >= ?',
    [seenSince],
  );
  const servers = await sql.all<FleetTotals['servers'][number]>(
    `SELECT ${storedText(sql.dialect, 's.name', 'server')},
       max(CASE l.decision WHEN 'BLOCK' THEN 3 WHEN 'REVIEW' THEN 2 WHEN 'UNKNOWN' THEN 1 ELSE 0 END) AS rank,
       count(DISTINCT u.machine) AS machines, count(*) AS uses, sum(u.locked) AS locked, sum(u.guarded) AS guarded
     FROM census_fleet_uses u JOIN census_fleet_launches l ON l.id = u.launch JOIN census_fleet_servers s ON s.id = l.server
     WHERE u.last_seen >= ? GROUP BY s.name ORDER BY 2 DESC, 3 DESC, 1 LIMIT ?`,
    [seenSince, limits.servers],
  );
  const machines = await sql.all<FleetTotals['machines'][number]>(
    `SELECT ${storedText(sql.dialect, 'name')}, key_id AS "keyId", first_seen AS "firstSeen", last_seen AS "lastSeen"
     FROM census_fleet_machines WHERE last_seen >= ? ORDER BY last_seen DESC LIMIT ?`,
    [seenSince, limits.machines],
  );
  return { machineCount: counted?.count ?? 0, servers, machines };
}
