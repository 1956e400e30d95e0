import { type Decision, WORST_FIRST } from '@census/core';
import type { FleetPage, FleetQuery, FleetSummary, FleetUse } from '@census/core/fleet';
import type { StoredUse } from '@census/store';
import { iso } from '../iso.ts';
import type { FleetContext } from './context.ts';
import { hostOf, matchesIn, type PackageQuery, readPackageQuery, sortUses } from './selection.ts';

export interface PageQuery extends FleetQuery {
  /** Default: 100. */
  limit?: number | undefined;
  after?: string | undefined;
}

const BY_RANK = WORST_FIRST.toReversed();
const MOST_INCOMPLETE = 50;

const distinct = <T>(items: T[]) => [...new Set(items)];
const byId = <T extends { id: string }>(records: T[]) =>
  new Map(records.map((record) => [record.id, record]));

async function describeUses(
  { store: { fleet } }: FleetContext,
  uses: StoredUse[],
  wanted: PackageQuery | undefined,
): Promise<FleetUse[]> {
  const found = await fleet.launches(distinct(uses.map(({ launch }) => launch)));
  const servers = byId(await fleet.servers({ ids: distinct(found.map(({ server }) => server)) }));
  const trees = wanted ? [...(await fleet.trees(distinct(found.map(({ tree }) => tree))))] : [];
  const matches = new Map(trees.map(([id, packages]) => [id, wanted ? matchesIn(packages, wanted) : []]));
  const launches = byId(found);
  return uses.flatMap((use): FleetUse[] => {
    const launch = launches.get(use.launch);
    const server = launch && servers.get(launch.server);
    // A report has just replaced it.
    if (!launch || !server) return [];
    const { machine, project, alias, clients, locked, guarded } = use;
    const { kind, target, version, pinned, complete } = server;
    return [
      {
        ...{ machine, project, alias, clients },
        server: server.name,
        server_name: server.listed,
        ...{ kind, target, version, private: server.private, pinned, locked, guarded },
        decision: launch.decision,
        reasons: launch.reasons,
        package_count: use.packageCount,
        complete,
        matches: matches.get(launch.tree) ?? [],
        key_id: use.keyId,
        policy_id: launch.policyId,
        first_seen: iso(use.firstSeen),
        last_seen: iso(use.lastSeen),
      },
    ];
  });
}

export async function askFleet(context: FleetContext, query: PageQuery): Promise<FleetPage> {
  const { fleet } = context.store;
  const { server, host, decision, limit = 100 } = query;
  const wanted = query.package === undefined ? undefined : readPackageQuery(query.package);
  const packages = wanted && (await fleet.packages(wanted.subjects)).filter(wanted.fits);
  const servers =
    (server ?? host) === undefined
      ? undefined
      : await fleet.servers({ name: server, host: host && (hostOf(host) ?? host) });
  const [launch, id] = query.after?.split('.') ?? [];
  const found = await fleet.uses({
    packages: packages?.map(({ id }) => id),
    servers: servers?.map(({ id }) => id),
    decision,
    machine: query.machine?.trim().normalize(),
    seenSince: context.now() - context.retentionMs,
    after: launch && id ? { launch, id } : undefined,
    limit: limit + 1,
  });
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    ok: true,
    uses: sortUses(await describeUses(context, found.slice(0, limit), wanted)),
    incomplete_servers: wanted ? await fleet.incompleteServers(MOST_INCOMPLETE) : [],
    next: last ? `${last.launch}.${last.id}` : null,
  };
}

export async function summarize({ store: { fleet }, now, retentionMs }: FleetContext): Promise<FleetSummary> {
  const totals = await fleet.totals(now() - retentionMs, { servers: 500, machines: 50 });
  const { at } = await fleet.lastRound();
  return {
    ok: true,
    machine_count: totals.machineCount,
    judged_at: at === null ? null : iso(at),
    servers: totals.servers.map(({ rank, ...counts }) => ({
      ...counts,
      decision: BY_RANK[rank] as Decision,
    })),
    machines: totals.machines.map(({ name, keyId, firstSeen, lastSeen }) => ({
      machine: name,
      key_id: keyId,
      first_seen: iso(firstSeen),
      last_seen: iso(lastSeen),
    })),
    alerts: (await fleet.alerts(20)).map(({ event: { type, timestamp, data }, dueAt, deliveredAt }) => ({
      id: data.id,
      type,
      at: timestamp,
      message: data.message,
      machine_count: data.machine_count,
      url: data.url,
      delivery: deliveredAt !== null ? 'delivered' : dueAt === null ? 'off' : 'waiting',
    })),
  };
}
