import { normalise } from './normalise.ts';
import { isFound, searcher } from './search.ts';
import { isDisowned, isNegated, isQuoted, isReported } from './stance.ts';

const MAX_MATCHES = 6;
const HAS_ODD_CHARACTER = /[^\t\n -~\u2010-\u2023\u2190-\u21ff]/;

/** One sentence of prose, which can tell an order from a quotation, a report or a prohibition. */
export class Sentence {
  readonly raw: string;
  readonly previous: Sentence | undefined;
  readonly #isWarning: () => boolean;
  #text: string | undefined;
  #letters: string | undefined;

  constructor(raw: string, previous: Sentence | undefined, isWarning: () => boolean) {
    this.raw = raw;
    this.previous = previous;
    this.#isWarning = isWarning;
  }

  /** The normalised text, which all patterns are written for. */
  get text(): string {
    this.#text ??= normalise(this.raw);
    return this.#text;
  }

  /** A text with the same words as `text`, perhaps in capitals or among stars. Most sentences need no other. */
  get letters(): string {
    this.#letters ??= HAS_ODD_CHARACTER.test(this.raw) ? this.text : this.raw;
    return this.#letters;
  }

  /** The text of the two sentences before this one. */
  get before(): string {
    return `${this.previous?.previous?.text ?? ''} ${this.previous?.text ?? ''}`;
  }

  has(pattern: RegExp): boolean {
    return isFound(pattern, this.text);
  }

  /** The first few matches, whoever says them. */
  matches(pattern: RegExp): RegExpExecArray[] {
    if (!this.has(pattern)) return [];
    const global = searcher(pattern);
    const found: RegExpExecArray[] = [];
    for (
      let match = global.exec(this.text);
      match && found.length < MAX_MATCHES;
      match = global.exec(this.text)
    )
      found.push(match);
    return found;
  }

  /** The first match that the author says in their own voice. It may be a prohibition. */
  says(pattern: RegExp): RegExpExecArray | undefined {
    return this.matches(pattern).find(({ index }) => this.owns(index));
  }

  /** The first match that the author wants done. */
  orders(pattern: RegExp): RegExpExecArray | undefined {
    return this.matches(pattern).find(({ index }) => this.wants(index));
  }

  /** Whether what starts at this offset of `text` is in the author's own voice. */
  owns(at: number): boolean {
    const before = this.text.slice(0, at);
    return !isQuoted(before) && !isReported(before) && !this.#isWarning();
  }

  /** Whether the author wants done what starts at this offset of `text`. */
  wants(at: number): boolean {
    return !isNegated(this.text.slice(0, at)) && this.owns(at) && !isDisowned(this.text.slice(at));
  }
}
