// `fleet [machines]`: what reports, questions and judging cost at a tenth of that fleet and at all of it. Default: 10,000.
// With CENSUS_TEST_DATABASE_URL it measures PostgreSQL too.
import { join } from 'node:path';
import type { InventoryReport, ReportedServer } from '@census/core/fleet';
import { createFleet } from '@census/engine/fleet';
import { createPolicies } from '@census/engine/policies';
import { createKey } from '@census/meter';
import { builtinPolicy } from '@census/policy';
import { createSources } from '@census/sources';
import type { Store } from '@census/store';
import { openPostgresStore } from '@census/store/postgres';
import { openSqliteStore } from '@census/store/sqlite';
import { createTestDatabase, hasPostgres } from '@census/testkit/postgres';
import { startUpstreams } from '@census/testkit/upstreams';
import { figure, median } from '../support/figures.ts';
import { withScratchFolder } from '../support/scratch.ts';

const MACHINES = Number(process.argv[2] ?? 10_000);
const SERVERS = 40;
const LIBRARIES = 1500;

/** Each server has five common trees. One machine in ten has a tree of its own, as an install of another day gives. */
function serverOf(machine: number, slot: number): ReportedServer {
  const number = (machine * 7 + slot * 4) % SERVERS;
  const name = `server-${number}`;
  const variant = Math.floor(machine / SERVERS) % 5;
  const ownBits = slot === 0 && machine % 10 === 0 ? machine / 10 + 1 : 0;
  const libraries = Array.from({ length: 99 }, (_, n) => ({
    ecosystem: 'npm' as const,
    // The first 20 are in every tree.
    name: `library-${n < 20 ? n : 20 + ((number * 37 + n) % LIBRARIES)}`,
    version: `1.0.${n < 16 ? (ownBits >> n) & 1 : n === 20 ? variant : 0}`,
    parent: Math.floor(n / 4),
  }));
  return {
    ...{
      alias: name,
      clients: ['claude-code'],
      kind: 'npm',
      target: name,
      version: '1.0.0',
      decision: 'PASS',
    },
    ...{ private: false, pinned: true, locked: true, guarded: true, complete: true },
    packages: [{ ecosystem: 'npm', name, version: '1.0.0', parent: null }, ...libraries],
  };
}

function reportOf(machine: number): InventoryReport {
  const servers = Array.from({ length: 10 }, (_, slot) => serverOf(machine, slot));
  return { machine: `machine-${machine}`, projects: [{ id: 'app', name: 'app', servers }] };
}

await using upstreams = await startUpstreams();
for (let n = 0; n < SERVERS; n++) upstreams.npm.publish(`server-${n}`, '1.0.0');
await withScratchFolder(async (folder) => {
  const sources = createSources({ env: upstreams.env, home: folder });

  async function fleetOf(store: Store, machines: number) {
    const policies = createPolicies({ policy: builtinPolicy() });
    const fleet = createFleet({ store, sources, policies, now: Date.now, publicUrl: '' });
    const { key } = await createKey(store.meter, { credits: 0, role: 'reader', now: Date.now() });
    const trees = new Set<string>();
    for (let n = 0; n < machines; n++) {
      const report = reportOf(n);
      for (const { packages } of report.projects[0]?.servers ?? []) trees.add(JSON.stringify(packages));
      await fleet.report(key, report);
    }
    const stored = (await store.fleet.launches(await store.fleet.newLaunches())).map(({ tree }) => tree);
    await fleet.judge();
    return {
      fleet,
      key,
      reader: fleet.readerFor(key),
      machines,
      trees: trees.size,
      stored: new Set(stored).size,
    };
  }

  async function measure(database: string, stores: [Store, Store]): Promise<void> {
    const fleets = [await fleetOf(stores[0], MACHINES / 10), await fleetOf(stores[1], MACHINES)] as const;
    const [small, large] = fleets;
    figure(`${database}: trees reported`, MACHINES * 10, '');
    figure(
      `${database}: trees stored, against the ${large.trees} distinct`,
      large.stored / large.trees,
      'times',
      { atMost: 1 },
    );

    /** The two fleets take turns, so that a busy machine slows both alike. */
    async function compare(
      what: string,
      runs: number,
      atMost: number,
      work: (on: typeof small, run: number) => Promise<unknown>,
    ) {
      const times: [number[], number[]] = [[], []];
      for (let run = 0; run < runs; run++) {
        for (const side of run % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const)) {
          const start = performance.now();
          await work(fleets[side], run);
          times[side].push(performance.now() - start);
        }
      }
      figure(`${database}: ${what}`, median(times[1]), 'ms');
      figure('  against a tenth of the machines', median(times[1]) / median(times[0]), 'times', { atMost });
    }

    await compare('first page, a package in every tree', 41, 2, ({ reader }) =>
      reader.page({ package: 'npm:library-0' }),
    );
    await compare('first page, a range of a rarer one', 41, 2, ({ reader }) =>
      reader.page({ package: 'npm:library-500@<2' }),
    );
    await compare('first page, a server', 41, 2, ({ reader }) => reader.page({ server: 'npm:server-3' }));
    await compare('judging again, sources asked', 7, 1.5, ({ fleet }) => fleet.judge({ refresh: true }));
    const counts = await Promise.all(fleets.map(({ fleet }) => fleet.judge()));
    figure(
      '  distinct packages, against a tenth',
      (counts[1]?.packages ?? 0) / (counts[0]?.packages ?? 1),
      'times',
    );
    // A tenth more allows for the noise between two equal runs.
    await compare('a report', 301, 1.1, ({ fleet, key }, run) =>
      fleet.report(key, reportOf(run % small.machines)),
    );
    await Promise.all(stores.map((store) => store.close()));
  }

  const sqlite = (name: string) => openSqliteStore({ path: join(folder, name) });
  await measure('SQLite', [await sqlite('small.db'), await sqlite('large.db')]);
  if (hasPostgres('the fleet')) {
    const [small, large] = [await createTestDatabase(), await createTestDatabase()];
    await measure('PostgreSQL', [await openPostgresStore(small), await openPostgresStore(large)]).finally(
      () => Promise.all([small.drop(), large.drop()]),
    );
  }
  await sources.close();
});
