import { setTimeout as sleep } from 'node:timers/promises';
import { CensusError, messageOf } from '@census/core';
import type { Services } from '../services.ts';
import { judgeIfDue, sendAlerts } from './fleet.ts';
import { syncIfDue } from './sync.ts';

const SWEEP_EVERY_MS = 10 * 60_000;
const LOOK_FOR_SYNC_EVERY_MS = 15_000;
const LOOK_AT_FLEET_EVERY_MS = 5000;
const LOOK_FOR_ALERTS_EVERY_MS = 1000;

/** Starts the background work, and returns what stops it. */
export function startJobs(services: Services): () => Promise<unknown> {
  const { settings, store, sources, log, metrics, now } = services;
  if (settings.syncIntervalMs > 0 && !sources.enabled('mcp-registry')) {
    throw new CensusError(
      'invalid_setting',
      'CENSUS_SYNC_INTERVAL_MINUTES needs the source mcp-registry, which CENSUS_OFFLINE or CENSUS_SOURCES turns off.',
    );
  }
  const stop = new AbortController();
  const { signal } = stop;

  /** `work` resolves to false when there was nothing to do. */
  async function repeat(job: string, pauseMs: number, work: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      try {
        if ((await work()) !== false) metrics.job(job, 'ok');
      } catch (error) {
        if (signal.aborted) return;
        metrics.job(job, 'failed');
        log.warn({ job }, messageOf(error));
      }
      await sleep(pauseMs, null, { signal }).catch(() => {});
    }
  }

  const jobs = [
    repeat('sweep', SWEEP_EVERY_MS, () => store.meter.sweep(now(), now() - settings.auditRetentionMs)),
    repeat('scan-sweep', SWEEP_EVERY_MS, services.scans.sweep),
    repeat('fleet', LOOK_AT_FLEET_EVERY_MS, () => judgeIfDue(services, signal)),
  ];
  if (settings.webhook)
    jobs.push(repeat('alerts', LOOK_FOR_ALERTS_EVERY_MS, () => sendAlerts(services, signal)));
  if (settings.syncIntervalMs > 0)
    jobs.push(repeat('sync', LOOK_FOR_SYNC_EVERY_MS, () => syncIfDue(services, signal)));
  return () => {
    stop.abort();
    return Promise.all(jobs);
  };
}
