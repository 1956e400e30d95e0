import { type Fact, type Row, SOURCE_NAMES } from '@census/core';
import * as z from 'zod';
import type { HistoryEvent } from '../census/events.ts';
import type { Catalog } from '../store.ts';
import { SYNCED_AT } from './format.ts';

// These only check. What is stored is the record as it came, so fields that they do not name survive.

const text = z.string();
const texts = z.array(text);
const time = z.number().min(0).max(8.64e15);
const anyTime = z.number().min(-8.64e15).max(8.64e15);
const source = z.enum([...SOURCE_NAMES, 'starter', 'scan']);

const row = z.object({
  name: text.min(1),
  origin: z.enum(['registry', 'package', 'starter']),
  status: z.enum(['active', 'deprecated', 'deleted']),
  statusMessage: text.optional(),
  title: text.optional(),
  description: text.optional(),
  version: text.optional(),
  websiteUrl: text.optional(),
  repository: z.object({ url: text, id: text.optional(), subfolder: text.optional() }).optional(),
  remotes: z.array(z.object({ url: text, headerNames: texts.optional() })),
  packages: z.array(
    z.object({ kind: text, name: text, version: text.optional(), envNames: texts.optional() }),
  ),
  claimedName: text.optional(),
  address: text.nullable(),
  updatedAt: anyTime.optional(),
  seenAt: time,
}) satisfies z.ZodType<Row>;

const version = z.object({
  deprecated: text.optional(),
  yanked: text.optional(),
  installScripts: z.boolean().optional(),
  integrity: text.optional(),
  filesDigest: text.optional(),
  publishedAt: anyTime.optional(),
  engines: z.record(text, text).optional(),
  publisher: text.optional(),
  trust: z.enum(['provenance', 'trusted_publisher']).optional(),
});

const index = z.int().min(0);

const tree = z.object({
  packages: z.array(
    z.object({
      ecosystem: z.enum(['npm', 'pypi']),
      name: text,
      version: text,
      parent: index.nullable(),
      scriptsSince: anyTime.optional(),
    }),
  ),
  gaps: z.array(
    z.object({
      kind: z.enum(['unfetched', 'unresolvable', 'external', 'private']),
      parent: index,
      why: text,
      since: anyTime.optional(),
    }),
  ),
});

const packageInfo = z.object({
  status: z.enum(['published', 'not_published', 'withheld']),
  deprecated: text.optional(),
  description: text.optional(),
  firstPublishedAt: anyTime.optional(),
  repositoryUrl: text.optional(),
  maintainers: z.number().optional(),
  removed: texts.optional(),
  maintainerNames: texts.optional(),
  claimedName: text.optional(),
  tags: z.record(text, text),
  versions: z.record(text, version),
});

const advisory = z.object({
  id: text,
  summary: text,
  severity: z.enum(['malware', 'critical', 'high', 'moderate', 'low', 'unknown']),
  ranges: z.array(
    z.object({ introduced: text.optional(), fixed: text.optional(), lastAffected: text.optional() }),
  ),
  versions: texts,
});

const liveness = z.object({
  state: z.enum(['live', 'dead', 'unsure']),
  detail: text,
  needsAuth: z.boolean().optional(),
  failures: z.number(),
});

const tools = z.object({ digest: text, count: z.number() });

const factOf = <Kind extends string, Value extends z.ZodType>(kind: Kind, value: Value) =>
  z.object({
    subject: text,
    kind: z.literal(kind),
    key: text,
    value,
    source,
    address: text.nullable(),
    seenAt: time,
    expiresAt: time,
  });

const fact = z.discriminatedUnion('kind', [
  factOf('package', packageInfo),
  factOf(
    'advisory',
    advisory.extend({ aliases: texts, modified: text.optional(), withdrawn: z.boolean().optional() }),
  ),
  factOf('advisory_check', z.object({ ids: texts })),
  factOf('scan', z.object({ verdict: text, scanId: text })),
  factOf('tree', tree),
  factOf('liveness', liveness),
  factOf('tools', tools.extend({ poisoned: z.array(z.object({ tool: text, ruleId: text })).optional() })),
  factOf(
    'repository',
    z.object({
      state: z.enum(['active', 'archived', 'missing']),
      id: text.optional(),
      pushedAt: anyTime.optional(),
    }),
  ),
]) satisfies z.ZodType<Fact>;

const eventOf = <Kind extends string, Value extends z.ZodType>(kind: Kind, value: Value) =>
  z.object({ subject: text, kind: z.literal(kind), from: value.nullable(), to: value, source, at: time });

const event = z.discriminatedUnion('kind', [
  eventOf('status', text),
  eventOf('url', texts),
  eventOf('liveness', text),
  eventOf('advisory', advisory.extend({ withdrawn: z.boolean() })),
  eventOf('tools', tools),
]) satisfies z.ZodType<HistoryEvent>;

const catalog = z.object({ digest: text.max(200), tools: z.array(z.unknown()) }) satisfies z.ZodType<Catalog>;

const state = z.object({ key: z.literal(SYNCED_AT), value: text.regex(/^\d{1,15}$/) });

export const SCHEMAS = { row, fact, event, catalog, state };

/** Stops compiling when the store can hold something that its schema would refuse. */
type Accepted<Schema extends z.ZodType, Held extends z.infer<Schema>> = Held;

export type SnapshotRecord =
  | ['row', Accepted<typeof row, Row>]
  | ['fact', Accepted<typeof fact, Fact>]
  | ['event', Accepted<typeof event, HistoryEvent>]
  | ['catalog', Catalog]
  | ['state', z.infer<typeof state>];
