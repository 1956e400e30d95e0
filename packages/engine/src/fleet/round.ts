import { digestOf, type Note } from '@census/core';
import type { AlertEvent } from '@census/core/fleet';
import type { FleetStore } from '@census/store';
import { addChange, alertOf, type Change, causeOf, changesOf, unsaid } from './alerts.ts';
import { batchesOf, type FleetContext } from './context.ts';
import { refreshHosted } from './hosted.ts';
import { type Asking, type Judged, judgeAll, policyOf } from './judge.ts';
import { idOf } from './report.ts';
import { isPrivatePackage, UNKNOWN_VERSION } from './selection.ts';

type StoredServer = Awaited<ReturnType<FleetStore['servers']>>[number];
type RoundResult = Parameters<FleetStore['finishRound']>[0];

export interface RoundReport {
  /** The distinct ones that were judged. */
  servers: number;
  packages: number;
  /** Packages without a fresh advisory check, since a source failed or is off. */
  unchecked: number;
  /** Those that were judged again, because they are new or something in them changed. */
  launches: number;
  alerts: number;
}

const PACKAGES_AT_ONCE = 1000;
const LAUNCHES_AT_ONCE = 50;

export const policiesDigest = ({ policies }: FleetContext) => digestOf(policies.list());

/** What was found, without its words, which hold ages. Nothing found is null, as for a record that no round has seen. */
function outcomeOf(notes: (Note & { result?: string })[]): string | null {
  return notes.length === 0
    ? null
    : idOf(notes.map(({ code, result, advisory_id }) => [code, result, advisory_id]));
}

function serverOutcome({ entry, policy }: Judged, now: number): string {
  const today = new Date(now).toISOString().slice(0, 10);
  const lapsed = policy.waivers.filter(({ expires }) => expires < today).length;
  return idOf([policy.id, policy.digest, lapsed, entry?.server_name, outcomeOf(entry?.reasons ?? [])]);
}

/** Checks each distinct public package for advisories. */
async function checkPackages(
  { store, policies, sources, live }: FleetContext,
  servers: StoredServer[],
  { refresh, signal }: Asking,
) {
  const all = await store.fleet.packages();
  const inUse = [...new Set([null, ...servers.map(({ policy }) => policy)])].map((id) =>
    policyOf(policies, id),
  );
  const asked = all.filter(
    (one) =>
      !one.private &&
      one.version !== UNKNOWN_VERSION &&
      !sources.isPrivate({ kind: one.ecosystem, name: one.name }) &&
      !inUse.some((policy) => isPrivatePackage(policy, one)),
  );
  const changed: RoundResult['packages'] = [];
  let unchecked = 0;
  for (const packages of batchesOf(asked, PACKAGES_AT_ONCE)) {
    signal?.throwIfAborted();
    const found = await live.checkPackages({ packages, refresh });
    for (const [index, { id, outcome: before }] of packages.entries()) {
      const notes = found[index] ?? [];
      const outcome = outcomeOf(notes);
      if (outcome !== before) changed.push({ id, outcome });
      if (notes.some(({ code }) => code === 'minimum_evidence_missing')) unchecked++;
    }
    await new Promise(setImmediate);
  }
  return { count: all.length, changed, unchecked };
}

/** From the facts that the round has just gathered. */
async function judgeLaunches(
  { store: { fleet }, policies, held }: FleetContext,
  ids: string[],
  stored: StoredServer[],
  signal?: AbortSignal,
) {
  const servers = new Map(stored.map((server) => [server.id, server]));
  const launches: RoundResult['launches'] = [];
  const changes = new Map<string, Change>();
  for (const batch of batchesOf(ids.sort(), LAUNCHES_AT_ONCE)) {
    const found = await fleet.launches(batch);
    const trees = await fleet.trees(found.map(({ tree }) => tree));
    const running = found.flatMap(({ id, ...launch }) => {
      const [server, packages] = [servers.get(launch.server), trees.get(launch.tree)];
      return server && packages ? { id, server, packages } : [];
    });
    for (const { id, server, packages, verdict } of await judgeAll(running, policies, held, { signal })) {
      const own = changesOf(id, server, packages, verdict);
      launches.push({ id, verdict, causes: [...new Set(own.map(causeOf))] });
      for (const change of own) addChange(changes, change);
    }
    // SQLite answers at once, so without this a large round would keep requests waiting.
    await new Promise(setImmediate);
  }
  return { launches, changes: [...changes.values()] };
}

async function toolChanges(
  fleet: FleetStore,
  servers: (Judged & { server: StoredServer })[],
): Promise<Change[]> {
  const changes = new Map<string, Change>();
  for (const { server, entry } of servers) {
    if (!server.tools || !entry?.tools_digest || entry.tools_digest === server.tools) continue;
    const launches = await fleet.launchesWith({ servers: [server.id] });
    const name = entry.server_name ?? server.name;
    addChange(changes, {
      type: 'fleet.tools_changed',
      key: idOf([name, entry.tools_digest]),
      subject: server.name,
      reason: {
        code: 'tools_changed',
        message: `The tools of ${server.name} have changed. The page of ${name} in Census shows how.`,
      },
      query: { server: name },
      launches: new Map(launches.map((id) => [id, { server, via: undefined }])),
    });
  }
  return [...changes.values()];
}

/**
 * Judges each distinct server and package once, and then only the launches in which one of them changed.
 * Nothing is kept before the end, so a round that is cut off is simply made again. Null if another was quicker.
 */
export async function judgeFleet(
  context: FleetContext,
  send: boolean,
  asking: Asking,
): Promise<RoundReport | null> {
  const {
    store: { fleet },
    policies,
    live,
    now,
  } = context;
  const number = (await fleet.lastRound()).number + 1;
  const digest = policiesDigest(context);
  await fleet.sweep(now() - context.retentionMs);
  const added = await fleet.newLaunches();
  const stored = await fleet.servers();

  const packages = await checkPackages(context, stored, asking);
  await refreshHosted(context, stored, asking);
  const judged = await judgeAll(
    stored.map((server) => ({ server, packages: server.roots })),
    policies,
    live,
    asking,
  );
  const servers = judged.flatMap((one) => {
    const { entry, server: before } = one;
    const [outcome, tools] = [serverOutcome(one, now()), entry?.tools_digest ?? before.tools];
    const isSame = outcome === before.outcome && tools === before.tools;
    return isSame ? [] : { id: before.id, outcome, tools, listed: entry?.server_name ?? null };
  });

  const idsOf = (records: { id: string }[]) => records.map(({ id }) => id);
  const touched = await fleet.launchesWith({ servers: idsOf(servers), packages: idsOf(packages.changed) });
  // One that was reported during this round has packages that nobody checked, so it waits for the next.
  const late = new Set(await fleet.newLaunches());
  const due = [...added, ...touched.filter((id) => !late.has(id))];
  const { launches, changes } = await judgeLaunches(context, due, stored, asking.signal);

  const alerts: AlertEvent[] = [];
  for (const change of [...(await unsaid(fleet, changes, added)), ...(await toolChanges(fleet, judged))]) {
    const alert = await alertOf(context, change, number);
    if (alert) alerts.push(alert);
  }
  asking.signal?.throwIfAborted();
  const result = {
    number,
    at: now(),
    policies: digest,
    servers,
    packages: packages.changed,
    launches,
    alerts,
    send,
  };
  if (!(await fleet.finishRound(result))) return null;
  return {
    servers: stored.length,
    packages: packages.count,
    unchecked: packages.unchecked,
    launches: launches.length,
    alerts: alerts.length,
  };
}
