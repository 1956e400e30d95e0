import type { Row } from '@census/core';

export interface Address {
  scheme: string;
  /** Lower case, in punycode, without a final dot. */
  host: string;
  port: string;
  path: string;
}

/** Null for text that is no URL, as when a variable stands for the whole of it. */
export function parseAddress(url: string | null): Address | null {
  // Only the port must be a number for a URL to parse, so a variable there need not hide the host.
  const text = url?.replace(/^([a-z]+:\/\/[^/?#:@]+):[${%][^/?#@]*(?=[/?#]|$)/i, '$1');
  if (!text || !URL.canParse(text)) return null;
  const { protocol, hostname, port, pathname } = new URL(text);
  return { scheme: protocol.slice(0, -1), host: hostname.replace(/\.$/, ''), port, path: pathname };
}

function isWithin(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

/** A registry namespace is a reversed domain that its publisher proved to own; vendor hosts are known besides. */
export function isPublishersHost(row: Row, host: string, vendorHosts: readonly string[]): boolean {
  if (row.origin === 'starter' || vendorHosts.includes(host)) return true;
  const namespace = row.name.split('/')[0] ?? '';
  return isWithin(host, namespace.toLowerCase().split('.').reverse().join('.'));
}
