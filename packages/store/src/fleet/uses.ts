import { type Param, type Sql, storedText } from '../sql/driver.ts';
import { body, records, where } from './read.ts';
import { inList } from './sql.ts';
import type { StoredUse, UseFilter } from './types.ts';

// Each step reads one short stretch of an index. One join would leave it to the planner to read the whole fleet.

const BATCH = 128;

/** `clause` selects from `census_fleet_uses`. */
function readUses(sql: Sql, clause: string, params: Param[]): Promise<StoredUse[]> {
  const ofMachine = (column: string) =>
    `(SELECT ${column} FROM census_fleet_machines m WHERE m.id = u.machine)`;
  return records(
    sql,
    `SELECT launch, id, first_seen AS "firstSeen", last_seen AS "lastSeen", ${body(sql)},
       ${storedText(sql.dialect, ofMachine('name'), 'machine')}, ${ofMachine('key_id')} AS "keyId"
     FROM census_fleet_uses u ${clause}`,
    params,
  );
}

export function usesOf(sql: Sql, launches: readonly string[]): Promise<StoredUse[]> {
  return readUses(sql, `WHERE launch ${inList(sql)}`, [launches]);
}

async function ids(sql: Sql, text: string, params: Param[]): Promise<string[]> {
  return (await sql.all<{ id: string }>(text, params)).map(({ id }) => id);
}

/** The first ids of several sorted lists. */
async function merged(keys: readonly string[], next: (key: string) => Promise<string[]>): Promise<string[]> {
  const found = new Set<string>();
  for (const key of keys) for (const id of await next(key)) found.add(id);
  return [...found].sort().slice(0, BATCH);
}

/** The ids of the launches that fit, in order, from that of `after` on. */
async function* launchesFor(sql: Sql, filter: UseFilter, own: string[] | undefined): AsyncGenerator<string> {
  const { packages, servers, decision } = filter;
  const start = filter.after?.launch ?? '';
  const fitting = (more: [string, Param][], limit = '') => {
    const [clause, params] = where([...more, ['decision = ?', decision], [`id ${inList(sql)}`, own]]);
    return ids(sql, `SELECT id FROM census_fleet_launches ${clause} ORDER BY id ${limit}`, params);
  };

  if (packages) {
    for (let [from, sign] = [start.slice(0, start.length / 2), '>=']; ; sign = '>') {
      const text = `SELECT tree AS id FROM census_fleet_tree_packages WHERE package = ? AND tree ${sign} ? ORDER BY tree LIMIT ${BATCH}`;
      const trees = await merged(packages, (id) => ids(sql, text, [id, from]));
      const named: [string, Param][] = servers ? [[`server ${inList(sql)}`, servers]] : [];
      yield* (await fitting([[`tree ${inList(sql)}`, trees], ...named])).filter((id) => id >= start);
      if (trees.length < BATCH) return;
      from = trees.at(-1) as string;
    }
  }
  for (let [from, sign] = [start, '>=']; ; sign = '>') {
    const next = (more: [string, Param][] = []) =>
      fitting([[`id ${sign} ?`, from], ...more], `LIMIT ${BATCH}`);
    const launches = await (servers ? merged(servers, (id) => next([['server = ?', id]])) : next());
    yield* launches;
    if (launches.length < BATCH) return;
    from = launches.at(-1) as string;
  }
}

export async function findUses(sql: Sql, filter: UseFilter): Promise<StoredUse[]> {
  const { machine, seenSince, after, limit } = filter;
  const machines =
    machine === undefined
      ? undefined
      : await ids(sql, 'SELECT id FROM census_fleet_machines WHERE name = ?', [machine]);
  const own = machines && (await readUses(sql, `WHERE machine ${inList(sql)}`, [machines]));
  const found: StoredUse[] = [];
  for await (const launch of launchesFor(
    sql,
    filter,
    own?.map((use) => use.launch),
  )) {
    const from = launch === after?.launch ? after.id : '';
    const uses =
      own
        ?.filter((use) => use.launch === launch && use.id > from && use.lastSeen >= seenSince)
        .sort((a, b) => (a.id < b.id ? -1 : 1)) ??
      // The sum keeps the planner off the index of times.
      (await readUses(sql, 'WHERE launch = ? AND id > ? AND last_seen + 0 >= ? ORDER BY id LIMIT ?', [
        launch,
        from,
        seenSince,
        limit - found.length,
      ]));
    if (found.push(...uses) >= limit) break;
  }
  return found.slice(0, limit);
}
