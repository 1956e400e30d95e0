import type { Account, AuditList, DeliveredPolicy, Ledger, NewKey, Pricing, StoredAudit } from '@census/core';
import * as z from 'zod';
import { decisionSchema, policyRefSchema, summarySchema } from './audit.ts';

const ok = z.literal(true);
const time = z.iso.datetime();

export const accountSchema = z.object({
  ok,
  key_id: z.string(),
  label: z.string(),
  credits: z.int().nullable().describe('Null for an unlimited key.'),
  created_at: time,
  role: z.enum(['visitor', 'member', 'reader']).optional(),
  expires_at: time.nullable().optional(),
  policy_id: z.string().nullable().optional().describe('The policy that the key is bound to.'),
}) satisfies z.ZodType<Account>;

export const newKeySchema = accountSchema.extend({
  key: z.string().describe('Shown only this once.'),
}) satisfies z.ZodType<NewKey>;

export const ledgerSchema = z.object({
  ok,
  entries: z.array(
    z.object({
      id: z.int(),
      kind: z.enum(['grant', 'top_up', 'charge']),
      amount: z.int(),
      subject: z.string().nullable(),
      at: time,
    }),
  ),
  next: z.int().nullable(),
}) satisfies z.ZodType<Ledger>;

const auditHeader = z.object({
  correlation_id: z.string(),
  as_of: time,
  config_digest: z.string(),
  policy: policyRefSchema,
  summary: summarySchema,
  exit_code: z.int(),
});

export const auditListSchema = z.object({
  ok,
  audits: z.array(auditHeader),
  next: z.string().nullable(),
}) satisfies z.ZodType<AuditList>;

export const storedAuditSchema = auditHeader.extend({
  ok,
  entries: z.array(
    z.object({
      kind: z.literal('preflight_evaluation'),
      audit_id: z.string(),
      correlation_id: z.string(),
      alias: z.string(),
      server_name: z.string().nullable(),
      version: z.string().nullable(),
      decision: decisionSchema,
      reasons: z.array(z.string()),
      facts_digest: z.string(),
      decision_input_digest: z.string(),
    }),
  ),
}) satisfies z.ZodType<StoredAudit>;

export const pricingSchema = z.object({
  ok,
  metered: z.boolean().describe('False where no meter or rate limit applies.'),
  key_required: z.boolean(),
  credits_per_audit: z.int(),
  free_key: z.object({ credits: z.int(), per_address_per_day: z.int() }).nullable(),
  limits: z.object({
    body_bytes: z.int(),
    entries: z.int(),
    keyless_entries: z.int(),
    keyless_configs_per_day: z.int(),
    burst_per_minute: z.int(),
    keyed_audits_per_minute: z.int(),
    reads_per_minute: z.int(),
    api_requests_per_minute: z.int(),
  }),
}) satisfies z.ZodType<Pricing>;

export const deliveredPolicySchema = policyRefSchema.extend({
  ok,
  base: z.string().describe('The built-in policy under the layers.'),
  layers: z
    .array(
      z.object({
        id: z.string(),
        text: z.string().describe('As in census.toml.'),
        tightens_only: z.boolean(),
      }),
    )
    .describe('Highest first.'),
  denied_launches: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe('For each `name:` pattern that denies, patterns for the packages and URLs of those names.'),
}) satisfies z.ZodType<DeliveredPolicy>;
