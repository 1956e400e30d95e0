import type { DriftCategory, DriftFinding, SchemaRelation } from '@census/core/drift';
import type { Budget } from '../budget.ts';

/** A finding before it has a tool and an id. Its path starts inside the tool. */
export type Change = { category: DriftCategory; path: string; detail?: string } & Pick<
  DriftFinding,
  'parameter' | 'before' | 'after' | 'before_hash' | 'after_hash' | 'witness_hash' | 'witness'
>;

export type Hash = (value: unknown) => string;

/** A schema of a tool that differs between the catalogs. Both sides are in normal form, or `null`. */
export interface SchemaChange {
  field: 'inputSchema' | 'outputSchema';
  before: unknown;
  after: unknown;
  budget: Budget;
  hash: Hash;
}

const BY_RELATION: Record<SchemaChange['field'], Record<SchemaRelation, DriftCategory>> = {
  inputSchema: {
    PROVEN_SUBSET: 'INPUT_CONTRACT_RELAXED',
    PROVEN_NOT_SUBSET: 'INPUT_CONTRACT_NARROWED',
    UNKNOWN: 'INPUT_RELATION_UNKNOWN',
  },
  outputSchema: {
    PROVEN_SUBSET: 'OUTPUT_CONTRACT_NARROWED',
    PROVEN_NOT_SUBSET: 'OUTPUT_CONTRACT_WIDENED',
    UNKNOWN: 'OUTPUT_RELATION_UNKNOWN',
  },
};

export function relationChange(field: SchemaChange['field'], relation: SchemaRelation): Change {
  return { category: BY_RELATION[field][relation], path: `/${field}` };
}

/** The relation that a schema's changes report. */
export function relationOf(field: SchemaChange['field'], changes: Change[]): SchemaRelation {
  const reported = (relation: SchemaRelation) =>
    changes.some(({ category }) => category === BY_RELATION[field][relation]);
  if (reported('PROVEN_NOT_SUBSET')) return 'PROVEN_NOT_SUBSET';
  return reported('PROVEN_SUBSET') ? 'PROVEN_SUBSET' : 'UNKNOWN';
}

/** Old inputs must lie within the new, and new outputs within the old. An absent schema takes everything. */
export function innerAndOuter({ field, before, after }: SchemaChange): [inner: unknown, outer: unknown] {
  return field === 'inputSchema' ? [before, after] : [after ?? true, before ?? true];
}

export function hashedChange(
  category: DriftCategory,
  path: string,
  before: unknown,
  after: unknown,
  hash: Hash,
): Change {
  return { category, path, before_hash: hash(before ?? null), after_hash: hash(after ?? null) };
}
