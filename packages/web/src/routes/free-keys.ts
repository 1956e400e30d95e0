import type { NewKey } from '@census/core';
import type { Visit } from '../host.ts';

const KEPT_MS = 10 * 60_000;
const TICKET = /^[\da-f-]{36}$/;

/**
 * Makes one key for each form that was shown, so that a double click or a reload shows the same key again.
 * Null if the browser already has a key that works: a new one would replace it.
 */
export function createKeyDispenser(): (visit: Visit) => Promise<NewKey | null> {
  const made = new Map<string, Promise<NewKey>>();

  function remember(ticket: string, created: Promise<NewKey>): void {
    const forget = () => made.delete(ticket);
    made.set(ticket, created);
    created.then(() => setTimeout(forget, KEPT_MS).unref(), forget);
  }

  return async (visit) => {
    const ticket = (await visit.form()).get('ticket') ?? '';
    const earlier = made.get(ticket);
    if (earlier) {
      await visit.signIn((await earlier).key);
      return earlier;
    }
    if (visit.hasKey) return visit.ownAccount().then(() => null);
    const created = visit.createFreeKey();
    if (TICKET.test(ticket)) remember(ticket, created);
    return created;
  };
}
