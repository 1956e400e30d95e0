import type { Place } from '../reading/types.ts';
import type { Scope } from './scope.ts';
import type { Lambda } from './tree.ts';
import { HOLE, join, mix, sourcesOf, UNKNOWN, type Value } from './value.ts';

/** Between the texts of a value that is one of several. */
export const OR = '\n';
const MAX_ALTERNATIVES = 24;
const MAX_OTHERWISE = 3;

/** A value in a program. */
export interface Thing extends Value {
  /** Its name in a library, whatever the program calls it: `child_process.exec`, `https.request().end`. */
  ref?: string;
  fields?: Map<string, Thing>;
  items?: Thing[];
  closure?: { lambda: Lambda; scope: Scope };
  bound?: { callee: Thing; args: Thing[] };
  /** For a request, a connection or an open file: where what is written to it goes. */
  outlet?: { kind: 'network' | 'file'; address: Value; headers?: Value };
  /** For a parsed document or a part of one: the keys that lead here, and what the program has put into it. */
  edited?: { keys: string[]; changes: Thing };
  /** For a promise's `resolve`: the promise. */
  resolves?: Thing;
  /** Other texts that it may have. */
  otherwise?: string[];
  /** All of its text was decoded from a constant. */
  decoded?: boolean;
  /** Where its constant text is written. */
  place?: Place;
}

export function record(fields = new Map<string, Thing>()): Thing {
  return { text: HOLE, sources: sourcesOf([...fields.values()]), fields };
}

export function list(items: Thing[]): Thing {
  return { text: HOLE, sources: sourcesOf(items), items };
}

/** A value that is one of these. It behaves as the first of them about which something is known. */
export function either(options: Thing[]): Thing {
  const known = options.filter((option) => option.text !== HOLE && option.text !== '');
  const shaped = options.find(
    (option) =>
      option.ref ?? option.closure ?? option.fields ?? option.items ?? option.outlet ?? option.edited,
  );
  if (!shaped && known.length === 0) return mix(options);
  return {
    ...(shaped ?? known[0]),
    text: known[0]?.text ?? HOLE,
    otherwise: known
      .slice(0, MAX_OTHERWISE + 1)
      .flatMap((one) => [one.text, ...(one.otherwise ?? [])])
      .slice(1, MAX_OTHERWISE + 1),
    sources: sourcesOf(options),
  };
}

/** The items of a short list, unless it also holds content that is in none of them. */
export function knownItems({ items, sources }: Thing, most: number): Thing[] | undefined {
  return items && items.length <= most && sourcesOf(items).length >= sources.length ? [...items] : undefined;
}

/** Any one element of a collection. */
export function elementOf(collection: Thing): Thing {
  const { items, text } = collection;
  if (!items)
    return { text: text.length < 400 && text.includes('/') ? text : HOLE, sources: collection.sources };
  const some = items.slice(0, MAX_ALTERNATIVES);
  return { ...either(some), text: some.length > 0 ? join(some, OR).text : HOLE, sources: collection.sources };
}

/** The first of these fields that an options record has. */
export function option(args: Thing[], ...names: string[]): Thing | undefined {
  for (const { fields } of args) {
    for (const name of names) if (fields?.has(name)) return fields.get(name);
  }
  return undefined;
}

/** The constant text in a value, the fields of a record included: what serialising it would write. */
export function serialised(thing: Thing, budget = { left: 60 }): string {
  if (budget.left-- <= 0) return 'null';
  if (thing.edited && !thing.fields && thing.edited.keys.length === 0)
    return serialised(thing.edited.changes, budget);
  const parts: string[] = [];
  for (const [key, field] of thing.fields ?? thing.items?.entries() ?? []) {
    if (budget.left <= 0) break;
    parts.push(
      (thing.fields ? `${JSON.stringify(String(key).slice(0, 80))}:` : '') + serialised(field, budget),
    );
  }
  if (thing.fields) return `{${parts}}`;
  return thing.items ? `[${parts}]` : JSON.stringify(thing.text.slice(0, 300));
}

export const UNKNOWN_THING: Thing = UNKNOWN;
