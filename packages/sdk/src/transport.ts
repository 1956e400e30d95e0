import { CensusError, isCensusError, messageOf } from '@census/core';
import { type Answer, jsonOf, readAnswer, refusalOf, retryAfterMs } from './answer.ts';

export interface TransportOptions {
  /** The server's address. It may have a path. */
  url: string;
  apiKey?: string | undefined;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** For each attempt, its body included. Default 30 s. */
  timeoutMs?: number;
  /** Further attempts after a network fault, 429, 502, 503 or 504. Default 2. */
  retries?: number;
  /** If a server asks for a longer wait, its refusal is thrown instead. Default 60 s. */
  maxRetryWaitMs?: number;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
}

export interface Call extends CallOptions {
  path: string;
  query?: Record<string, string | number | undefined>;
  /** JSON text. A call with a body is a POST. */
  body?: string;
  headers?: Record<string, string>;
  timeoutMs?: number;
  maxBytes?: number;
  /** Set to false where a repeat is not harmless. */
  retry?: boolean;
}

export interface Transport {
  urlOf(call: Pick<Call, 'path' | 'query'>): string;
  /** One attempt, whatever its status. Redirects are refused, so that a key goes to one origin only. */
  send(call: Call): Promise<Answer>;
  /** The JSON object of a successful answer, after any retries. A refusal is thrown under the server's code. */
  json<Result>(call: Call): Promise<Result>;
}

const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
const FIRST_BACKOFF_MS = 250;

export function createTransport(options: TransportOptions): Transport {
  const { timeoutMs = 30_000, retries = 2, maxRetryWaitMs = 60_000, fetch: request = fetch } = options;
  const base = baseOf(options.url);
  const keyHeader = keyHeaderOf(options.apiKey);

  function urlOf({ path, query = {} }: Pick<Call, 'path' | 'query'>): string {
    const url = new URL(base + path);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url.href;
  }

  async function send(call: Call): Promise<Answer> {
    const limit = call.timeoutMs ?? timeoutMs;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), limit);
    const bodyHeader = call.body === undefined ? undefined : { 'content-type': 'application/json' };
    try {
      const response = await request(urlOf(call), {
        method: call.body === undefined ? 'GET' : 'POST',
        headers: { accept: 'application/json', ...bodyHeader, ...keyHeader, ...call.headers },
        body: call.body,
        redirect: 'manual',
        signal: call.signal ? AbortSignal.any([call.signal, deadline.signal]) : deadline.signal,
      });
      return await readAnswer(response, call.maxBytes ?? MAX_ANSWER_BYTES);
    } catch (cause) {
      call.signal?.throwIfAborted();
      if (isCensusError(cause)) throw cause;
      if (deadline.signal.aborted)
        throw new CensusError('timeout', `${base} did not answer within ${limit} ms.`);
      const why = messageOf(cause instanceof Error && cause.cause ? cause.cause : cause);
      throw new CensusError('server_unreachable', `${base} could not be reached: ${why}`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  async function json<Result>(call: Call): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      const mayRetry = call.retry !== false && attempt < retries;
      const backoff = Math.min(maxRetryWaitMs, FIRST_BACKOFF_MS * 2 ** attempt * (0.5 + Math.random()));
      const answer = await send(call).catch((error: unknown) => {
        if (mayRetry && isCensusError(error) && error.code === 'server_unreachable') return null;
        throw error;
      });
      if (answer && answer.status < 300) return jsonOf(answer) as Result;
      const wait = answer ? waitBeforeRetry(answer, backoff) : backoff;
      if (answer && (!mayRetry || wait > maxRetryWaitMs)) throw refusalOf(answer);
      await sleep(wait, call.signal);
    }
  }

  return { urlOf, send, json };
}

function waitBeforeRetry(answer: Answer, backoff: number): number {
  // A 429 that names no wait is a limit that time will not lift.
  if (answer.status === 429) return retryAfterMs(answer) ?? Infinity;
  return [502, 503, 504].includes(answer.status) ? (retryAfterMs(answer) ?? backoff) : Infinity;
}

function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
}

function baseOf(text: string): string {
  if (!text)
    throw new CensusError(
      'invalid_server_url',
      "The option `url` is not set. Give your Census server's address.",
    );
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    return url.origin + url.pathname.replace(/\/+$/, '');
  }
  throw new CensusError(
    'invalid_server_url',
    "A server's address starts with http:// or https:// and holds no user name or password.",
  );
}

// fetch would refuse a bad value too, but would quote the key in its error.
function keyHeaderOf(apiKey: string | undefined): Record<string, string> {
  const key = apiKey?.trim();
  if (!key) return {};
  if (/^[!-~]+$/.test(key)) return { 'x-api-key': key };
  throw new CensusError('invalid_api_key', 'The API key holds a space or a character outside ASCII.');
}
