import { unescape as unescapeQuery } from 'node:querystring';
import {
  type JSONRPCMessage,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/client';
import { Agent, EnvHttpProxyAgent } from 'undici';
import { statusOf } from './http-failure.ts';
import type { Login } from './login.ts';
import type { Message } from './wire.ts';

/** The official HTTP transports, which follow no redirect to another origin. */
export interface HttpLink {
  send(message: Message, options: TransportSendOptions): Promise<void>;
  setProtocolVersion(version: string): void;
  hasSession(): boolean;
  close(): Promise<void>;
}

const GOODBYE_MS = 1000;

const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

/** Node's own fetch ignores proxy variables, and gives up on a call or a quiet stream after five minutes. */
function dispatcherFor({ hostname }: URL): Agent | EnvHttpProxyAgent {
  const patient = { headersTimeout: 0, bodyTimeout: 0 };
  return LOOPBACK.test(hostname) ? new Agent(patient) : new EnvHttpProxyAgent(patient);
}

/** Fetch refuses a URL with a user and password in it. */
function splitCredentials(address: URL): [URL, Record<string, string>] {
  const { username, password } = address;
  const basic = Buffer.from(unescapeQuery(`${username}:${password}`)).toString('base64');
  const url = Object.assign(new URL(address), { username: '', password: '' });
  return [url, username || password ? { Authorization: `Basic ${basic}` } : {}];
}

export async function openHttpLink(
  address: URL,
  headers: Record<string, string>,
  onmessage: (message: Message) => void,
  login?: Login,
): Promise<HttpLink> {
  const [url, credentials] = splitCredentials(address);
  const dispatcher = dispatcherFor(url);
  const request = (to: string | URL, init?: RequestInit, token: Record<string, string> = {}) =>
    fetch(to, {
      ...init,
      headers: { ...token, ...Object.fromEntries(new Headers(init?.headers)) },
      dispatcher,
    } as unknown as RequestInit);
  const options = {
    requestInit: { headers: { ...credentials, ...headers } },
    fetch: (to: string | URL, init?: RequestInit) =>
      login && new URL(to).origin === url.origin
        ? login.authorized((token) => request(to, init, token))
        : request(to, init),
  };
  const streamable = new StreamableHTTPClientTransport(url, options);
  let transport: StreamableHTTPClientTransport | SSEClientTransport = streamable;
  const start = () => {
    transport.onmessage = onmessage;
    return transport.start();
  };
  await start();
  return {
    async send(message, sendOptions) {
      try {
        await (transport as Transport).send(message as JSONRPCMessage, sendOptions);
      } catch (error) {
        const tooOld = message.method === 'initialize' && [400, 404, 405].includes(statusOf(error) ?? 0);
        if (!tooOld || transport !== streamable) throw error;
        transport = new SSEClientTransport(url, options);
        await start();
        await transport.send(message as JSONRPCMessage);
      }
    },
    setProtocolVersion: (version) => transport.setProtocolVersion(version),
    hasSession: () => transport === streamable && streamable.sessionId !== undefined,
    async close() {
      const patience = new Promise((resolve) => setTimeout(resolve, GOODBYE_MS).unref());
      await Promise.race([streamable.terminateSession().catch(() => {}), patience]);
      await transport.close();
      await dispatcher.destroy();
    },
  };
}
