import { canonicalJson } from '@census/core';
import { type Formula, Logic } from '../logic.ts';

export type JsonType = 'string' | 'number' | 'boolean' | 'null' | 'object' | 'array';

/** A statement about one JSON value. */
export type Term = Formula<Atom>;

/** An atom with `on` speaks only of values of that type, and is true of all others. */
export type Atom =
  | { kind: 'type'; type: JsonType }
  | { kind: 'enum'; values: ReadonlyMap<string, unknown> }
  | { kind: 'unreadable' }
  | { kind: 'deferred'; target: () => Term }
  | { kind: 'atLeast'; on: 'number'; bound: number; exclusive: boolean }
  | { kind: 'multipleOf'; on: 'number'; divisor: number }
  | { kind: 'minSize'; on: 'string' | 'array' | 'object'; size: number }
  | { kind: 'pattern'; on: 'string'; source: string }
  | { kind: 'item'; on: 'array'; index: number; value: Term }
  | { kind: 'count'; on: 'array'; from: number; value: Term; atLeast: number }
  | { kind: 'unique'; on: 'array' }
  | { kind: 'property'; on: 'object'; name: string; value: Term }
  | { kind: 'members'; on: 'object'; names: Term; value: Term };

export function typeOf(value: unknown): JsonType {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : (typeof value as JsonType);
}

/** The vocabulary into which schemas are translated. */
export class Terms extends Logic<Atom> {
  type(type: JsonType): Term {
    return this.atom(type, { kind: 'type', type });
  }

  /** `term` for values of the type, and true of all others. */
  when(type: JsonType, term: Term): Term {
    return this.implies(this.type(type), term);
  }

  enum(members: readonly unknown[]): Term {
    if (members.length === 0) return this.false;
    this.budget.spend(members.length / 2);
    const values = new Map(members.map((value) => [canonicalJson(value), value]));
    return this.atom(`enum ${[...values.keys()].sort()}`, { kind: 'enum', values });
  }

  /** A condition of unknown meaning. It still cancels against the same text in the other schema. */
  unreadable(text: string): Term {
    return this.atom(`unreadable ${text}`, { kind: 'unreadable' });
  }

  /** A term that is built on first use, which is how one can contain itself. */
  deferred(key: string, build: () => Term): Term {
    let target: Term | undefined;
    return this.atom(`deferred ${key}`, { kind: 'deferred', target: () => (target ??= build()) });
  }

  atLeast(bound: number, exclusive: boolean): Term {
    return this.atom(`atLeast ${bound} ${exclusive}`, { kind: 'atLeast', on: 'number', bound, exclusive });
  }

  atMost(bound: number, exclusive: boolean): Term {
    return this.when('number', this.atLeast(bound, !exclusive).negation);
  }

  multipleOf(divisor: number): Term {
    return this.atom(`multipleOf ${divisor}`, { kind: 'multipleOf', on: 'number', divisor });
  }

  minSize(on: 'string' | 'array' | 'object', size: number): Term {
    return size === 0 ? this.true : this.atom(`minSize ${on} ${size}`, { kind: 'minSize', on, size });
  }

  maxSize(on: 'string' | 'array' | 'object', size: number): Term {
    // Past 2^53, adding one changes nothing.
    if (size + 1 === size) return this.unreadable(`maxSize ${on} ${size}`);
    return this.when(on, this.minSize(on, size + 1).negation);
  }

  pattern(source: string): Term {
    return this.atom(`pattern ${source}`, { kind: 'pattern', on: 'string', source });
  }

  /** The item at `index`, if there is one, satisfies `value`. */
  item(index: number, value: Term): Term {
    if (value === this.true) return value;
    return this.atom(`item ${index} ${value.id}`, { kind: 'item', on: 'array', index, value });
  }

  /** At least so many of the items from index `from` on satisfy `value`. */
  count(from: number, value: Term, atLeast: number): Term {
    if (atLeast === 0) return this.true;
    if (value === this.false) return this.type('array').negation;
    return this.atom(`count ${from} ${value.id} ${atLeast}`, {
      kind: 'count',
      on: 'array',
      from,
      value,
      atLeast,
    });
  }

  items(from: number, value: Term): Term {
    return this.when('array', this.count(from, value.negation, 1).negation);
  }

  unique(): Term {
    return this.atom('unique', { kind: 'unique', on: 'array' });
  }

  /** The member `name`, if there is one, satisfies `value`. */
  property(name: string, value: Term): Term {
    if (value === this.true) return value;
    return this.atom(`property ${value.id} ${name}`, { kind: 'property', on: 'object', name, value });
  }

  /** The value is an object with this member. */
  has(name: string): Term {
    return this.property(name, this.false).negation;
  }

  /** Every member whose name satisfies `names` satisfies `value`. */
  members(names: Term, value: Term): Term {
    if (value === this.true || names === this.false) return this.true;
    return this.atom(`members ${names.id} ${value.id}`, { kind: 'members', on: 'object', names, value });
  }
}
