import { canonicalJson } from '@census/core';
import type { JsonObject } from '../json.ts';
import { memo } from '../memo.ts';
import { Automaton } from '../pattern/automaton.ts';
import { backtrack } from '../pattern/backtrack.ts';
import { type Pattern, parsePattern } from '../pattern/parse.ts';
import { isMultiple } from './decimal.ts';
import { type Atom, type Term, type Terms, typeOf } from './terms.ts';

/** `undefined` where the answer hangs on something unreadable. */
export type Truth = boolean | undefined;

const not = (truth: Truth): Truth => (truth === undefined ? truth : !truth);

function every<T>(items: readonly T[], test: (item: T) => Truth): Truth {
  let all: Truth = true;
  for (const item of items) {
    const truth = test(item);
    if (truth === false) return false;
    if (truth === undefined) all = undefined;
  }
  return all;
}

/** Decides terms for given values. */
export class Evaluator {
  readonly terms: Terms;
  readonly automaton: Automaton;
  readonly #patterns = new Map<string, Pattern | undefined>();
  readonly #truths = new Map<unknown, Map<Term, Truth>>();

  constructor(terms: Terms) {
    this.terms = terms;
    this.automaton = new Automaton(terms.budget);
  }

  pattern(source: string): Pattern | undefined {
    return memo(this.#patterns, source, () => {
      this.terms.budget.spend(Math.min(source.length, 10_000));
      return parsePattern(source);
    });
  }

  holds(term: Term, value: unknown): Truth {
    if (term.op === 'not') return not(this.holds(term.negation, value));
    const { budget } = this.terms;
    budget.spend(0.25);
    const known = memo(this.#truths, value, () => new Map<Term, Truth>());
    return memo(known, term, () =>
      budget.nested(() =>
        term.op === 'and'
          ? every(term.parts, (part) => this.holds(part, value))
          : this.#atom(term.atom, value),
      ),
    );
  }

  #atom(atom: Atom, value: unknown): Truth {
    if ('on' in atom && atom.on !== typeOf(value)) return true;
    switch (atom.kind) {
      case 'type':
        return atom.type === typeOf(value);
      case 'enum':
        return atom.values.has(this.#text(value));
      case 'unreadable':
        return undefined;
      case 'deferred':
        return this.holds(atom.target(), value);
      case 'atLeast':
        return atom.exclusive ? (value as number) > atom.bound : (value as number) >= atom.bound;
      case 'multipleOf':
        return Number.isFinite(value) ? isMultiple(value as number, atom.divisor) : undefined;
      case 'minSize':
        return this.#size(value) >= atom.size;
      case 'pattern':
        return this.#matches(atom.source, value as string);
      case 'item':
        return (
          atom.index >= (value as unknown[]).length ||
          this.holds(atom.value, (value as unknown[])[atom.index])
        );
      case 'count':
        return this.#reaches(atom.atLeast, atom.value, (value as unknown[]).slice(atom.from));
      case 'unique':
        return (
          new Set((value as unknown[]).map((item) => this.#text(item))).size === (value as unknown[]).length
        );
      case 'property':
        return (
          !Object.hasOwn(value as JsonObject, atom.name) ||
          this.holds(atom.value, (value as JsonObject)[atom.name])
        );
      case 'members':
        return every(Object.entries(value as JsonObject), ([name, member]) => {
          const applies = this.holds(atom.names, name);
          if (applies === false) return true;
          return this.holds(atom.value, member) || (applies && this.holds(atom.value, member));
        });
    }
  }

  #reaches(wanted: number, term: Term, items: unknown[]): Truth {
    const truths = items.map((item) => this.holds(term, item));
    if (truths.filter((truth) => truth).length >= wanted) return true;
    return truths.filter((truth) => truth !== false).length >= wanted ? undefined : false;
  }

  #matches(source: string, text: string): Truth {
    const pattern = this.pattern(source);
    if (!pattern) return undefined;
    if (!pattern.regular) return backtrack(pattern, text, this.terms.budget);
    return this.automaton.matches(this.automaton.search(pattern), text);
  }

  #size(value: unknown): number {
    if (Array.isArray(value)) return value.length;
    const size = typeof value === 'string' ? [...value].length : Object.keys(value as JsonObject).length;
    this.terms.budget.spend(size / 32);
    return size;
  }

  #text(value: unknown): string {
    this.weigh(value);
    return canonicalJson(value);
  }

  /** Charges for the written size of a value, whose parts may be shared many times over. */
  weigh(value: unknown): void {
    this.terms.budget.spend(typeof value === 'string' ? 0.25 + value.length / 32 : 0.25);
    if (typeof value === 'object' && value !== null)
      for (const part of Object.values(value)) this.weigh(part);
  }
}
