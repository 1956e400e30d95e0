import { CensusError } from '@census/core';
import { type Dispatcher, fetch, type RequestInit, type Response } from 'undici';
import { USER_AGENT } from '../http/client.ts';
import { createDispatcher, proxiesOf } from '../http/dispatcher.ts';
import type { Env } from '../settings.ts';
import { checkedAddresses, checkUrl, type Guard, guardedLookup, hostOf, refused } from './guard.ts';

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

export interface Connection {
  fetch: Fetch;
  close(): Promise<void>;
}

const MAX_REDIRECTS = 5;

/** A fetch that reaches only what the guard allows, at the first address and after each redirect. */
export async function connectGuarded(env: Env, guard: Guard): Promise<Connection> {
  const dispatcher = await createDispatcher({ env, lookup: guardedLookup(guard) });
  const proxied = Boolean(proxiesOf(env).httpsProxy);
  async function check(url: URL): Promise<void> {
    checkUrl(url, guard);
    // A proxy makes the connection itself, so the name can only be checked beforehand.
    if (proxied) await checkedAddresses(hostOf(url), guard);
  }
  return {
    fetch: (url, init) => follow(dispatcher, new URL(url), init, check),
    close: () => dispatcher.destroy(),
  };
}

/** A fetch for an address that the user chose. Their headers are for that origin, so no redirect may leave it. */
export async function connectDirect(env: Env, origin: string): Promise<Connection> {
  const dispatcher = await createDispatcher({ env });
  async function check(url: URL): Promise<void> {
    if (url.origin !== origin) throw refused(`it redirects to another origin, ${url.host}`);
  }
  return {
    fetch: (url, init) => follow(dispatcher, new URL(url), init, check),
    close: () => dispatcher.destroy(),
  };
}

async function follow(
  dispatcher: Dispatcher,
  start: URL,
  init: RequestInit | undefined,
  check: (url: URL) => Promise<void>,
): Promise<Response> {
  const headers = { 'user-agent': USER_AGENT, ...Object.fromEntries(new Headers(init?.headers as Headers)) };
  let url = start;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    await check(url);
    // The method is kept for every status: an MCP request means nothing as a GET.
    const response = await fetch(url, { ...init, headers, dispatcher, redirect: 'manual' });
    const location = response.headers.get('location');
    if (![301, 302, 303, 307, 308].includes(response.status) || !location) return response;
    await response.body?.cancel();
    url = new URL(location, url);
  }
  throw new CensusError('too_many_redirects', `it redirects more than ${MAX_REDIRECTS} times`);
}
