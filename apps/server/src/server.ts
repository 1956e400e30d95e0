import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CensusError, messageOf } from '@census/core';
import { getRequestListener } from '@hono/node-server';
import { type DestinationStream, pino } from 'pino';
import { createApp } from './app.ts';
import { startJobs } from './jobs/index.ts';
import { openStore } from './open-store.ts';
import { createServices, type Services } from './services.ts';
import type { Env } from './settings/read.ts';
import { loadSettings, type Settings } from './settings/settings.ts';

export interface ServerOptions {
  env: Env;
  logTo: DestinationStream;
  now?: () => number;
}

export interface RunningServer {
  /** Where it listens. */
  url: string;
  services: Services;
  /** Finishes the requests in hand, then lets go of everything. */
  close(): Promise<void>;
}

export async function startServer({ env, logTo, now = Date.now }: ServerOptions): Promise<RunningServer> {
  const settings = loadSettings(env);
  const log = pino(
    { level: settings.logLevel, base: null, formatters: { level: (level) => ({ level }) } },
    logTo,
  );
  const cleanups: (() => unknown)[] = [];
  const close = async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  };

  try {
    const store = await openStore(env);
    cleanups.push(() => store.close());

    // The app needs its address, and under PORT=0 that is known only once the socket is bound.
    const http = createHttpServer(settings);
    const url = await listen(http.server, settings);
    cleanups.push(() => http.server.close().closeAllConnections());

    const services = createServices({ env, settings, publicUrl: settings.publicUrl ?? url, store, log, now });
    cleanups.push(() => Promise.all([services.sources.close(), services.webhook?.close()]));
    const app = await createApp(services);
    cleanups.push(app.close);
    http.serve(getRequestListener(app.fetch));
    cleanups.push(startJobs(services));
    cleanups.push(() => drain(http.server, settings.shutdownMs));

    log.info({ url, version: services.version, metered: settings.metered }, 'listening');
    return { url, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A server that holds its requests until `serve` is called. */
function createHttpServer({ bodyTimeoutMs }: Settings) {
  const early: Parameters<RequestListener>[] = [];
  let listener: RequestListener = (...exchange) => void early.push(exchange);
  const timeouts = {
    headersTimeout: bodyTimeoutMs,
    // Only for bodies that no route reads; ours time out sooner, with a coded answer.
    requestTimeout: 3 * bodyTimeoutMs,
    connectionsCheckingInterval: 1000,
    // Longer than the minute for which load balancers keep idle connections.
    keepAliveTimeout: 65_000,
  };
  return {
    server: createServer(timeouts, (request, response) => listener(request, response)),
    serve(ready: RequestListener) {
      listener = ready;
      for (const exchange of early.splice(0)) ready(...exchange);
    },
  };
}

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  await once(server.listen({ host, port, backlog: 2048 }), 'listening').catch((cause) => {
    throw new CensusError('cannot_listen', `Cannot listen (${messageOf(cause)}). Check HOST and PORT.`, {
      cause,
    });
  });
  const bound = server.address() as AddressInfo;
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${bound.port}`;
}

async function drain(server: Server, limitMs: number): Promise<void> {
  server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'));
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const limit = setTimeout(() => server.closeAllConnections(), limitMs);
  await once(server.close(), 'close');
  clearInterval(idle);
  clearTimeout(limit);
}
