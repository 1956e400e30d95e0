import { canonicalJson } from '@census/core';
import { attempt, type Budget, Undecided } from '../budget.ts';
import { isObject, jsonEqual, pointer } from '../json.ts';
import { validates } from '../schema/read.ts';
import type { Located } from '../schema/references.ts';
import { eachSubschema, holdsSubschemas } from '../subschemas.ts';
import type { SchemaChange } from './change.ts';
import { type Level, Outline } from './outline.ts';

export interface Difference {
  path: string;
  before: unknown;
  after: unknown;
}

const STRUCTURAL = new Set(['$schema', '$id', '$anchor', '$dynamicAnchor']);

/** Whatever does not validate is there to be read, unknown keywords included. */
function isMetadata(keyword: string, value: unknown): boolean {
  if (keyword === '$schema')
    return typeof value !== 'string' || !/^https?:\/\/json-schema\.org\/[\w/#-]{0,40}$/.test(value);
  if (STRUCTURAL.has(keyword)) return typeof value !== 'string' || /\s/.test(value);
  return !validates(keyword, value) && !holdsSubschemas(keyword);
}

/** Each metadata keyword that differs, by its place. One that is absent on a side is `undefined` there. */
export function metadataDifferences(before: unknown, after: unknown, budget: Budget): Difference[] {
  const [old, current] = [metadataOf(before, budget), metadataOf(after, budget)];
  return [...new Set([...old.keys(), ...current.keys()])]
    .map((path) => ({ path, before: old.get(path), after: current.get(path) }))
    .filter((difference) => !jsonEqual(difference.before, difference.after));
}

function metadataOf(root: unknown, budget: Budget): Map<string, unknown> {
  const found = new Map<string, unknown>();
  const collect = (schema: unknown, path: string) => {
    if (!isObject(schema)) return;
    for (const [keyword, value] of Object.entries(schema)) {
      budget.spend(0.25 + path.length / 64);
      if (isMetadata(keyword, value)) found.set(pointer(path, keyword), value);
    }
    eachSubschema(schema, path, collect);
  };
  collect(root, '');
  return found;
}

/** Leaves out text that stands elsewhere in the document now, but describes the same values as before. */
export function withoutMoved(differences: Difference[], change: SchemaChange): Difference[] {
  if (differences.length === 0) return differences;
  const kept = attempt(() => keptTexts(change));
  if (kept instanceof Undecided) return differences;
  return differences.filter(
    ({ path, before, after }) =>
      (before !== undefined && !kept.before.get(path)) || (after !== undefined && !kept.after.get(path)),
  );
}

/** Walks both schemas side by side. A text is kept if, for each value that it describes, the other side has it too. */
function keptTexts({ before, after, budget }: SchemaChange) {
  const kept = { before: new Map<string, boolean>(), after: new Map<string, boolean>() };
  const outlines = { before: new Outline(before), after: new Outline(after) };
  const queue: [Located[], Located[]][] = [[[outlines.before.root], [outlines.after.root]]];
  const seen = new Set<string>();
  for (const pair of queue) {
    const key = JSON.stringify(pair.map((starts) => starts.map(({ path }) => path)));
    budget.spend(1 + key.length / 64);
    if (seen.has(key)) continue;
    seen.add(key);
    const [old, current] = [outlines.before.levelOf(pair[0]), outlines.after.levelOf(pair[1])];
    const [oldTexts, currentTexts] = [textsOf(old, budget), textsOf(current, budget)];
    noteKept(kept.before, oldTexts, currentTexts);
    noteKept(kept.after, currentTexts, oldTexts);
    for (const step of new Set([...old.parts.keys(), ...current.parts.keys()]))
      queue.push([old.parts.get(step) ?? [], current.parts.get(step) ?? []]);
  }
  return kept;
}

type Texts = Map<string, string>;

function textsOf({ schemas }: Level, budget: Budget): Texts {
  const texts: Texts = new Map();
  for (const { schema, path } of schemas) {
    for (const [keyword, value] of Object.entries(schema)) {
      const text = isMetadata(keyword, value) ? canonicalJson([keyword, value]) : '';
      budget.spend(0.25 + text.length / 256);
      if (text) texts.set(pointer(path, keyword), text);
    }
  }
  return texts;
}

function noteKept(kept: Map<string, boolean>, own: Texts, other: Texts): void {
  const others = new Set(other.values());
  for (const [path, text] of own) kept.set(path, others.has(text) && kept.get(path) !== false);
}
