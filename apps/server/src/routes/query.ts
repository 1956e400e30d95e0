import {
  deliveredPolicySchema,
  historyQuerySchema,
  historyResultSchema,
  lookupQuerySchema,
  lookupResultSchema,
  policyListSchema,
  policyQuerySchema,
  searchQuerySchema,
  searchResultSchema,
  stampQuerySchema,
  stampSchema,
  validate,
} from '@census/contract/schemas';
import { requireStamp } from '@census/engine/metered';
import { createDeniedLaunches } from '@census/engine/policies';
import { queryTools } from '@census/mcp-tools';
import type { Caller } from '@census/meter';
import type * as z from 'zod';
import { type AppContext, type Area, createRoutes } from '../http/area.ts';
import { keyedCallerOf, limitedCallerOf } from '../http/caller.ts';
import { jsonSchemasOf, parametersOf, readOperation } from '../http/openapi.ts';
import type { Services } from '../services.ts';

/** A free read that takes a token from the caller's bucket. */
function read<Schema extends z.ZodObject>(
  schema: Schema,
  answer: (query: z.output<Schema>, caller: Caller) => Promise<object>,
) {
  return async (c: AppContext) => {
    const caller = await limitedCallerOf(c);
    return c.json({ ok: true, ...(await answer(validate(schema, c.req.query()), caller)) });
  };
}

export function queryArea({ auditor, queries, policies, settings, store }: Services): Area {
  const deniedLaunches = createDeniedLaunches(store);
  const stampFor =
    ({ key }: Caller) =>
    async (name: string, policyId?: string | null) =>
      requireStamp(await auditor.stamp({ name, policy: policies.get(policyId, key) }));

  const routes = createRoutes()
    .get(
      '/v1/lookup',
      read(lookupQuerySchema, ({ q }) => queries.lookup(q)),
    )
    .get(
      '/v1/search',
      read(searchQuerySchema, ({ q, limit }) => queries.search(q, { limit })),
    )
    .get(
      '/v1/history',
      read(historyQuerySchema, ({ name, limit }) => queries.history(name, { limit })),
    )
    .get(
      '/v1/stamp',
      read(stampQuerySchema, ({ name, policy_id }, caller) => stampFor(caller)(name, policy_id)),
    )
    .get('/v1/policy', async (c) => {
      const { key } = await keyedCallerOf(c);
      await limitedCallerOf(c, settings.buckets.policy);
      const { policy_id } = validate(policyQuerySchema, c.req.query());
      const delivered = policies.deliver(policy_id, key);
      const applied = policies.get(policy_id, { policy: key.policy ?? policies.get().id });
      return c.json({ ...delivered, denied_launches: await deniedLaunches(applied) }, 200, {
        'cache-control': 'no-store',
      });
    })
    .get('/v1/policies', async (c) => {
      await limitedCallerOf(c);
      return c.json(policies.list());
    });

  const tools = (caller: Caller) => queryTools({ queries, stamp: stampFor(caller) });
  return { routes, tools, paths: PATHS, schemas: SCHEMAS };
}

const SCHEMAS = jsonSchemasOf({
  DeliveredPolicy: deliveredPolicySchema,
  HistoryResult: historyResultSchema,
  LookupResult: lookupResultSchema,
  PolicyList: policyListSchema,
  SearchResult: searchResultSchema,
  Stamp: stampSchema,
});

const PATHS = {
  '/v1/lookup': {
    get: readOperation(
      'What is known of a name, URL or package',
      'LookupResult',
      parametersOf(lookupQuerySchema),
    ),
  },
  '/v1/search': { get: readOperation('Servers by words', 'SearchResult', parametersOf(searchQuerySchema)) },
  '/v1/history': {
    get: readOperation('What has changed about a server', 'HistoryResult', parametersOf(historyQuerySchema)),
  },
  '/v1/stamp': {
    get: readOperation('The decision for one exact name', 'Stamp', parametersOf(stampQuerySchema), 404),
  },
  '/v1/policy': {
    get: {
      ...readOperation(
        "The text of the key's policy",
        'DeliveredPolicy',
        parametersOf(policyQuerySchema),
        403,
      ),
      security: [{ apiKey: [] }],
    },
  },
  '/v1/policies': { get: readOperation('The policies on offer', 'PolicyList') },
};
