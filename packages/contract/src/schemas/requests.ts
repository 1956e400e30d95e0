import * as z from 'zod';

const entryFields = {
  url: z.string().optional().describe('Also read as `serverUrl` or `httpUrl`.'),
  command: z.string().optional(),
  args: z.array(z.string()).optional(),
  type: z.string().optional(),
};
const servers = z.record(z.string(), z.looseObject(entryFields));

/** What may stand beside the config in any JSON body. A null counts as absent, as many clients write it so. */
export const auditOptionsSchema = z.object({
  format: z.enum(['json', 'toml']).nullish().describe('The syntax of `config`, where that is a string.'),
  policy_id: z.string().min(1).max(200).nullish().describe('Default: the policy that the server marks so.'),
  strict: z.boolean().nullish().describe('REVIEW and UNKNOWN give exit code 2.'),
  refresh: z
    .boolean()
    .nullish()
    .describe('Ask the sources again, even for fresh facts. It has a limit of its own.'),
  include_packages: z.boolean().nullish().describe('Each entry lists the packages that were judged.'),
  previous_tools_digests: z
    .record(z.string(), z.string().max(200).nullable())
    .nullish()
    .describe('By alias. Sets `tools_drift`.'),
});

const options = auditOptionsSchema.shape;

/** The three body forms. `@census/config-parse` reads the config itself, and accepts more clients' layouts. */
export const auditBodySchema = z.union([
  z
    .looseObject({
      mcpServers: servers.optional(),
      servers: servers.optional(),
      mcp_servers: servers.optional(),
      ...options,
    })
    .meta({ title: 'A config document' }),
  z.object({ config: z.union([z.string(), z.looseObject({})]), ...options }).meta({ title: 'An envelope' }),
  z
    .object({ entries: z.array(z.looseObject({ name: z.string(), ...entryFields })), ...options })
    .meta({ title: 'A plain list' }),
]);

const text = (what: string) =>
  z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(2048, 'must be at most 2048 characters long')
    .refine((value) => !value.includes('\0'), 'must not hold a NUL character')
    .describe(what);
const limit = (usual: number, most: number) => z.coerce.number().int().min(1).max(most).default(usual);
const exactName = text('An exact Census name, such as `io.github.owner/name` or `npm:@scope/name`.');

export const lookupQuerySchema = z.object({ q: text('A Census name, a URL or a package.') });
export const searchQuerySchema = z.object({ q: text('Words to look for.'), limit: limit(20, 100) });
export const historyQuerySchema = z.object({ name: exactName, limit: limit(50, 200) });
export const stampQuerySchema = z.object({ name: exactName, policy_id: options.policy_id });
export const policyQuerySchema = z.object({
  policy_id: options.policy_id.describe("A policy to add to the key's own. It can only tighten."),
});

const correlationId = z.string().regex(/^[0-9a-f-]{36}$/, 'must be a correlation id');

export const ledgerQuerySchema = z.object({
  limit: limit(50, 200),
  before: z.coerce.number().int().min(1).optional().describe('The `next` of the page before.'),
});
export const auditsQuerySchema = z.object({
  limit: limit(50, 200),
  before: correlationId.optional().describe('The `next` of the page before.'),
});
export const auditPathSchema = z.object({ correlation_id: correlationId });

/** Options for a body that has no place for them, as TOML has not. */
export const auditQuerySchema = z.object({
  policy_id: options.policy_id,
  strict: z.stringbool().optional().describe('`true` or `false`.'),
});
