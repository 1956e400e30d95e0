import type { Dispatcher } from 'undici';
import { timeOf } from '../json.ts';
import { addressOf, splitCredentials } from './address.ts';
import { capped, collect, MEGABYTE, unpacked } from './body.ts';
import { pause, withDeadline } from './deadline.ts';
import { createDispatcher, type Route } from './dispatcher.ts';
import { describeFailure, unreachable, wrongShape } from './failure.ts';
import { backOff, type Failure, refusal } from './retry.ts';

export const USER_AGENT = 'census-mcp-audit';

export interface Patience {
  /** For one attempt, body included. */
  timeoutMs: number;
  attempts: number;
  /** A longer `Retry-After` ends the request. */
  maxWaitMs: number;
}

export interface HttpRequest extends Partial<Patience> {
  /** Named in errors. */
  source: string;
  url: string;
  headers?: Record<string, string>;
  /** A body, which makes the request a POST. It may be sent more than once. */
  json?: unknown;
  /** Statuses besides 2xx that are answers, not failures. */
  expect?: number[];
  /** Statuses that refuse only the thing asked for, and do not show that the source is down. */
  refusals?: number[];
  /** Tells by its body whether a 403 means a rate limit. */
  isRateLimit?: (body: string) => boolean;
  maxBytes?: number;
  /** With `manual`, a redirect is a failure. */
  redirect?: 'follow' | 'manual';
  signal?: AbortSignal;
  onWait?: (ms: number, cause: string) => void;
}

export interface HttpAnswer<Body> {
  status: number;
  /** Without credentials. */
  address: string;
  /** The server's own clock, if it told it. */
  date?: number;
  body: Body;
}

/** Reads a body. It is called again if the request is tried again. */
export type BodyReader<Body> = (chunks: AsyncIterable<Uint8Array>, status: number) => Promise<Body>;

export interface Http {
  request<Body>(request: HttpRequest, read: BodyReader<Body>): Promise<HttpAnswer<Body>>;
  /** The body is undefined for a status in `expect`. */
  json(request: HttpRequest): Promise<HttpAnswer<unknown>>;
  close(): Promise<void>;
}

const MAX_BYTES = 32 * MEGABYTE;
const DEFAULTS = { timeoutMs: 30_000, attempts: 3, maxWaitMs: 5_000 };

/** Every failure of a request is a `source_unreachable` error. `route` is asked at the first request. */
export function createHttp(route: () => Route, patience: Partial<Patience> = {}): Http {
  let dispatcher: Promise<Dispatcher> | undefined;

  async function request<Body>(given: HttpRequest, read: BodyReader<Body>): Promise<HttpAnswer<Body>> {
    const options = { ...DEFAULTS, ...patience, ...given };
    dispatcher ??= createDispatcher(route());
    const agent = dispatcher;
    for (let attempt = 1; ; attempt++) {
      const outcome = await withDeadline(options.timeoutMs, options.signal, (signal) =>
        send(agent, { ...options, signal }, read).catch(describeFailure),
      );
      if ('body' in outcome) return outcome;
      const { cause, passing, status, code, waitMs = backOff(attempt, status) } = outcome as Failure;
      const again = passing && attempt < options.attempts && waitMs <= options.maxWaitMs;
      if (again && !options.signal?.aborted) {
        options.onWait?.(waitMs, cause);
        await pause(waitMs, options.signal);
      }
      if (!again || options.signal?.aborted) {
        const aboutSubject = code === 'answer_too_large' || options.refusals?.includes(status ?? 0);
        const scope = aboutSubject ? 'subject' : 'source';
        throw unreachable(options.source, cause, { status, scope });
      }
    }
  }

  return {
    request,
    async json(given) {
      const headers = { accept: 'application/json', ...given.headers };
      const answer = await request({ ...given, headers }, collect);
      if (answer.status >= 300) return { ...answer, body: undefined };
      try {
        return {
          ...answer,
          body: JSON.parse(
            new TextDecoder().decode(await unpacked(answer.body, given.maxBytes ?? MAX_BYTES)),
          ),
        };
      } catch {
        throw wrongShape(given.source, 'whole JSON');
      }
    },
    async close() {
      const agent = await dispatcher?.catch(() => undefined);
      dispatcher = undefined;
      await agent?.destroy();
    },
  };
}

async function send<Body>(
  dispatcher: Promise<Dispatcher>,
  request: HttpRequest,
  read: BodyReader<Body>,
): Promise<HttpAnswer<Body> | Failure> {
  const [agent, { fetch }] = await Promise.all([dispatcher, import('./undici.ts')]);
  const { url, headers: credentials } = splitCredentials(request.url);
  const posts = request.json !== undefined;
  const { status, headers, body } = await fetch(url, {
    dispatcher: agent,
    signal: request.signal,
    redirect: request.redirect,
    method: posts ? 'POST' : 'GET',
    body: posts ? JSON.stringify(request.json) : undefined,
    headers: {
      'user-agent': USER_AGENT,
      ...(posts && { 'content-type': 'application/json' }),
      ...credentials,
      ...request.headers,
    },
  });
  if (status >= 300 && !request.expect?.includes(status)) {
    const isLimited = status === 403 && request.isRateLimit?.(String(await collect(capped(body, MEGABYTE))));
    return refusal(status, headers, isLimited);
  }
  const chunks = capped(body, request.maxBytes ?? MAX_BYTES);
  const date = timeOf(headers.get('date'));
  return { status, date, address: addressOf(request.url), body: await read(chunks, status) };
}
