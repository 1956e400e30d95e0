import { createHmac } from 'node:crypto';
import { createHttp } from './http/client.ts';
import type { Env } from './settings.ts';

export interface WebhookOptions {
  url: string;
  /** `whsec_` and the key in base64. */
  secret: string;
  /** Read for the proxy variables. */
  env: Env;
  now(): number;
}

export interface Webhook {
  /** One attempt. Throws unless the receiver answers 2xx in time. */
  send(
    id: string,
    event: object,
    options: { timeoutMs: number; signal?: AbortSignal | undefined },
  ): Promise<void>;
  close(): Promise<void>;
}

/**
 * Posts events that are signed as Standard Webhooks describes.
 *
 * @example
 * const webhook = createWebhook({ url, secret, env: process.env, now: Date.now });
 * await webhook.send('alert_1', { type: 'test' }, { timeoutMs: 10_000 });
 */
export function createWebhook({ url, secret, env, now }: WebhookOptions): Webhook {
  const http = createHttp(() => ({ env }), { attempts: 1 });
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  return {
    async send(id, event, options) {
      const timestamp = String(Math.floor(now() / 1000));
      const signature = createHmac('sha256', key)
        .update(`${id}.${timestamp}.${JSON.stringify(event)}`)
        .digest('base64');
      const headers = {
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      };
      await http.request(
        { source: 'webhook', url, json: event, headers, redirect: 'manual', ...options },
        async (chunks) => {
          for await (const _ of chunks) break;
        },
      );
    },
    close: http.close,
  };
}
