import { parseBody } from '../census/body.ts';
import type { Driver, Sql } from '../sql/driver.ts';
import { insertAll } from '../sql/insert.ts';
import { body } from './read.ts';
import { inList, present } from './sql.ts';
import type { FleetStore, Round, RoundResult, StoredAlert } from './types.ts';
import { inTurn, verdictText } from './write.ts';

export async function lastRound(sql: Sql): Promise<Round> {
  return (await sql.get<Round>('SELECT number, at, policies FROM census_fleet_round')) as Round;
}

export async function newLaunches(sql: Sql): Promise<string[]> {
  return (await sql.all<{ id: string }>('SELECT id FROM census_fleet_launches WHERE is_new = 1')).map(
    ({ id }) => id,
  );
}

export async function launchesWith(
  sql: Sql,
  { servers = [], packages = [] }: Parameters<FleetStore['launchesWith']>[0],
): Promise<string[]> {
  const rows = await sql.all<{ id: string }>(
    `SELECT id FROM census_fleet_launches WHERE server ${inList(sql)}
     UNION SELECT id FROM census_fleet_launches
       WHERE tree IN (SELECT tree FROM census_fleet_tree_packages WHERE package ${inList(sql)})`,
    [servers, packages],
  );
  return rows.map(({ id }) => id);
}

export function causesOf(
  sql: Sql,
  launches: readonly string[],
): Promise<{ launch: string; cause: string }[]> {
  return sql.all(`SELECT launch, cause FROM census_fleet_causes WHERE launch ${inList(sql)}`, [launches]);
}

export function finishRound(driver: Driver, result: RoundResult): Promise<boolean> {
  const { number, at, policies, servers, packages, launches, alerts, send } = result;
  return inTurn(driver, async (tx) => {
    const text = 'UPDATE census_fleet_round SET number = ?, at = ?, policies = ? WHERE number = ?';
    if ((await tx.run(text, [number, at, policies, number - 1])) === 0) return false;
    for (const { id, outcome, listed, tools } of servers)
      await tx.run('UPDATE census_fleet_servers SET outcome = ?, listed = ?, tools = ? WHERE id = ?', [
        outcome,
        listed,
        tools,
        id,
      ]);
    for (const [outcome, ids] of groupIds(packages, ({ outcome }) => outcome))
      await tx.run(`UPDATE census_fleet_packages SET outcome = ? WHERE id ${inList(tx)}`, [outcome, ids]);
    for (const [key, ids] of groupIds(
      launches,
      ({ verdict }) => `${verdict.decision} ${verdictText(verdict)}`,
    )) {
      const space = key.indexOf(' ');
      await tx.run(
        `UPDATE census_fleet_launches SET decision = ?, body = ?, is_new = 0 WHERE id ${inList(tx)}`,
        [key.slice(0, space), key.slice(space + 1), ids],
      );
    }

    // A launch may have gone since the round began.
    const held = await present(
      tx,
      'census_fleet_launches',
      'id',
      launches.map(({ id }) => id),
    );
    await tx.run(`DELETE FROM census_fleet_causes WHERE launch ${inList(tx)}`, [[...held]]);
    const causes = launches.flatMap(({ id, causes }) =>
      held.has(id) ? causes.map((cause) => [cause, id]) : [],
    );
    await insertAll(tx, 'INSERT INTO census_fleet_causes', causes);
    const rows = alerts.map((event) => [event.data.id, at, send ? at : null, 0, null, JSON.stringify(event)]);
    await insertAll(tx, 'INSERT INTO census_fleet_alerts', rows);
    return true;
  });
}

/** Most records share their value, and so one statement. */
function groupIds<T extends { id: string }, Key>(
  records: T[],
  keyOf: (record: T) => Key,
): Map<Key, string[]> {
  const groups = new Map<Key, string[]>();
  for (const record of records) {
    const key = keyOf(record);
    const ids = groups.get(key) ?? [];
    ids.push(record.id);
    groups.set(key, ids);
  }
  return groups;
}

type AlertRow = Omit<StoredAlert, 'event'> & { body: string };

const alertColumns = (sql: Sql) => `attempts, due_at AS "dueAt", delivered_at AS "deliveredAt", ${body(sql)}`;
const alertOf = (sql: Sql, { body, ...row }: AlertRow): StoredAlert => ({
  ...row,
  event: parseBody(sql, body),
});

export async function readAlerts(sql: Sql, limit: number): Promise<StoredAlert[]> {
  const rows = await sql.all<AlertRow>(
    `SELECT ${alertColumns(sql)} FROM census_fleet_alerts ORDER BY at DESC, id LIMIT ?`,
    [limit],
  );
  return rows.map((row) => alertOf(sql, row));
}

export async function claimAlert(sql: Sql, now: number, until: number): Promise<StoredAlert | undefined> {
  const due = await sql.get<{ id: string }>(
    'SELECT id FROM census_fleet_alerts WHERE due_at <= ? ORDER BY due_at LIMIT 1',
    [now],
  );
  if (!due) return undefined;
  const row = await sql.get<AlertRow>(
    `UPDATE census_fleet_alerts SET due_at = ?, attempts = attempts + 1 WHERE id = ? AND due_at <= ? RETURNING ${alertColumns(sql)}`,
    [until, due.id, now],
  );
  // Another replica was quicker.
  return row ? alertOf(sql, row) : claimAlert(sql, now, until);
}

export async function settleAlert(
  sql: Sql,
  id: string,
  outcome: Parameters<FleetStore['settleAlert']>[1],
): Promise<void> {
  await sql.run(
    'UPDATE census_fleet_alerts SET due_at = ?, delivered_at = ? WHERE id = ? AND delivered_at IS NULL',
    [...('dueAt' in outcome ? [outcome.dueAt, null] : [null, outcome.deliveredAt]), id],
  );
}
