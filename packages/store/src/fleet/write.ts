import type { Driver, Transaction } from '../sql/driver.ts';
import { insertAll } from '../sql/insert.ts';
import { readLaunches, readTrees } from './read.ts';
import { absent, inList, packageId, subjectOf } from './sql.ts';
import type { FleetLaunch, FleetReport, FleetVerdict } from './types.ts';

const SWEEP_BATCH = 500;
const KEEP_HELD = 'ON CONFLICT DO NOTHING';

/** Writers take turns, or one could remove a launch just as another begins to use it. */
export function inTurn<T>(driver: Driver, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return driver.transaction(async (tx) => {
    await tx.lock('fleet');
    return work(tx);
  });
}

export const verdictText = ({ reasons, policyId }: FleetVerdict) => JSON.stringify({ reasons, policyId });

async function addLaunches(tx: Transaction, all: FleetReport['launches']): Promise<void> {
  const unheld = await absent(
    tx,
    'census_fleet_launches',
    'id',
    all.map(({ launch }) => launch.id),
  );
  const added = all.filter(({ launch }) => unheld.includes(launch.id));
  const trees = new Map(added.map(({ launch, packages }) => [launch.tree, packages]));
  for (const tree of await absent(tx, 'census_fleet_trees', 'id', [...trees.keys()])) {
    const packages = new Map(trees.get(tree)?.map(({ parent: _, ...one }) => [packageId(one), one]));
    await tx.run('INSERT INTO census_fleet_trees VALUES (?, ?)', [tree, JSON.stringify(trees.get(tree))]);
    const rows = [...packages].map(([id, one]) => [id, subjectOf(one), null, JSON.stringify(one)]);
    await insertAll(tx, 'INSERT INTO census_fleet_packages', rows, KEEP_HELD);
    await insertAll(
      tx,
      'INSERT INTO census_fleet_tree_packages',
      [...packages.keys()].map((id) => [id, tree]),
    );
  }
  const servers = added.map(({ server, listed }) => [
    server.id,
    server.name,
    server.host,
    server.complete,
    listed,
    null,
    null,
    JSON.stringify(server),
  ]);
  await insertAll(tx, 'INSERT INTO census_fleet_servers', servers, KEEP_HELD);
  const rowOf = (launch: FleetLaunch) => [
    launch.id,
    launch.tree,
    launch.server,
    launch.decision,
    true,
    verdictText(launch),
  ];
  await insertAll(
    tx,
    'INSERT INTO census_fleet_launches',
    added.map(({ launch }) => rowOf(launch)),
  );
}

/** Removes those of the launches that no machine uses, with whatever only they held. */
async function dropUnused(tx: Transaction, candidates: string[]): Promise<void> {
  const remove = (table: string, column: string, ids: string[]) =>
    tx.run(`DELETE FROM ${table} WHERE ${column} ${inList(tx)}`, [ids]);
  const unused = await absent(tx, 'census_fleet_uses', 'launch', candidates);
  if (unused.length === 0) return;
  const launches = await readLaunches(tx, unused);
  await remove('census_fleet_launches', 'id', unused);
  await remove('census_fleet_causes', 'launch', unused);
  await remove(
    'census_fleet_servers',
    'id',
    await absent(
      tx,
      'census_fleet_launches',
      'server',
      launches.map(({ server }) => server),
    ),
  );

  const trees = await absent(
    tx,
    'census_fleet_launches',
    'tree',
    launches.map(({ tree }) => tree),
  );
  for (const [tree, packages] of await readTrees(tx, trees)) {
    const ids = packages.map(packageId);
    await tx.run(`DELETE FROM census_fleet_tree_packages WHERE package ${inList(tx)} AND tree = ?`, [
      ids,
      tree,
    ]);
    await remove(
      'census_fleet_packages',
      'id',
      await absent(tx, 'census_fleet_tree_packages', 'package', ids),
    );
  }
  await remove('census_fleet_trees', 'id', trees);
}

export function record(driver: Driver, { machine, projects, launches, at }: FleetReport): Promise<void> {
  return inTurn(driver, async (tx) => {
    await tx.run(
      'INSERT INTO census_fleet_machines VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET last_seen = excluded.last_seen',
      [machine.id, machine.keyId, machine.name, at, at],
    );
    await addLaunches(tx, launches);
    const left: string[] = [];
    for (const { id: project, partial, uses } of projects) {
      await insertAll(
        tx,
        'INSERT INTO census_fleet_uses',
        uses.map(({ launch, id, details }) => [
          launch,
          id,
          machine.id,
          project,
          details.locked,
          details.guarded,
          at,
          at,
          JSON.stringify(details),
        ]),
        `ON CONFLICT (launch, id) DO UPDATE SET last_seen = excluded.last_seen, locked = excluded.locked,
           guarded = excluded.guarded, body = excluded.body`,
      );
      if (partial) continue;
      const gone = await tx.all<{ launch: string }>(
        `DELETE FROM census_fleet_uses WHERE machine = ? AND project = ? AND NOT (id ${inList(tx)}) RETURNING launch`,
        [machine.id, project, uses.map(({ id }) => id)],
      );
      left.push(...gone.map(({ launch }) => launch));
    }
    await dropUnused(tx, left);
  });
}

/** In small transactions, so that reports get their turn in between. */
export async function sweep(driver: Driver, before: number): Promise<void> {
  for (let removed = SWEEP_BATCH; removed === SWEEP_BATCH; await new Promise(setImmediate)) {
    removed = await inTurn(driver, async (tx) => {
      const gone = await tx.all<{ launch: string }>(
        `DELETE FROM census_fleet_uses WHERE (launch, id) IN
           (SELECT launch, id FROM census_fleet_uses WHERE last_seen < ? ORDER BY last_seen LIMIT ${SWEEP_BATCH}) RETURNING launch`,
        [before],
      );
      await dropUnused(
        tx,
        gone.map(({ launch }) => launch),
      );
      return gone.length;
    });
  }
  await driver.run('DELETE FROM census_fleet_machines WHERE last_seen < ?', [before]);
  await driver.run('DELETE FROM census_fleet_alerts WHERE due_at IS NULL AND at < ?', [before]);
}
