import type { LookupFunction } from 'node:net';
import { CensusError } from '@census/core';
import type { Dispatcher } from 'undici';
import type { Env } from '../settings.ts';

export interface Route {
  /** Read for the proxy variables. */
  env: Env;
  /** Certificate authorities that replace Node's own. */
  ca?: string | string[];
  lookup?: LookupFunction;
}

export function proxiesOf(env: Env): { httpProxy: string; httpsProxy: string; noProxy: string } {
  const httpProxy = proxyAddress(env.http_proxy || env.HTTP_PROXY, 'HTTP_PROXY');
  return {
    httpProxy,
    httpsProxy: proxyAddress(env.https_proxy || env.HTTPS_PROXY, 'HTTPS_PROXY') || httpProxy,
    noProxy: env.no_proxy || env.NO_PROXY || '',
  };
}

function proxyAddress(value: string | undefined, variable: string): string {
  if (!value) return '';
  const url = value.includes('://') ? value : `http://${value}`;
  if (/^(https?|socks5?):/i.test(url) && URL.canParse(url)) return url;
  throw new CensusError(
    'invalid_setting',
    `${variable} is not the address of an http, https or socks5 proxy`,
  );
}

/** undici takes longer to load than a whole offline audit, so it is imported only when a request is made. */
export async function createDispatcher({ env, ca, lookup }: Route): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent } = await import('./undici.ts');
  const proxies = proxiesOf(env);
  const options = { connect: { ...(ca && { ca }), ...(lookup && { lookup }) } };
  if (!proxies.httpsProxy) return new Agent(options);
  // Many proxies allow CONNECT only to port 443, so plain HTTP is forwarded instead.
  return new EnvHttpProxyAgent({ ...options, ...proxies, proxyTunnel: false });
}
