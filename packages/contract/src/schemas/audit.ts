import type { PolicyList } from '@census/core';
import { AUDIT_SPEC, SOURCE_NAMES } from '@census/core';
import * as z from 'zod';

const time = z.iso.datetime();
const digest = z.string().regex(/^sha256:[0-9a-f]{64}$/);
const validity = {
  valid_until: time,
  valid_until_epoch: z.int().describe('The same instant in Unix seconds.'),
};

export const decisionSchema = z.enum(['PASS', 'REVIEW', 'BLOCK', 'UNKNOWN']);
export const policyRefSchema = z.object({ id: z.string(), digest });
export const summarySchema = z.object({
  entries: z.int(),
  pass: z.int(),
  review: z.int(),
  block: z.int(),
  unknown: z.int(),
});

export const reasonSchema = z.object({
  code: z.string(),
  result: z.enum(['block', 'review', 'unknown', 'context']),
  message: z.string(),
  evidence: z.object({ source: z.string(), address: z.string().nullable(), seen_at: time }).optional(),
  advice: z.string().optional(),
  advisory_id: z.string().optional(),
  waiver: z
    .object({
      reason: z.string(),
      expires: z.string(),
      approved_by: z.string().optional(),
      ticket: z.string().optional(),
    })
    .optional(),
  via: z
    .array(z.string())
    .optional()
    .describe('For a dependency: each name@version from the server down to it.'),
});

const launch = z.object({
  kind: z.enum(['remote', 'npm', 'pypi', 'oci', 'nuget', 'git', 'local', 'other', 'none']),
  target: z.string().nullable(),
  version: z.string().nullable(),
  pin: z.enum(['exact', 'latest', 'tag', 'range', 'none']),
  runner: z.string().nullable(),
  modifiers: z.array(z.object({ kind: z.string(), detail: z.string() })),
  otherServer: z.string().optional(),
  selection: z
    .record(z.string(), z.string())
    .optional()
    .describe('Options that decide which versions are installed.'),
});

const startedLaunch = launch.extend({
  extras: z.array(launch).optional().describe('Other npm and PyPI packages that it installs or runs.'),
});

const resolvedEntry = z.object({
  alias: z.string(),
  input: z
    .object({ url: z.string(), command: z.string(), args: z.array(z.string()), type: z.string() })
    .partial()
    .describe('The fields that were read, secrets masked.'),
  launch: startedLaunch.extend({ bridge: startedLaunch.optional() }),
  server_name: z.string().nullable(),
  method: z
    .enum(['remote_url', 'remote_host', 'npm_package', 'pypi_package', 'oci_image', 'server_name'])
    .nullable(),
  candidates: z.array(z.string()),
  reasons: z.array(reasonSchema),
  lookup_url: z.string().nullable(),
  disabled: z.literal(true).optional(),
  builtin: z.literal(true).optional(),
  location: z.object({ line: z.int(), column: z.int() }).optional(),
});

const auditEntrySchema = resolvedEntry.extend({
  decision: decisionSchema,
  version: z.string().nullable(),
  dependencies: z
    .object({ count: z.int(), complete: z.boolean(), source: z.enum(['lock', 'installed', 'registry']) })
    .optional(),
  packages: z
    .array(
      z.looseObject({
        ecosystem: z.enum(['npm', 'pypi']),
        name: z.string(),
        version: z.string(),
        parent: z.int().nullable(),
      }),
    )
    .optional()
    .describe('With include_packages: every package that was judged.'),
  packages_complete: z
    .boolean()
    .optional()
    .describe('With include_packages: no package is missing from that list.'),
  allowed_by_policy: z.literal(true).optional(),
  facts_digest: digest,
  decision_input_digest: digest,
  ...validity,
  tools_digest: z.string().nullable(),
  tools_drift: z.boolean().nullable(),
  audit_id: z.string().nullable(),
});

const header = {
  ok: z.literal(true),
  spec: z.literal(AUDIT_SPEC),
  as_of: time,
  config_digest: digest,
  warnings: z
    .array(z.object({ code: z.string(), message: z.string() }))
    .describe('What in the config was not read as a server.'),
};

export const resolveReportSchema = z.object({
  ...header,
  summary: z.object({ entries: z.int(), resolved: z.int(), unresolved: z.int() }),
  entries: z.array(resolvedEntry),
});

export const auditReportSchema = z.object({
  ...header,
  policy: policyRefSchema,
  ...validity,
  decision_scope: z.literal('public_evidence_policy'),
  summary: summarySchema,
  exit_code: z.literal([0, 1, 2]),
  entries: z.array(auditEntrySchema),
  source_gaps: z.array(
    z.object({
      source: z.enum(SOURCE_NAMES),
      state: z.enum(['unreachable', 'off']),
      cause: z.string(),
      subjects: z.array(z.string()),
    }),
  ),
  text: z.string(),
  limitations: z.array(z.string()),
  meter: z.looseObject({ mode: z.enum(['keyless', 'credits', 'local']) }),
  correlation_id: z.string().optional().describe('Set for keyed callers.'),
  refreshed: z.boolean().optional().describe('Set if `refresh` was asked for. False: it was over its limit.'),
});

export const policyListSchema = z.object({
  ok: z.literal(true),
  default: z.string(),
  policies: z.array(policyRefSchema.extend({ results: z.record(z.string(), z.string()) })),
}) satisfies z.ZodType<PolicyList>;

export const errorSchema = z.looseObject({
  ok: z.literal(false),
  error: z.string().describe('A stable code.'),
  message: z.string(),
  reason: z.string().optional().describe('Which limit was met.'),
  retry_after_seconds: z.int().optional(),
  upgrade: z.object({ account_url: z.string(), pricing_url: z.string(), message: z.string() }).optional(),
});
