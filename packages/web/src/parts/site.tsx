import { createContext, type PropsWithChildren, useContext } from 'hono/jsx';
import type { Deployment } from '../host.ts';

/** What every part of a page may know of its request. */
interface Site extends Deployment {
  /** The path under which a proxy serves us, or the empty string. */
  base: string;
  path: string;
  now: number;
  hasKey: boolean;
}

export const baseOf = ({ publicUrl }: Deployment) => new URL(publicUrl).pathname.replace(/\/$/, '');

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error('A view was rendered outside respond().');
  return site;
}

export function pathWith(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query)}`;
}

export const serverPath = (name: string, version?: string | null) =>
  pathWith('/lookup', { q: version ? `${name}@${version}` : name });

/** A link to one of our own paths. An address that a publisher wrote is never a link. */
export function Link({
  to,
  current,
  children,
  ...rest
}: PropsWithChildren<{
  to: string;
  class?: string;
  current?: boolean;
  download?: string;
  target?: '_blank';
}>) {
  return (
    <a href={useSite().base + to} aria-current={current ? 'page' : undefined} {...rest}>
      {children}
    </a>
  );
}
