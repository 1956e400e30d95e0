import { maskUrl } from '@census/core';

/** An address that is fit to store or show: no user name, password, query or fragment. */
export function addressOf(url: string): string {
  if (!URL.canParse(url)) return 'an invalid address';
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

/** The same for a registry that someone configured: some hosts put a token in the path. */
export function shownBase(url: string): string {
  return URL.canParse(url) ? maskUrl(addressOf(url)).replace(/\/$/, '') : addressOf(url);
}

/** Moves `user:password@` from an address to a header, since fetch refuses it in the address. */
export function splitCredentials(text: string): { url: URL; headers: Record<string, string> } {
  const url = new URL(text);
  if (!url.username && !url.password) return { url, headers: {} };
  const pair = `${decode(url.username)}:${decode(url.password)}`;
  url.username = '';
  url.password = '';
  return { url, headers: { authorization: `Basic ${Buffer.from(pair).toString('base64')}` } };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
