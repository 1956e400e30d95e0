import { messageOf } from '@census/core';
import type { Webhook } from '@census/sources/webhook';
import type { FleetContext } from './context.ts';

const TIMEOUT_MS = 10_000;
/** If a replica dies while it sends, another tries again after this long. */
const CLAIM_MS = 15_000;
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 10 * 60_000;

export interface Deliveries {
  delivered: number;
  /** Why the last attempt failed, if one did. */
  failure: string | null;
}

/** Sends the alerts that are due. None is ever given up. After a failure the others wait for the next call. */
export async function deliverAlerts(
  { store: { fleet }, now }: FleetContext,
  webhook: Pick<Webhook, 'send'>,
  signal?: AbortSignal,
): Promise<Deliveries> {
  let delivered = 0;
  while (!signal?.aborted) {
    const alert = await fleet.claimAlert(now(), now() + CLAIM_MS);
    if (!alert) break;
    const { id } = alert.event.data;
    try {
      await webhook.send(id, alert.event, { timeoutMs: TIMEOUT_MS, signal });
    } catch (error) {
      const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (alert.attempts - 1));
      await fleet.settleAlert(id, { dueAt: now() + wait });
      return { delivered, failure: `Attempt ${alert.attempts} to send ${id} failed: ${messageOf(error)}` };
    }
    await fleet.settleAlert(id, { deliveredAt: now() });
    delivered++;
  }
  return { delivered, failure: null };
}
