import type { SchemaRelation } from '@census/core/drift';
import { Budget } from './budget.ts';
import { MAX_TOOL_DEPTH } from './digest/catalog-hash.ts';
import { findUnwritable, jsonEqual } from './json.ts';
import { Containment, outcomeOf } from './prover/containment.ts';
import type { Dialect } from './schema/dialect.ts';

export const STEPS_PER_COMPARISON = 600_000;

export interface CompareSchemasOptions {
  /** For a schema whose `$schema` names no draft. Default: 2020-12. */
  dialect?: Dialect;
}

export interface SchemaComparison {
  relation: SchemaRelation;
  /** With `PROVEN_NOT_SUBSET`: a value that is valid under `a` and not under `b`. */
  witness?: unknown;
}

/**
 * Is every value that is valid under `a` also valid under `b`? `format` is an annotation and nothing is fetched.
 *
 * @example
 * compareSchemas({ type: 'number' }, { type: 'integer' }); // { relation: 'PROVEN_NOT_SUBSET', witness: 0.5 }
 */
export function compareSchemas(
  a: unknown,
  b: unknown,
  options: CompareSchemasOptions = {},
): SchemaComparison {
  if (findUnwritable([a, b], MAX_TOOL_DEPTH)) return { relation: 'UNKNOWN' };
  if (jsonEqual(a, b)) return { relation: 'PROVEN_SUBSET' };
  const budget = new Budget(STEPS_PER_COMPARISON);
  const outcome = outcomeOf(() =>
    new Containment(a, b, { budget, dialect: options.dialect, literal: true }).decide('all'),
  );
  return outcome.relation === 'UNKNOWN' ? { relation: 'UNKNOWN' } : outcome;
}
