import type { FleetSummary, InventoryReceipt, InventoryReport } from '@census/core/fleet';
import * as z from 'zod';
import { decisionSchema, reasonSchema } from './audit.ts';

const ok = z.literal(true);
const time = z.iso.datetime();
const line = (most: number) =>
  z
    .string()
    .max(most)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must be one line without control characters');
const name = line(200).regex(/\S/, 'must not be empty');
const word = (most: number) =>
  z
    .string()
    .max(most)
    .regex(/^[^\s\p{Cc}\p{Cs}-][^\s\p{Cc}\p{Cs}]*$/u, 'must be one word that does not start with "-"');

const reportedPackage = z.object({
  ecosystem: z.enum(['npm', 'pypi']),
  name: word(256),
  version: word(256),
  parent: z.int().min(0).nullable().describe('The index of the package that brought it in.'),
  private: z.literal(true).optional(),
});

const server = z.object({
  alias: z.string().max(200),
  clients: z.array(name).max(50),
  kind: z.enum(['remote', 'npm', 'pypi', 'oci', 'nuget', 'git', 'local', 'other', 'none']),
  target: word(2048).nullable().describe('The package, image or URL.'),
  version: word(256).nullable(),
  private: z.boolean(),
  pinned: z.boolean(),
  locked: z.boolean(),
  guarded: z.boolean(),
  decision: decisionSchema,
  complete: z.boolean().describe('False if it may install packages that are not listed.'),
});

const packages = z
  .array(reportedPackage)
  .max(10_000)
  .refine(
    (all) => all.every(({ parent }, index) => parent === null || parent < index),
    'a parent must stand before its children',
  );

export const inventoryReportSchema = z.object({
  machine: name.describe('The name of a machine or a repository.'),
  projects: z
    .array(
      z.object({
        id: name.describe('Tells two projects of one name apart.'),
        name,
        partial: z.boolean().optional().describe('Servers from earlier reports are kept.'),
        servers: z.array(server.extend({ packages })).max(500),
      }),
    )
    .min(1)
    .max(20)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'each needs an id of its own'),
}) satisfies z.ZodType<InventoryReport>;

export const inventoryReceiptSchema = z.object({
  ok,
  machine: z.string(),
  servers: z.int(),
  as_of: time,
}) satisfies z.ZodType<InventoryReceipt>;

const filter = (what: string) => line(2100).min(1).optional().describe(what);

export const fleetQuerySchema = z.object({
  package: filter('`npm:<name>[@range]` or `pypi:<name>[@range]`. Dependencies count.'),
  server: filter('`npm:<name>`, a URL, or a name in the MCP registry.'),
  host: filter('The host of a hosted server.'),
  decision: z
    .string()
    .toUpperCase()
    .pipe(decisionSchema)
    .optional()
    .describe('PASS, REVIEW, BLOCK or UNKNOWN.'),
  machine: filter('The name of a machine or a repository.'),
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  after: z
    .string()
    .regex(/^[\da-f]{48}\.[\da-f]{24}$/, 'must be the `next` of a page')
    .optional()
    .describe('The `next` of the page before.'),
  format: z.enum(['json', 'csv']).optional().describe('CSV holds every page.'),
});

export const fleetPageSchema = z.object({
  ok,
  uses: z.array(
    server.extend({
      machine: z.string(),
      project: z.string(),
      server: z.string(),
      server_name: z.string().nullable(),
      reasons: z.array(reasonSchema),
      package_count: z.int(),
      matches: z.array(
        z.object({
          package: z.string(),
          version: z.string().nullable(),
          via: z.array(z.string()),
          private: z.boolean(),
        }),
      ),
      key_id: z.string(),
      policy_id: z.string(),
      first_seen: time,
      last_seen: time,
    }),
  ),
  incomplete_servers: z
    .array(z.string())
    .describe('Servers that may have the package too, since not all their packages are known.'),
  next: z.string().nullable(),
});

export const fleetSummarySchema = z.object({
  ok,
  machine_count: z.int(),
  judged_at: time.nullable(),
  servers: z.array(
    z.object({
      server: z.string(),
      decision: decisionSchema,
      machines: z.int(),
      uses: z.int(),
      locked: z.int(),
      guarded: z.int(),
    }),
  ),
  machines: z.array(z.object({ machine: z.string(), key_id: z.string(), first_seen: time, last_seen: time })),
  alerts: z.array(
    z.object({
      id: z.string(),
      type: z.enum(['fleet.block', 'fleet.review', 'fleet.tools_changed']),
      at: time,
      message: z.string(),
      machine_count: z.int(),
      url: z.string(),
      delivery: z.enum(['delivered', 'waiting', 'off']),
    }),
  ),
}) satisfies z.ZodType<FleetSummary>;
