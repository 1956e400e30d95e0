import { CensusError } from '@census/core';
import type * as z from 'zod';

/** The value as the schema reads it. Throws a `CensusError` that names the first faulty field, never its value. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  code = 'invalid_request',
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join('.').slice(0, 200) || 'request';
  const fault = issue?.message.endsWith('received undefined') ? 'is required' : issue?.message;
  throw new CensusError(code, `${field}: ${fault}`, { details: { field } });
}

const MAX_DEPTH = 128;

/** Throws `invalid_json` for a value that is nested too deeply for recursive code. */
export function checkDepth(value: unknown): void {
  if (isDeeper(value, MAX_DEPTH)) {
    throw new CensusError('invalid_json', `The body is nested more than ${MAX_DEPTH} levels deep.`);
  }
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => isDeeper(member, levels - 1));
}
