import { CensusError, isCensusError } from '@census/core';
import { type FetchLike, OAuthError } from '@modelcontextprotocol/client';
import { capped, MEGABYTE } from '../http/body.ts';
import { describeFailure } from '../http/failure.ts';
import { connectDirect, type Fetch } from '../probe/fetch.ts';
import type { Env } from '../settings.ts';

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const REQUEST_TIMEOUT_MS = 20_000;

const unsafe = (message: string) => new CensusError('unsafe_endpoint', message);

/**
 * An address that a server named, if it is fit to be contacted or opened in a browser.
 * Only a server on this machine may point at this machine.
 */
export function checkedEndpoint(address: string | URL, server: URL, role: string): URL {
  const url = URL.canParse(String(address)) ? new URL(address) : null;
  const isLocal = LOOPBACK.test(url?.hostname ?? '');
  if (
    !url ||
    !(url.protocol === 'https:' || (url.protocol === 'http:' && isLocal)) ||
    url.username ||
    url.password
  )
    throw unsafe(`${role} is neither a plain https address nor one on this machine`);
  if (isLocal && !LOOPBACK.test(server.hostname))
    throw unsafe(`${role} is on this machine, and the server is not`);
  return url;
}

/** Reaches only checked endpoints, and follows no redirect to another origin. Answers are read whole. */
export function endpointFetch(server: URL, env: Env, { headersOnly = false } = {}): FetchLike {
  return async (address, init) => {
    const url = checkedEndpoint(address, server, 'an address that it gave for signing in');
    const connection = await connectDirect(env, url.origin);
    try {
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
      const { body, status, headers } = await connection.fetch(url, {
        ...init,
        signal,
      } as Parameters<Fetch>[1]);
      const bytes = body && !headersOnly ? await new Response(capped(body, MEGABYTE)).arrayBuffer() : null;
      return new Response(bytes?.byteLength ? bytes : null, { status, headers: [...headers] });
    } finally {
      await connection.close();
    }
  };
}

/** In our own words, or as a bare OAuth error code: a server's description may repeat a token. */
export function causeOf(error: unknown): string {
  if (isCensusError(error)) return error.message;
  if (error instanceof OAuthError) return refusalOf(error.code);
  if (/Issuer/.test((error as Error)?.name ?? ''))
    return 'an answer names another issuer than the one that was asked';
  if ((error as Error)?.name === 'TimeoutError')
    return `there was no answer in ${REQUEST_TIMEOUT_MS / 1000} seconds`;
  const { cause, recognised } = describeFailure(error);
  return recognised ? cause : 'the answer was not that of an OAuth server';
}

export function refusalOf(code: string): string {
  return `the issuer refused${/^[a-z]+(?:_[a-z]+){0,4}$/.test(code) ? ` (${code})` : ''}`;
}
