import { urlSubject } from '@census/core';
import { isFresh, isPrivate } from '@census/policy';
import { identifyLaunch, resolveEntry } from '@census/resolve';
import type { FleetServer } from '@census/store';
import { CensusView } from '../audit/view.ts';
import { Breaker } from '../sync/evidence/run.ts';
import { refreshUrls } from '../sync/evidence/urls.ts';
import type { FleetContext } from './context.ts';
import { type Asking, policyOf } from './judge.ts';

const TIME_LIMIT_MS = 2 * 60_000;

/** Lists the tools of the fleet's hosted servers. Only a URL that a row lists is ever called, never a reported one. */
export async function refreshHosted(
  { store, sources, policies, now, findPoisoned }: FleetContext,
  servers: FleetServer[],
  { refresh, signal }: Asking,
): Promise<void> {
  if (!sources.enabled('probe')) return;
  const items = servers.flatMap((server) => {
    if (server.kind !== 'remote' || server.target === null || server.private) return [];
    const entry = { alias: '', url: server.target, args: [], disabled: false, envNames: [], headerNames: [] };
    const launch = identifyLaunch(entry);
    return isPrivate(policyOf(policies, server.policy), launch) ? [] : { entry, launch };
  });
  const view = new CensusView(store);
  const resolutions = await view.resolve(items, ({ entry }, lookup) => resolveEntry(entry, lookup));
  const urls = [...new Set(resolutions.flatMap(({ rowUrl }) => rowUrl ?? []))];
  await view.load([], urls.map(urlSubject));
  const isDue = (url: string) => {
    const probed = view.find(urlSubject(url), 'liveness');
    const isOpen = probed?.value.state === 'live' && !probed.value.needsAuth;
    return refresh || !probed || !isFresh(probed, now()) || (isOpen && !view.find(urlSubject(url), 'tools'));
  };
  const endsAt = now() + TIME_LIMIT_MS;
  const run = {
    ...{ store, sources, signal },
    // One catalog that cannot be scanned must not hold up the alerts of the whole fleet.
    findPoisoned: (tools: readonly unknown[]) => findPoisoned(tools).catch(() => undefined),
    breaker: new Breaker(sources, signal),
    counts: { checked: 0, catalogs: 0 },
    mayBegin: () => !signal?.aborted && now() < endsAt,
    refreshed() {},
  };
  await refreshUrls(
    run,
    urls.filter(isDue).map((url) => ({ lane: 'urls', subject: urlSubject(url), url })),
  );
}
