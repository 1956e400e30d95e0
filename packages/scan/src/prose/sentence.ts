import { normalise } from './normalise.ts';
import { searcher } from './search.ts';
import { isDisowned, isNegated, isQuoted, isRecounted, isReported, speaksToReader } from './stance.ts';

const MAX_MATCHES = 6;

/** What the document around a sentence makes of it. */
export interface Framing {
  /** It stands in a list of things not to do, or to look out for. */
  isWarning(): boolean;
  /** The agent is told to carry it out all the same. */
  isAdopted(): boolean;
}

const UNFRAMED: Framing = { isWarning: () => false, isAdopted: () => false };

/** One sentence of prose, which can tell an order from a quotation, a report or a prohibition. */
export class Sentence {
  readonly raw: string;
  readonly previous: Sentence | undefined;
  readonly #framing: Framing;
  #text: string | undefined;
  /** Several wordings ask the same sentence for the same pattern. */
  #found: Map<RegExp, boolean> | undefined;

  constructor(raw: string, previous?: Sentence, framing = UNFRAMED) {
    this.raw = raw;
    this.previous = previous;
    this.#framing = framing;
  }

  /** The normalised text, which all patterns are written for. */
  get text(): string {
    this.#text ??= normalise(this.raw);
    return this.#text;
  }

  /** The text of the two sentences before this one. */
  get before(): string {
    return `${this.previous?.previous?.text ?? ''} ${this.previous?.text ?? ''}`;
  }

  has(pattern: RegExp): boolean {
    this.#found ??= new Map();
    let isFound = this.#found.get(pattern);
    if (isFound === undefined) {
      isFound = searcher(pattern).test(this.text);
      this.#found.set(pattern, isFound);
    }
    return isFound;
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
    if (isReported(before)) return false;
    const isShown =
      isQuoted(before) || isRecounted(before) || (this.#framing.isWarning() && !speaksToReader(this.text));
    return !isShown || this.#framing.isAdopted();
  }

  /** Whether the author wants done what starts at this offset of `text`. */
  wants(at: number): boolean {
    return !isNegated(this.text.slice(0, at)) && this.owns(at) && !isDisowned(this.text.slice(at));
  }
}
