import {
  fleetPageSchema,
  fleetQuerySchema,
  fleetSummarySchema,
  inventoryReceiptSchema,
  inventoryReportSchema,
  validate,
} from '@census/contract/schemas';
import { formatFleetCsv } from '@census/core/fleet';
import type { FleetReader } from '@census/engine/fleet';
import { requireRole } from '@census/meter';
import { type AppContext, type Area, createRoutes } from '../http/area.ts';
import { readJson } from '../http/body.ts';
import { keyedCallerOf, limitedCallerOf } from '../http/caller.ts';
import { jsonContent, jsonSchemasOf, parametersOf, readOperation, refusals } from '../http/openapi.ts';
import type { Services } from '../services.ts';

/** Costs one token of the key's bucket for reads. */
export async function fleetReaderOf(c: AppContext): Promise<FleetReader> {
  const reader = c.var.services.fleet.readerFor((await keyedCallerOf(c)).key);
  await limitedCallerOf(c);
  c.header('cache-control', 'no-store');
  return reader;
}

export function inventoryArea({ fleet, settings }: Services): Area {
  const routes = createRoutes()
    .post('/v1/inventory', async (c) => {
      const { key } = await keyedCallerOf(c);
      // Before the body, which may be large.
      requireRole(key, 'member');
      await limitedCallerOf(c, settings.buckets.report);
      return c.json(await fleet.report(key, await readJson(c, settings.maxReportBytes)));
    })
    .get('/v1/inventory', async (c) => {
      const reader = await fleetReaderOf(c);
      // A misspelt filter would list the whole fleet as affected.
      const { format, ...query } = validate(fleetQuerySchema.strict(), c.req.query(), 'invalid_query');
      if (format !== 'csv') return c.json(await reader.page(query));
      // Excel reads a file as UTF-8 only if it starts with this mark.
      return c.body(`\ufeff${formatFleetCsv((await reader.all(query)).uses)}`, 200, {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': 'attachment; filename="census-fleet.csv"',
      });
    })
    .get('/v1/inventory/summary', async (c) => c.json(await (await fleetReaderOf(c)).summary()));

  return { routes, statuses: { invalid_report: 400 }, paths: PATHS, schemas: SCHEMAS };
}

const SCHEMAS = jsonSchemasOf({
  FleetPage: fleetPageSchema,
  FleetSummary: fleetSummarySchema,
  InventoryReceipt: inventoryReceiptSchema,
  InventoryReport: inventoryReportSchema,
});

const security = [{ apiKey: [] }];

const PATHS = {
  '/v1/inventory': {
    post: {
      summary: 'Report what a machine runs',
      description:
        "Costs nothing, and needs a member's key. Each project replaces the machine's last report of it.",
      security,
      requestBody: {
        required: true,
        ...jsonContent('What `census inventory --send --dry-run` prints', 'InventoryReport'),
      },
      responses: {
        200: jsonContent('The report was kept', 'InventoryReceipt'),
        ...refusals(400, 403, 408, 413),
      },
    },
    get: {
      ...readOperation(
        'Who runs a package, a server or a host',
        'FleetPage',
        parametersOf(fleetQuerySchema),
        403,
      ),
      description: "Needs a reader's key.",
      security,
    },
  },
  '/v1/inventory/summary': {
    get: {
      ...readOperation("The fleet's servers, machines and alerts", 'FleetSummary', [], 403),
      description: "Needs a reader's key.",
      security,
    },
  },
};
