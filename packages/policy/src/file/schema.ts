import { REASONS, type ReasonCode, type ReasonResult } from '@census/core';
import * as z from 'zod/mini';
import { BUILTIN_POLICY_IDS } from '../policy.ts';
import { hostSchema, patternSchema, scopeSchema } from './pattern-syntax.ts';

const CODES = Object.keys(REASONS) as ReasonCode[];

/** What was not checked, or not identified, never counts as a pass; malware always blocks. */
function resultsFor(code: ReasonCode): ReasonResult[] {
  if (code === 'known_malicious') return ['block'];
  if (code === 'minimum_evidence_missing') return ['review', 'block'];
  return [REASONS[code].result === 'unknown' ? 'unknown' : 'context', 'review', 'block'];
}

const SETTABLE = CODES.filter((code) => !code.startsWith('policy_'));
const WAIVABLE = SETTABLE.filter(
  (code) => code === 'known_malicious' || resultsFor(code).includes('context'),
);

const described = <T extends z.ZodMiniType>(schema: T, description: string) =>
  schema.check(z.describe(description));
const setting = <T extends z.ZodMiniType>(schema: T, description: string) =>
  described(z.optional(schema), description);

function whyNotWaivable({ input }: { input?: unknown }): string | undefined {
  if (input === undefined) return undefined;
  if (!CODES.some((code) => code === input)) return 'must be a reason code. `census explain` lists them';
  return input === 'minimum_evidence_missing' || input === 'policy_denied'
    ? `cannot be ${input}, which is never waived`
    : `cannot be ${input}. To accept a server that Census does not know, add a pattern to allow`;
}

const waiver = z.strictObject({
  match: described(patternSchema, 'The servers that it covers.'),
  code: described(z.enum(WAIVABLE, { error: whyNotWaivable }), 'The reason that it lowers to context.'),
  advisory: setting(
    z.string().check(z.regex(/^[A-Za-z]+-[\w:.-]+$|^\d+$/, 'must be an id such as "CVE-2025-6514"')),
    'Covers only this advisory, by any of its ids.',
  ),
  reason: described(
    z.string().check(z.regex(/\S/, 'must say why the risk is accepted')),
    'Why the risk is accepted.',
  ),
  expires: described(
    z.iso.date({
      error: ({ input }) => (input === undefined ? undefined : 'must be a day, as in 2030-01-31'),
    }),
    'The last day on which it holds, in UTC.',
  ),
  approved_by: setting(z.string(), 'Who accepted the risk.'),
  ticket: setting(z.string(), 'Where the decision is recorded.'),
});

const results = z.strictObject(
  Object.fromEntries(
    SETTABLE.map((code) => [code, setting(z.enum(resultsFor(code)), REASONS[code].meaning)]),
  ),
);

export const policyFileSchema = z.strictObject({
  extends: setting(z.enum(BUILTIN_POLICY_IDS), 'The built-in policy to start from.'),
  allow: setting(z.array(patternSchema), 'Servers whose UNKNOWN does not fail a strict audit.'),
  allow_only: setting(z.boolean(), 'Block every server that this file does not allow or declare private.'),
  deny: setting(z.array(patternSchema), 'Servers to block, whatever allows them.'),
  private_scopes: setting(
    z.array(scopeSchema),
    'Packages that are allowed and never named to a public source.',
  ),
  internal_hosts: setting(z.array(hostSchema), 'Hosts that are allowed and never named to a public source.'),
  permit_waivers: setting(z.boolean(), 'Whether lower layers may waive, allow and declare private.'),
  send_inventory: setting(
    z.boolean(),
    "In a system policy: hooks report what this machine runs to the team's server.",
  ),
  minimum_release_age: setting(
    z.union(
      [
        z.number().check(z.minimum(0), z.maximum(3650)),
        z.string().check(z.regex(/^\d{1,4} ?(?:d|days?|h|hours?)$/)),
      ],
      {
        error: 'must be a number of days, or a text such as "12h"',
      },
    ),
    'How old a release must be before `fix`, `lock` and `update` take it. Default: 3 days.',
  ),
  results: setting(results, 'The result of each reason code.'),
  waivers: setting(z.array(waiver), 'Accepted risks, each with a reason and an end.'),
});

export type PolicyFile = z.infer<typeof policyFileSchema>;

/**
 * The JSON Schema of `census.toml`, for editors. It is generated from the validator.
 *
 * @example
 * await writeFile('census.schema.json', JSON.stringify(policyJsonSchema()));
 */
export function policyJsonSchema(): Record<string, unknown> {
  return { title: 'census.toml', ...z.toJSONSchema(policyFileSchema, { target: 'draft-7' }) };
}

/** The keys that may stand in a table, to suggest one. */
export function keysOf(table: PropertyKey | undefined): string[] {
  return Object.keys((table === 'results' ? results : table === 'waivers' ? waiver : policyFileSchema).shape);
}
