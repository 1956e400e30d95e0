import { randomUUID } from 'node:crypto';
import type { Payload } from '../hook/protocol.ts';
import { META, type Message, nameOf, part, toLine } from './wire.ts';

const MOST_PAGES = 2000;

/** The requests that the guard itself makes of the server. The client sees nothing of them. */
export interface OwnRequests {
  /** Every page of `tools/list`, or null if the server gave no whole list in time. */
  listTools(envelope: Payload | null): Promise<unknown[] | null>;
  /** Under protocol 2026-07-28 a server announces changes only to those who subscribe. */
  subscribe(envelope: Payload): void;
  /** Takes a message from the server if it belongs to one of these requests. */
  claim(message: Message): boolean;
}

/** `onLapse` hears that a subscription has ended, after which changes may have been missed. */
export function createOwnRequests(
  toServer: (line: string) => void,
  timeoutMs: number,
  onLapse: () => void,
): OwnRequests {
  const prefix = `census-${randomUUID()}-`;
  const waiting = new Map<unknown, (result: Payload) => void>();
  let sent = 0;
  let subscription: string | null = null;
  let acknowledged = false;
  const isOwn = (id: unknown) => typeof id === 'string' && id.startsWith(prefix);

  function send(method: string, params: Payload, envelope: Payload | null): string {
    const id = prefix + sent++;
    toServer(
      toLine({ jsonrpc: '2.0', id, method, params: envelope ? { ...params, _meta: envelope } : params }),
    );
    return id;
  }

  function askForPage(cursor: unknown, envelope: Payload | null, until: number): Promise<Payload> {
    return new Promise((resolve) => {
      const id = send('tools/list', { cursor }, envelope);
      const settle = (result: Payload) => {
        clearTimeout(timer);
        waiting.delete(id);
        resolve(result);
      };
      const timer = setTimeout(settle, until - Date.now(), {}).unref();
      waiting.set(id, settle);
    });
  }

  return {
    async listTools(envelope) {
      const until = Date.now() + timeoutMs;
      const pages: unknown[][] = [];
      for (let cursor: unknown; pages.length < MOST_PAGES; ) {
        const { tools, nextCursor } = await askForPage(cursor, envelope, until);
        // An empty string is a cursor too, but older servers also end a list with one, and then refuse or start again.
        const isPastEnd =
          !Array.isArray(tools) ||
          (tools.length === 0 && !nextCursor) ||
          nameOf(tools[0]) === nameOf(pages[0]?.[0]);
        if (cursor === '' && isPastEnd) return pages.flat();
        if (!Array.isArray(tools)) return null;
        pages.push(tools);
        if (typeof nextCursor !== 'string') return pages.flat();
        cursor = nextCursor;
      }
      return null;
    },
    subscribe(envelope) {
      subscription ??= send('subscriptions/listen', { notifications: { toolsListChanged: true } }, envelope);
    },
    claim(message) {
      if ('method' in message) {
        const params = part(message, 'params');
        const subscribed = isOwn(part(params, '_meta')[`${META}subscriptionId`]);
        acknowledged ||= subscribed;
        return subscribed || isOwn(params.requestId);
      }
      // A server that never took the subscription is not asked again.
      if (acknowledged && message.id === subscription) {
        [subscription, acknowledged] = [null, false];
        onLapse();
      }
      waiting.get(message.id)?.(part(message, 'result'));
      return isOwn(message.id);
    },
  };
}
