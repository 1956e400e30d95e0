import { attempt, Undecided } from '../budget.ts';
import { member, pointer, pointerKeys } from '../json.ts';
import {
  Containment,
  type Counterexample,
  type Outcome,
  outcomeOf,
  type Scope,
} from '../prover/containment.ts';
import { remoteReferences } from '../schema/references.ts';
import {
  type Change,
  hashedChange,
  innerAndOuter,
  relationChange,
  relationOf,
  type SchemaChange,
} from './change.ts';
import { withParameters } from './parameter-names.ts';
import { parameterChanges } from './parameters.ts';
import { type Difference, metadataDifferences, withoutMoved } from './schema-metadata.ts';

const MAX_COUNTEREXAMPLES = 8;

/** Beyond this many changed texts, one finding speaks for the whole schema. */
const MAX_METADATA_FINDINGS = 16;

/** A counterexample with a longer JSON text is given only as its hash. */
const MAX_WITNESS_LENGTH = 131_072;

/** Under census-1: findings point inside the schema and carry their counterexample. */
export function censusSchemaChanges(change: SchemaChange): Change[] {
  const differences = attempt(() => metadataDifferences(change.before, change.after, change.budget));
  if (differences instanceof Undecided) return [unknown(change, differences.message)];
  const changes = attempt(() => {
    const containment = new Containment(...innerAndOuter(change), { budget: change.budget });
    return change.field === 'inputSchema'
      ? inputChanges(containment, change)
      : outputChanges(containment, change);
  });
  const decided = changes instanceof Undecided ? [unknown(change, changes.message)] : changes;
  const found = doubtingNewReference(change, decided);
  const texts = metadataChanges(change, withoutMoved(differences, change), found);
  return withParameters([...found, ...texts], change);
}

/** A client that follows a new remote reference reads what we have not, so only a counterexample stands. */
function doubtingNewReference(change: SchemaChange, changes: Change[]): Change[] {
  const current = remoteReferences(change.after);
  const relation = relationOf(change.field, changes);
  if (current.size === 0 || relation === 'PROVEN_NOT_SUBSET') return changes;
  const old = remoteReferences(change.before);
  const [, path] = [...current].find(([uri]) => !old.has(uri)) ?? [];
  if (path === undefined) return changes;
  const replaced = relationChange(change.field, relation).category;
  const doubt = unknown(change, 'it now refers to another document, and nothing is ever fetched');
  return [{ ...doubt, path: doubt.path + path }, ...changes.filter(({ category }) => category !== replaced)];
}

function outputChanges(containment: Containment, change: SchemaChange): Change[] {
  const outcome = containment.decideUnlessVacuous();
  // Results are nearly always objects, so one of those makes the better example.
  const amongObjects =
    outcome.relation === 'PROVEN_NOT_SUBSET' ? outcomeOf(() => containment.decide('objects')) : outcome;
  if (amongObjects.relation === 'PROVEN_NOT_SUBSET')
    return relationChanges(containment, 'objects', amongObjects, change);
  return relationChanges(containment, 'all', outcome, change);
}

function inputChanges(containment: Containment, change: SchemaChange): Change[] {
  const { inner, outer } = containment.fullest;
  const { added, removed } = parameterChanges(inner, outer, change.budget);
  const outcome = outcomeOf(() => containment.decide('declared throughout'));
  const changes = relationChanges(containment, 'declared throughout', outcome, change);
  const breaking = new Set(changes.map(({ path }) => path));
  for (const path of [...added].map((inside) => `/inputSchema${inside}`)) {
    if (!breaking.has(path)) changes.push({ category: 'PARAMETER_ADDED', path });
  }
  for (const inside of removed)
    changes.push({ category: 'PARAMETER_REMOVED', path: `/inputSchema${inside}` });
  if (outcome.relation !== 'PROVEN_SUBSET' || added.size > 0) return changes;

  // That callers send only declared arguments is assumed. That they also do so inside each argument is not.
  const shallow = outcomeOf(() => containment.decide('declared arguments'));
  if (shallow.relation === 'PROVEN_SUBSET') return changes;
  return [...changes, { category: 'UNDECLARED_PROPERTIES_RESTRICTED', path: '/inputSchema' }];
}

function relationChanges(
  containment: Containment,
  scope: Scope,
  outcome: Outcome,
  change: SchemaChange,
): Change[] {
  if (outcome.relation === 'UNKNOWN') return [unknown(change, outcome.why)];
  if (outcome.relation === 'PROVEN_NOT_SUBSET') {
    return containment
      .counterexamples(scope, outcome.witness, MAX_COUNTEREXAMPLES)
      .map((found) => broken(change, found));
  }
  const proven = relationChange(change.field, 'PROVEN_SUBSET');
  return [
    scope === 'all' ? proven : { ...proven, detail: 'Callers are assumed to send only declared arguments.' },
  ];
}

function broken(change: SchemaChange, found: Counterexample): Change {
  const { field, hash } = change;
  const { keyword, witness } = found;
  return {
    ...relationChange(field, 'PROVEN_NOT_SUBSET'),
    path: `/${field}${placeOf(change, found)}`,
    ...(keyword && { detail: `It breaks the schema's "${keyword}".` }),
    witness_hash: hash(witness),
    ...(JSON.stringify(witness).length <= MAX_WITNESS_LENGTH && { witness }),
  };
}

/** A member that only the other side declares is better pointed at there. */
function placeOf(change: SchemaChange, { path, refusedName }: Counterexample): string {
  if (refusedName === undefined) return path;
  const declared = pointer(path.replace(/additionalProperties$/, 'properties'), refusedName);
  const [inner] = innerAndOuter(change);
  return pointerKeys(declared).reduce(member, inner) === undefined ? path : declared;
}

function unknown({ field }: SchemaChange, why: string): Change {
  return { ...relationChange(field, 'UNKNOWN'), detail: `Cause: ${why}.` };
}

/** The text of a parameter that came or went belongs to that finding. */
function metadataChanges({ field, hash }: SchemaChange, all: Difference[], others: Change[]): Change[] {
  const pathsOf = (wanted: string) =>
    new Set(others.filter(({ category }) => category === wanted).map(({ path }) => path));
  const [added, removed] = [pathsOf('PARAMETER_ADDED'), pathsOf('PARAMETER_REMOVED')];
  const differences = all
    .map((difference) => ({ ...difference, path: `/${field}${difference.path}` }))
    .filter(({ path, ...sides }) => !(sides.before === undefined && isWithin(path, added)))
    .filter(({ path, ...sides }) => !(sides.after === undefined && isWithin(path, removed)));
  const side = (name: 'before' | 'after') =>
    Object.fromEntries(differences.map((one) => [one.path, one[name]]));
  const reported =
    differences.length > MAX_METADATA_FINDINGS
      ? [{ path: `/${field}`, before: side('before'), after: side('after') }]
      : differences;
  return reported.map((one) =>
    hashedChange('MODEL_OR_UI_METADATA_CHANGED', one.path, one.before, one.after, hash),
  );
}

function isWithin(path: string, parents: Set<string>): boolean {
  for (let end = path.lastIndexOf('/'); end > 0 && parents.size > 0; end = path.lastIndexOf('/', end - 1)) {
    if (parents.has(path.slice(0, end))) return true;
  }
  return false;
}
