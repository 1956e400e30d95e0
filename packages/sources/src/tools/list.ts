import { CensusError } from '@census/core';
import { splitCredentials } from '../http/address.ts';
import { withDeadline } from '../http/deadline.ts';
import { objectOf } from '../json.ts';
import type { Login } from '../oauth/index.ts';
import { connectDirect, type Fetch } from '../probe/fetch.ts';
import type { Env } from '../settings.ts';
import { type Attempt, type ListedCatalog, readCatalog } from './catalog.ts';
import { listingFailed } from './failure.ts';
import { LIST_TIMEOUT_MS, type ListOptions, listOverHttp } from './over-http.ts';
import { ProcessTransport, type StdioServer } from './process-transport.ts';

export interface HttpServer {
  url: string;
  /** Sent only to the origin of `url`. */
  headers?: Record<string, string>;
  /** Its saved sign-in. */
  login?: Login | undefined;
}

function withLogin(fetch: Fetch, login: Login): Fetch {
  return (url, init) =>
    login.authorized((token) =>
      fetch(url, {
        ...init,
        headers: { ...token, ...Object.fromEntries(new Headers(init?.headers as Headers)) },
      }),
    );
}

/** Lists the tools at an address that the user chose, so any address is allowed. `env` gives the proxy variables. */
export async function listHttpTools(
  server: HttpServer,
  options: ListOptions & { env?: Env } = {},
): Promise<ListedCatalog> {
  if (!/^https?:/i.test(server.url) || !URL.canParse(server.url)) {
    throw new CensusError('tools_not_listed', 'its address is not an http or https URL');
  }
  const { url, headers } = splitCredentials(server.url);
  const connection = await connectDirect(options.env ?? {}, url.origin);
  try {
    return await listOverHttp(
      server.login ? withLogin(connection.fetch, server.login) : connection.fetch,
      url,
      {
        ...options,
        whole: true,
        headers: { ...headers, ...server.headers },
      },
    );
  } finally {
    await connection.close();
  }
}

/** Starts a server, lists its tools, and ends it with all that it started. */
export function listStdioTools(server: StdioServer, options: ListOptions = {}): Promise<ListedCatalog> {
  let last: ProcessTransport | undefined;
  const transport = () => {
    last = new ProcessTransport(server);
    return last;
  };
  // The older protocol goes first. Older servers may meet the newer one with silence, which cannot be told from
  // a slow first install; a newer server refuses `initialize` at once.
  const attempts: Attempt[] = [
    { transport, protocol: 'legacy' },
    { transport, protocol: 'auto', after: (error) => !last?.failure && Number(objectOf(error).code) < 0 },
  ];
  return withDeadline(options.timeoutMs ?? LIST_TIMEOUT_MS, options.signal, (signal) =>
    readCatalog(attempts, signal, true).catch((error) => {
      throw listingFailed(last?.failure ?? error, { stderr: last?.stderr });
    }),
  );
}
