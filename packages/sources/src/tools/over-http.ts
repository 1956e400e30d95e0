import {
  type FetchLike,
  SdkErrorCode,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { capped } from '../http/body.ts';
import { withDeadline } from '../http/deadline.ts';
import { objectOf } from '../json.ts';
import type { Fetch } from '../probe/fetch.ts';
import { type Attempt, type ListedCatalog, needsAuth, readCatalog, statusOf } from './catalog.ts';
import { listingFailed } from './failure.ts';
import { MAX_CATALOG_BYTES } from './pages.ts';

export interface ListOptions {
  /** For the whole listing. Default: one minute. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export const LIST_TIMEOUT_MS = 60_000;
const GOODBYE_MS = 1000;

/** Tries the newer protocol, then the older, then the oldest transport. `fetch` decides what may be reached. */
export function listOverHttp(
  fetch: Fetch,
  url: URL,
  {
    headers,
    timeoutMs = LIST_TIMEOUT_MS,
    signal,
    whole,
  }: ListOptions & { headers?: Record<string, string>; whole?: boolean },
): Promise<ListedCatalog> {
  const overflow = new AbortController();
  return withDeadline(timeoutMs, signal, async (deadline) => {
    try {
      const options = { fetch: withCap(fetch, overflow), requestInit: { headers: new Headers(headers) } };
      const streamable = () => new PoliteTransport(url, options);
      const attempts: Attempt[] = [
        { transport: streamable, protocol: 'auto' },
        // Some older servers answer the newer protocol's first request with a 500, or with no JSON-RPC at all.
        {
          transport: streamable,
          protocol: 'legacy',
          after: (error) => objectOf(error).code === SdkErrorCode.EraNegotiationFailed,
        },
        { transport: () => new SSEClientTransport(url, options), protocol: 'legacy', after: mayWantSse },
      ];
      return await readCatalog(attempts, AbortSignal.any([deadline, overflow.signal]), whole);
    } catch (error) {
      throw listingFailed(error);
    }
  });
}

function mayWantSse(error: unknown): boolean {
  const status = statusOf(error) ?? 0;
  return status >= 400 && status < 500 && status !== 429 && !needsAuth(error);
}

/** Ends its session, which the server would otherwise keep. */
class PoliteTransport extends StreamableHTTPClientTransport {
  override async close(): Promise<void> {
    const timer = setTimeout(() => void super.close(), GOODBYE_MS);
    await this.terminateSession().catch(() => undefined);
    clearTimeout(timer);
    await super.close();
  }
}

/** The client would wait for a broken stream to resume, so passing the cap aborts the whole listing. */
function withCap(fetch: Fetch, overflow: AbortController): FetchLike {
  return async (url, init) => {
    const { body, status, headers } = await fetch(url, init as Parameters<Fetch>[1]);
    const chunks = body && capped(body, MAX_CATALOG_BYTES, (error) => overflow.abort(error));
    return new Response(chunks, { status, headers: [...headers] });
  };
}
