import { RETRY_AFTER_MS } from '@census/core';
import { syncEvidence, syncRegistry } from '@census/engine/sync';
import type { Services } from '../services.ts';
import { refreshFleet } from './fleet.ts';
import { withLease } from './lease.ts';

const LAST_RUN = 'schedule.lastSync';

interface LastRun {
  endedAt: number;
  ok: boolean;
}

/** Syncs unless some replica has done so lately or is doing so now. */
export async function syncIfDue(services: Services, stopping: AbortSignal): Promise<boolean> {
  const {
    store,
    sources,
    settings,
    policies,
    drift: { findPoisoned },
    log,
    now,
  } = services;
  if (!(await isDue(services))) return false;

  return withLease(services, 'sync', stopping, async (signal) => {
    // Another replica may have finished between the first look and the lease.
    if (!(await isDue(services))) return false;
    let ok = false;
    try {
      // First, so that a slow or failing registry holds up no alert.
      await refreshFleet(services, signal);
      const registry = await syncRegistry({ store, sources, now, signal });
      const budget = settings.evidenceBudget;
      const evidence =
        budget > 0
          ? await syncEvidence({ store, sources, now, signal, budget, findPoisoned, policy: policies.get() })
          : undefined;
      ok = true;
      log.info({ job: 'sync', registry, evidence }, 'synced');
      return true;
    } finally {
      // An interrupted sync stays due, and the next holder of the lease goes on from where it stopped.
      if (!signal.aborted)
        await store.write({ state: { [LAST_RUN]: { endedAt: now(), ok } satisfies LastRun } });
    }
  });
}

async function isDue({ store, settings: { syncIntervalMs }, now }: Services): Promise<boolean> {
  const last = await store.getState<LastRun>(LAST_RUN);
  return (
    !last || now() >= last.endedAt + (last.ok ? syncIntervalMs : Math.min(syncIntervalMs, RETRY_AFTER_MS))
  );
}
