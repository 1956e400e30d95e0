import type { Context } from 'hono';
import type { Child } from 'hono/jsx';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Host } from './host.ts';
import { baseOf, SiteContext } from './parts/site.tsx';

const TURNSTILE_ORIGIN = 'https://challenges.cloudflare.com';

interface RespondOptions {
  status?: number;
  /** A part of a page, for the browser to put in place. */
  fragment?: boolean;
  turnstile?: boolean;
  /** The browser may keep the page in memory, with what was typed into it, for its Back button. */
  keepable?: boolean;
}

export type Respond = (c: Context, view: Child, options?: RespondOptions) => Promise<Response>;

function contentPolicy(turnstile: boolean): string {
  return [
    "default-src 'none'",
    turnstile ? `script-src 'self' ${TURNSTILE_ORIGIN}; frame-src ${TURNSTILE_ORIGIN}` : "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function createRespond({ deployment, now, visit }: Host): Respond {
  const base = baseOf(deployment);
  return async (c, view, { status = 200, fragment = false, turnstile = false, keepable = false } = {}) => {
    const site = { ...deployment, base, path: c.req.path, now: now(), hasKey: visit(c).hasKey };
    const html = await (<SiteContext.Provider value={site}>{view}</SiteContext.Provider>).toString();
    return c.html(fragment ? `${html}` : `<!doctype html>${html}`, status as ContentfulStatusCode, {
      'content-security-policy': contentPolicy(turnstile),
      // Not `no-referrer`: under it a form's Origin is `null`, and our own forms would be refused.
      'referrer-policy': 'same-origin',
      'cross-origin-opener-policy': 'same-origin',
      'cache-control': keepable ? 'private, no-cache' : 'no-store',
    });
  };
}
