import * as z from 'zod';

/** In characters. */
export const MAX_PASTE_LENGTH = 1_000_000;

/** A line that a database and a log can hold as it is. */
const line = (most: number) =>
  z
    .string()
    .max(most)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'must not hold control characters');

export const pasteRequestSchema = z.object({
  text: z
    .string()
    .max(MAX_PASTE_LENGTH)
    .refine((text) => text.trim() !== '', 'holds nothing to scan')
    .describe("The file's whole text."),
  filename: line(255).optional().describe('Decides how the text is read. Default: SKILL.md.'),
});

export const packageRequestSchema = z.object({
  ref: z
    .string()
    .max(300)
    .describe('npm:<name>[@version], pypi:<name>[==version] or github:<owner>/<repo>[/<path>][@ref]'),
});

export const verdictRequestSchema = z.object({
  ecosystem: z.enum(['npm', 'pypi']),
  name: line(214).trim().min(1),
  version: line(256).optional(),
});

const verdict = z.enum(['CLEAN', 'CAUTION', 'REVIEW', 'DO-NOT-INSTALL', 'NAME-NOT-PUBLISHED']);
const orNull = z.string().nullable();

const findings = z.array(
  z.object({
    threatId: z.string().describe('The id of the rule.'),
    category: orNull,
    tier: z.enum(['notify', 'justify', 'block']).nullable(),
    relativePath: orNull,
    line: z.int().optional(),
    contentHash: orNull.describe("Keyed with the server's secret."),
    intentLabels: z.array(z.string()),
  }),
);

const launch = z.object({
  index: z.int(),
  ecosystem: z.string(),
  runner: orNull,
  pin: z.string(),
  status: z.enum(['pinned', 'unpinned', 'not-applicable']),
  codes: z.array(z.string()),
});

const check = z.object({
  id: z.string(),
  status: z.enum(['pass', 'warn', 'fail', 'not-checked']),
  message: z.string(),
});

const stored = { id: z.string(), verdict, findings, permalink: z.string(), cached: z.boolean() };

const notes = z.array(z.object({ code: z.string(), message: z.string() }));

export const pasteResultSchema = z.object({
  ...stored,
  mcp: z.object({ launches: z.array(launch) }).nullable(),
  summary: z.object({
    findings: z.int(),
    notify: z.int(),
    justify: z.int(),
    block: z.int(),
    complete: z.boolean(),
  }),
  notes: notes.optional(),
});

export const packageResultSchema = z.object({
  ...stored,
  ref: z.string(),
  version: orNull,
  analysed: z.boolean(),
  complete: z.boolean(),
  knownBad: z.boolean(),
  notes,
  mcp: z.object({ checks: z.array(check) }).nullable(),
});

const feedEntry = z.object({
  ecosystem: z.string(),
  name: z.string(),
  version: orNull,
  verdict,
  reasons: z.array(z.string()),
  scannedAt: orNull,
  analysisRev: orNull,
});

export const feedSchema = z.object({
  feed: z.string(),
  v: z.int(),
  generatedAt: z.string(),
  entries: z.array(feedEntry),
});

export const verdictResultSchema = feedEntry.partial().extend({
  found: z.boolean(),
  versionMatches: z.boolean().nullable().optional(),
  page: z.string().optional(),
});

export const verifyResultSchema = z.object({ ok: z.boolean(), computed: z.string(), provided: orNull });

export const scanErrorSchema = z.object({
  error: z.string().describe('A sentence for a person.'),
  code: z.string(),
  retryAfterSeconds: z.int().optional(),
});
