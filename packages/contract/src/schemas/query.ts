import * as z from 'zod';
import { auditReportSchema, decisionSchema, reasonSchema } from './audit.ts';

const ok = z.literal(true);
const time = z.iso.datetime();
const textOrNull = z.string().nullable();
const synced = z
  .boolean()
  .describe('Whether this Census holds a whole registry. If not, finding nothing says little.');

const server = z.object({
  name: z.string(),
  publisher: z
    .object({ kind: z.enum(['github', 'domain']), name: z.string(), verified: z.boolean() })
    .nullish()
    .describe('Whose namespace the name is in. `verified` means that the official MCP registry checked it.'),
  origin: z.enum(['registry', 'package', 'starter']),
  status: z.enum(['active', 'deprecated', 'deleted']),
  title: textOrNull,
  description: textOrNull,
  version: textOrNull,
  urls: z.array(z.string()),
  packages: z.array(z.object({ kind: z.string(), name: z.string(), version: textOrNull })),
});

const fact = z.object({
  subject: z.string(),
  kind: z.string(),
  key: z.string(),
  summary: z.string(),
  value: z.looseObject({}),
  release: z
    .looseObject({ version: z.string() })
    .optional()
    .describe('Of a package: the version that was asked for, else the latest.'),
  source: z.string(),
  address: textOrNull,
  seen_at: time,
  expires_at: time,
  fresh: z.boolean(),
});

export const lookupResultSchema = z.object({
  ok,
  query: z.string(),
  servers: z.array(
    server.extend({
      status_message: textOrNull,
      website_url: textOrNull,
      repository_url: textOrNull,
      address: textOrNull,
      updated_at: time.nullable(),
      seen_at: time.nullable(),
      facts: z.array(fact),
    }),
  ),
  facts: z.array(fact).describe('What is known of a package that no known server lists.'),
  synced,
  by_host: z
    .literal(true)
    .optional()
    .describe('The servers only share the host of the URL that was asked for.'),
});

export const searchResultSchema = z.object({ ok, query: z.string(), servers: z.array(server), synced });

export const historyResultSchema = z.object({
  ok,
  query: z.string(),
  name: textOrNull,
  candidates: z.array(z.string()),
  events: z.array(
    z.object({
      subject: z.string(),
      kind: z.string(),
      from: z.unknown(),
      to: z.unknown(),
      source: z.string(),
      at: time,
      summary: z.string(),
      drift: z.object({ verdict: z.string(), action: z.string() }).optional(),
      poisoned: z.array(z.object({ tool: z.string(), ruleId: z.string() })).optional(),
    }),
  ),
  more: z.boolean(),
});

export const stampSchema = auditReportSchema
  .pick({
    ok: true,
    policy: true,
    as_of: true,
    valid_until: true,
    valid_until_epoch: true,
    source_gaps: true,
  })
  .extend({
    server_name: z.string(),
    decision: decisionSchema.describe('The worst over all the packages and URLs that it lists.'),
    reasons: z.array(reasonSchema),
    tools_digest: textOrNull,
    lookup_url: textOrNull,
    launches: auditReportSchema.shape.entries,
  });
