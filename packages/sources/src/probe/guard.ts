import { lookup as systemLookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import { CensusError } from '@census/core';
import ipaddr from 'ipaddr.js';

/** The addresses of a host name. */
export type ResolveHost = (host: string) => Promise<string[]>;

export const resolveWithSystem: ResolveHost = async (host) =>
  (await systemLookup(host, { all: true })).map(({ address }) => address);

export interface Guard {
  allowLoopback: boolean;
  resolveHost: ResolveHost;
}

export function refused(reason: string): CensusError {
  return new CensusError('probe_refused', reason);
}

export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}

export function isLoopback(host: string): boolean {
  return host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');
}

/** Throws unless a URL may be probed, as far as its text shows. */
export function checkUrl(url: URL, guard: Guard): void {
  const host = hostOf(url);
  const plainAllowed = url.protocol === 'http:' && guard.allowLoopback && isLoopback(host);
  if (url.protocol !== 'https:' && !plainAllowed) throw refused('only https addresses are probed');
  if (url.username || url.password) throw refused('the address holds credentials');
  if (ipaddr.isValid(host)) checkAddress(host, guard);
}

/** The addresses of a host, if every one of them may be probed. */
export async function checkedAddresses(host: string, guard: Guard): Promise<string[]> {
  const addresses = ipaddr.isValid(host) ? [host] : await guard.resolveHost(host);
  if (addresses.length === 0) throw Object.assign(new Error(`No address for ${host}`), { code: 'ENOTFOUND' });
  for (const address of addresses) checkAddress(address, guard);
  return addresses;
}

/** Gives the socket only addresses that were just checked, so a name cannot change between check and use. */
export function guardedLookup(guard: Guard): LookupFunction {
  return (host, options, callback) => {
    checkedAddresses(host, guard).then(
      (addresses) => {
        const found = addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
        if (options.all) callback(null, found);
        else callback(null, found[0]?.address ?? '', found[0]?.family);
      },
      (error) => callback(error, ''),
    );
  };
}

function checkAddress(address: string, guard: Guard): void {
  if (isPublic(address) || (guard.allowLoopback && isLoopback(address))) return;
  throw refused('its address is not public');
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}
