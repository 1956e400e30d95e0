import { randomUUID } from 'node:crypto';
import type { Services } from '../services.ts';

const LEASE_MS = 60_000;

/** Renews the lease while `work` runs, and aborts the work if it is lost. False if another replica holds it. */
export async function withLease(
  { store, now }: Services,
  name: string,
  stopping: AbortSignal,
  work: (signal: AbortSignal) => Promise<boolean>,
): Promise<boolean> {
  const lease = { name, holder: randomUUID(), ttlMs: LEASE_MS };
  const acquire = () => store.acquireLease({ ...lease, now: now() });
  if (!(await acquire())) return false;

  const lost = new AbortController();
  const renewal = setInterval(async () => {
    if (!(await acquire().catch(() => false))) lost.abort();
  }, LEASE_MS / 3);
  try {
    return await work(AbortSignal.any([stopping, lost.signal]));
  } finally {
    clearInterval(renewal);
    await store.releaseLease(lease);
  }
}
