import { randomUUID } from 'node:crypto';
import type { HttpLink } from './http-link.ts';
import type { Message } from './wire.ts';

const HANDSHAKE_TIMEOUT_MS = 30_000;

/** Opens a new session with the client's own handshake. The client sees nothing of it. */
export interface Renewal {
  /** Notes the client's handshake. */
  remember(message: Message): void;
  /** Takes a message from the server if it answers a handshake of ours. */
  claim(message: Message): boolean;
  /** How many sessions there have been. 0 for a server that keeps none. */
  session(): number;
  /** Requests that found the same session lost share one new one. Rejects if there is none to be had. */
  replace(lost: number): Promise<void>;
  /** Resolves once no handshake of ours is under way. */
  idle(): Promise<void>;
}

export function createRenewal(link: () => HttpLink, onRenewed: () => void): Renewal {
  const prefix = `census-${randomUUID()}-`;
  let initialize: Message | undefined;
  let session = 0;
  let attempts = 0;
  let underWay: Promise<void> | undefined;
  let onAnswer: ((message: Message) => void) | undefined;

  async function shakeHands(): Promise<void> {
    const requestSignal = AbortSignal.timeout(HANDSHAKE_TIMEOUT_MS);
    const answer = await new Promise<Message>((resolve, reject) => {
      onAnswer = resolve;
      requestSignal.addEventListener('abort', reject);
      link()
        .send({ ...initialize, id: prefix + attempts++ }, { requestSignal })
        .catch(reject);
    });
    if (!('result' in answer)) throw new Error('The handshake was refused.');
    await link().send({ jsonrpc: '2.0', method: 'notifications/initialized' }, { requestSignal });
    session++;
    onRenewed();
  }

  return {
    remember(message) {
      if (message.method === 'initialize') initialize = message;
    },
    claim(message) {
      const isOwn = !('method' in message) && String(message.id).startsWith(prefix);
      if (isOwn) onAnswer?.(message);
      return isOwn;
    },
    session() {
      if (session === 0 && initialize && link().hasSession()) session = 1;
      return session;
    },
    async replace(lost) {
      if (lost !== session) return;
      underWay ??= shakeHands().finally(() => {
        underWay = undefined;
      });
      await underWay;
    },
    idle: async () => underWay?.catch(() => {}),
  };
}
