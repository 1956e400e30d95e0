import { type Context, type Env, Hono } from 'hono';
import { answerFailure } from './failures.tsx';
import type { Failure, Host } from './host.ts';
import { createRespond } from './respond.tsx';
import { accountRoutes } from './routes/account.tsx';
import { assetRoutes } from './routes/assets.ts';
import { censusRoutes } from './routes/census.tsx';
import { checkRoutes } from './routes/checks.tsx';
import { fleetRoutes } from './routes/fleet.tsx';
import { infoRoutes } from './routes/info.tsx';

/** These show nothing of the Census, or are the way in. */
const OPEN = ['/', '/pricing', '/docs', '/robots.txt', '/assets/:file', '/account', '/account/sign-out'];

/** The pages as routes to mount, the paths among them that need no key, and the page for an error. */
export function createPages<E extends Env>(serverHost: Host<E>) {
  // The pages only hand a context back to the host that made it.
  const host = serverHost as unknown as Host;
  const respond = createRespond(host);
  const routes = new Hono<E>();
  for (const routesOf of [checkRoutes, censusRoutes, accountRoutes, fleetRoutes, infoRoutes, assetRoutes]) {
    routes.route('/', routesOf(host, respond));
  }
  return {
    routes,
    open: OPEN,
    answerFailure: (c: Context, failure: Failure) => answerFailure(c, failure, host, respond),
  };
}
