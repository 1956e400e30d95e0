import { CensusError } from '@census/core';
import type { Hono } from 'hono';
import { type AppContext, type AppEnv, type Area, createRoutes } from './http/area.ts';
import { keyedCallerOf } from './http/caller.ts';
import { answerError } from './http/failure.ts';
import { observe } from './http/observe.ts';
import { accountArea } from './routes/account.ts';
import { auditArea } from './routes/audit.ts';
import { driftArea } from './routes/drift.ts';
import { inventoryArea } from './routes/inventory.ts';
import { mcpArea } from './routes/mcp.ts';
import { openApiArea } from './routes/openapi.ts';
import { operationsArea } from './routes/operations.ts';
import { pagesArea } from './routes/pages.ts';
import { queryArea } from './routes/query.ts';
import { scanArea } from './routes/scan.ts';
import { snapshotArea } from './routes/snapshot.ts';
import type { Services } from './services.ts';

export async function createApp(services: Services) {
  const drift = await driftArea(services);
  const areas: Area[] = [
    auditArea(services),
    queryArea(services),
    snapshotArea(services),
    await scanArea(services),
    drift,
    accountArea(services),
    inventoryArea(services),
    operationsArea(services),
  ];
  areas.push(mcpArea(services, areas));
  const openApi = openApiArea(services, areas);
  const pages = pagesArea(services, openApi.document, drift.form);
  areas.push(openApi, pages);

  const app = createRoutes().use(observe(services));
  for (const area of areas) {
    if (services.settings.requireKey) closeToStrangers(app, area);
    area.routes.onError((error, c) => answerError(c, error, area));
    app.route('/', area.routes);
  }
  app.notFound((c) => answerMiss(c, areas, pages)).onError((error, c) => answerError(c, error));

  return {
    fetch: app.fetch,
    close: () => Promise.all(areas.map((area) => area.close?.())),
  };
}

/** Done here and not by each route, so that a new route cannot be left open by mistake. */
function closeToStrangers(app: Hono<AppEnv>, area: Area): void {
  for (const { method, path } of area.routes.routes) {
    const isMiddleware = method === 'ALL' && path.endsWith('*');
    if (isMiddleware || area.open?.includes(path)) continue;
    app.on(method, path, async (c, next) => {
      // A browser sends no key with its preflight.
      if (c.req.method === 'OPTIONS') return next();
      return keyedCallerOf(c).then(next, (error) => answerError(c, error, area));
    });
  }
}

/** 405 in the shape of the area that has this path, else 404: a page for a browser, JSON for a program. */
function answerMiss(c: AppContext, areas: Area[], pages: Area): Response | Promise<Response> {
  for (const area of areas) {
    const here = area.routes.routes.filter(({ method, path }) => path === c.req.path && method !== 'ALL');
    if (here.length === 0) continue;
    const allowed = [...new Set(here.map(({ method }) => method))].join(', ');
    c.header('allow', allowed);
    return answerError(c, new CensusError('method_not_allowed', `This route takes ${allowed}.`), area);
  }
  const owner = areas.find(({ prefix }) => prefix !== undefined && c.req.path.startsWith(prefix));
  if (!owner && c.req.header('accept')?.startsWith('text/html'))
    return answerError(c, new CensusError('not_found', 'There is no page at this address.'), pages);
  return answerError(
    c,
    new CensusError('not_found', 'There is no such route. /openapi.json lists them.'),
    owner,
  );
}
