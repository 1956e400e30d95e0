import { CensusError } from '@census/core';
import type { RoundReport } from '@census/engine/fleet';
import type { Services } from '../services.ts';
import { withLease } from './lease.ts';

function logRound({ log }: Services, round: RoundReport | null): void {
  if (round?.servers)
    log[round.unchecked > 0 ? 'warn' : 'info']({ job: 'fleet', ...round }, 'judged the fleet');
}

/** Asks the sources again about all that the fleet runs, and judges it. */
export async function refreshFleet(services: Services, signal?: AbortSignal): Promise<RoundReport> {
  // If another round ended meanwhile, the facts are fresh by now and only the judging is repeated.
  let round = await services.fleet.judge({ refresh: true, signal });
  while (!round) round = await services.fleet.judge({ signal });
  logRound(services, round);
  return round;
}

/** Between syncs: judges what was newly reported, and all of it under a changed policy. */
export async function judgeIfDue(services: Services, stopping: AbortSignal): Promise<boolean> {
  if (!(await services.fleet.isDue())) return false;
  return withLease(services, 'fleet', stopping, async (signal) => {
    logRound(services, await services.fleet.judge({ signal }));
    return true;
  });
}

export async function sendAlerts({ fleet, log }: Services, signal?: AbortSignal): Promise<boolean> {
  const { delivered, failure } = await fleet.deliver(signal);
  if (delivered > 0) log.info({ job: 'alerts', delivered }, 'sent alerts');
  if (failure) throw new CensusError('webhook_failed', `${failure} It will be tried again.`);
  return delivered > 0;
}
