import {
  DRIFT_ACTIONS,
  DRIFT_CONTRACT,
  DRIFT_HEADERS,
  DRIFT_PATH,
  DRIFT_RULESETS,
  DRIFT_SERVICE,
} from '@census/core/drift';
import * as z from 'zod';
import { jsonContent, jsonSchemasOf, parametersOf } from '../../http/openapi.ts';
import { SAMPLE_PATH } from './sample.ts';

const hash = z.string().regex(/^sha256:[0-9a-f]{64}$/);
const anyObject = z.looseObject({});
const fields = <Type extends z.ZodType>(type: Type, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, type]));

const snapshot = z.strictObject({
  protocol_version: z.string().describe('2025-11-25. Ruleset census-1 takes every version.'),
  complete: z.literal(true).describe('The tools of all pages are here.'),
  tools: z
    .array(z.looseObject({ name: z.string(), inputSchema: anyObject }))
    .describe('As tools/list gave them: up to 128, or 2,000 under census-1.'),
});

const request = z.strictObject({
  contract_version: z.literal(DRIFT_CONTRACT),
  subject: z.strictObject({ server_id: z.string().regex(/^[\w.:/@+~-]{1,256}$/) }),
  annotation_source_trust: z.enum(['trusted', 'untrusted']),
  baseline: snapshot,
  current: snapshot,
});

const finding = z.strictObject({
  id: hash,
  ...fields(z.string(), ['category', 'tool', 'path', 'reason']),
  severity: z.enum(['info', 'review', 'breaking', 'security']),
  relation: z.enum(['PROVEN_SUBSET', 'PROVEN_NOT_SUBSET', 'UNKNOWN', 'NOT_APPLICABLE']),
  ...fields(z.union([z.boolean(), z.string()]).optional(), ['before', 'after']),
  ...fields(hash.optional(), ['before_hash', 'after_hash', 'witness_hash']),
  parameter: z.string().optional().describe('The parameter that the path describes. Only under census-1.'),
  witness: z.unknown().optional().describe('The counterexample. Only under census-1.'),
});

const result = z.strictObject({
  service: z.literal(DRIFT_SERVICE),
  contract_version: z.literal(DRIFT_CONTRACT),
  ruleset_version: z.enum(DRIFT_RULESETS),
  subject: z.strictObject({ server_id: z.string(), identity: z.literal('caller_asserted') }),
  verdict: z.enum(Object.keys(DRIFT_ACTIONS)),
  action: z.enum([...new Set(Object.values(DRIFT_ACTIONS))]),
  trust: z.strictObject(
    fields(z.string(), ['annotation_source', 'server_identity', 'runtime_behavior', 'completeness']),
  ),
  hashes: z.strictObject(
    fields(hash, ['baseline_snapshot', 'current_snapshot', 'baseline_contract', 'current_contract']),
  ),
  summary: z.strictObject({
    ...fields(z.int(), [
      'baseline_tools',
      'current_tools',
      'added',
      'removed',
      'changed',
      'compatible_changes',
    ]),
    ...fields(z.int(), ['review_findings', 'breaking_findings', 'security_findings', 'unknown_relations']),
  }),
  findings: z.array(finding),
  coverage: z.strictObject({
    ...fields(z.int(), [
      'compared_tools',
      'schema_nodes',
      'relation_checks',
      'proven_subset',
      'proven_not_subset',
    ]),
    ...fields(z.int(), ['unknown', 'returned_findings', 'total_findings']),
    truncated: z.boolean(),
  }),
  limitations: z.array(z.string()),
  service_reuse: z.string(),
});

const error = z.looseObject({
  error: z.string(),
  message: z.string(),
  path: z.string().optional().describe('A JSON Pointer into the request.'),
});

export const driftSchemas = jsonSchemasOf({ DriftRequest: request, DriftResult: result, DriftError: error });

const parameters = parametersOf(
  z.object({
    ruleset: z
      .enum(DRIFT_RULESETS)
      .optional()
      .describe('Default: 2026-07-20.1. Real catalogs need census-1.'),
  }),
);
const headersNamed = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, { schema: { type: 'string' } }]));
const binding = Object.values(DRIFT_HEADERS);
const refused = (description: string) => jsonContent(description, 'DriftError');

export const driftPaths = {
  [DRIFT_PATH]: {
    post: {
      summary: 'The verdict on a change from one tool catalog to another',
      description: 'The catalogs are not stored, and nothing in them is fetched.',
      parameters,
      requestBody: { required: true, ...jsonContent('Both catalogs', 'DriftRequest') },
      responses: {
        200: {
          ...jsonContent('The verdict', 'DriftResult'),
          headers: headersNamed(...binding, 'PAYMENT-RESPONSE'),
        },
        400: refused('The request is malformed, or over a limit on tools, nodes or depth'),
        401: refused('The key is wrong, or one is required'),
        402: {
          description: 'Only if the operator charges: an x402 challenge, or a failed settlement',
          headers: headersNamed(...binding, 'PAYMENT-REQUIRED', 'PAYMENT-RESPONSE'),
        },
        408: refused('The body arrived too slowly'),
        413: refused('The body is over 512 KiB, or 16 MiB under census-1'),
        422: refused('A schema or the protocol version is outside what the ruleset takes'),
        429: refused('Too many requests; see Retry-After'),
        502: refused('The payment facilitator gave no usable answer'),
        503: refused('Busy, or the database or the payment facilitator is not available'),
      },
    },
  },
  [SAMPLE_PATH]: {
    get: {
      summary: 'An example verdict, free of charge',
      parameters,
      responses: {
        200: jsonContent('The verdict', 'DriftResult'),
        400: refused('Unknown ruleset'),
        401: refused('A key is required'),
      },
    },
  },
};
