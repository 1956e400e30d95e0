import { digestOf, maskUrl } from '@census/core';
import type { InventoryReceipt, InventoryReport, ReportedServer } from '@census/core/fleet';
import type { ApiKey } from '@census/meter';
import type { FleetServer, FleetStore } from '@census/store';
import type { FleetContext } from './context.ts';
import { judgeAll } from './judge.ts';
import { hostOf, packagesOf, serverLabel } from './selection.ts';

type Recorded = Parameters<FleetStore['record']>[0];
type Described = Recorded['launches'][number];

const NAMED_KINDS = ['remote', 'npm', 'pypi', 'oci', 'nuget', 'git'];

export const idOf = (value: unknown) => digestOf(value).slice(-24);

/** Whatever a client sends, no path or secret is kept. */
function targetOf({ kind, target }: ReportedServer): string | null {
  if (target === null || !NAMED_KINDS.includes(kind)) return null;
  return kind === 'remote' || kind === 'git' ? maskUrl(target).replace(/[?#].*/s, '') : target;
}

function describe(reported: ReportedServer, policy: string | null): Described {
  const { kind, version, pinned, complete } = reported;
  const target = targetOf(reported);
  const packages = packagesOf({ ...reported, target });
  const identity: Omit<FleetServer, 'id'> = {
    ...{ kind, target, version, pinned, complete, policy },
    name: serverLabel({ ...reported, target }),
    host: kind === 'remote' && target !== null ? hostOf(target) : null,
    private: reported.private,
    roots: packages.filter(({ parent }) => parent === null),
    decision: target === null ? reported.decision : null,
  };
  const [server, tree] = [idOf(identity), idOf(JSON.stringify(packages))];
  return {
    launch: { id: tree + server, tree, server, decision: 'UNKNOWN', reasons: [], policyId: '' },
    server: { id: server, ...identity },
    listed: null,
    packages,
  };
}

/** A launch that is new gets a decision from the facts at hand. The next round fetches what was missing. */
async function judgeNew(context: FleetContext, all: Described[]): Promise<Described[]> {
  const { store, policies, held } = context;
  const known = new Set((await store.fleet.launches(all.map(({ launch }) => launch.id))).map(({ id }) => id));
  const added = all.filter(({ launch }) => !known.has(launch.id));
  const judged = await judgeAll(added, policies, held);
  return [
    ...all.filter(({ launch }) => known.has(launch.id)),
    ...judged.map(({ launch, server, packages, verdict, entry }) => ({
      launch: { ...launch, ...verdict },
      server,
      packages,
      listed: entry?.server_name ?? null,
    })),
  ];
}

/** A machine belongs to the key that reports it, so no other key can replace what it said. */
export async function recordReport(
  context: FleetContext,
  key: ApiKey,
  report: InventoryReport,
): Promise<InventoryReceipt> {
  const name = report.machine.trim().normalize();
  const machine = { id: idOf([key.id, name]), keyId: key.id, name };
  const launches = new Map<string, Described>();
  const projects = report.projects.map((project): Recorded['projects'][number] => {
    const uses = new Map<string, Recorded['projects'][number]['uses'][number]>();
    for (const reported of project.servers) {
      const described = describe(reported, key.policy ?? null);
      const { alias, locked, guarded } = reported;
      const launch = described.launch.id;
      launches.set(launch, described);
      // Configs that say the same are one use. It is protected only if each of them is.
      const id = idOf([machine.id, project.id, alias, launch]);
      const twin = uses.get(id)?.details ?? { clients: [], locked, guarded };
      const details = {
        project: project.name,
        alias,
        clients: [...new Set([...twin.clients, ...reported.clients])],
        locked: locked && twin.locked,
        guarded: guarded && twin.guarded,
        packageCount: described.packages.length,
      };
      uses.set(id, { id, launch, details });
    }
    return { id: project.id, partial: project.partial === true, uses: [...uses.values()] };
  });
  const at = context.now();
  await context.store.fleet.record({
    machine,
    projects,
    launches: await judgeNew(context, [...launches.values()]),
    at,
  });
  const servers = projects.reduce((sum, { uses }) => sum + uses.length, 0);
  return { ok: true, machine: name, servers, as_of: new Date(at).toISOString() };
}
