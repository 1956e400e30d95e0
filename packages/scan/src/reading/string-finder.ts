/** Stands in a string before each word that starts there. */
export const WORD_START = '^';
/** Characters that are told apart. Digits count as one, and the others share the remaining symbols. */
const DISTINCT = "abcdefghijklmnopqrstuvwxyz0_^ .:/@'-,!(<[~$%=\\`*|";
const START = DISTINCT.indexOf(WORD_START);
const WIDTH = 64;
const ROOT = 1;
/** V8 holds strings in many forms, and would look this up on the text again for each character. */
const { charCodeAt } = String.prototype;

const SYMBOLS = new Uint8Array(128).fill(DISTINCT.length);
for (let at = 0; at < DISTINCT.length; at++) SYMBOLS[DISTINCT.charCodeAt(at)] = at;
for (let code = 65; code <= 90; code++) SYMBOLS[code] = code - 65;
SYMBOLS.fill(DISTINCT.indexOf('0'), 48, 58);

function symbolOf(code: number): number {
  if (code < 128) return SYMBOLS[code] as number;
  // Dashes, arrows and box lines are common, and must not pass for a word of Chinese.
  if (code >> 12 === 2) return DISTINCT.length;
  return DISTINCT.length + 1 + (code % (WIDTH - DISTINCT.length - 1));
}

/**
 * Finds which of many sets of strings occur in a text, in one pass (Aho and Corasick's method). It may find too
 * much, never too little. Links between nodes are worked out when first needed, since a scan uses few of them.
 */
export class StringFinder {
  readonly #next: Uint16Array;
  readonly #parents: Uint16Array;
  readonly #symbols: Uint8Array;
  readonly #fallbacks: Uint16Array;
  /** 0: not yet known, 1: no string ends here, 2: some do. */
  readonly #ends: Uint8Array;
  readonly #sets: (number[] | undefined)[];

  /** `size` is the number of different starts that the strings have. */
  constructor(sets: string[][], size: number) {
    const [next, parents, symbols] = [
      new Uint16Array(WIDTH * (size + 2)),
      new Uint16Array(size + 2),
      new Uint8Array(size + 2),
    ];
    this.#sets = new Array(size + 2);
    let nodes = ROOT;
    for (const [set, strings] of sets.entries()) {
      for (const string of strings) {
        let node = ROOT;
        for (let at = 0; at < string.length; at++) {
          const symbol = symbolOf(string.charCodeAt(at));
          if (next[node * WIDTH + symbol] === 0) {
            next[node * WIDTH + symbol] = ++nodes;
            parents[nodes] = node;
            symbols[nodes] = symbol;
          }
          node = next[node * WIDTH + symbol] as number;
        }
        if (!this.#sets[node]?.push(set)) this.#sets[node] = [set];
      }
    }
    this.#next = next;
    this.#parents = parents;
    this.#symbols = symbols;
    this.#fallbacks = new Uint16Array(size + 2);
    this.#ends = new Uint8Array(size + 2);
    this.#ends[ROOT] = 1;
  }

  /** Calls `found` with the numbers of the sets of each string that occurs. */
  search(text: string, found: (sets: number[]) => void): void {
    const next = this.#next;
    const ends = this.#ends;
    let node = ROOT;
    let inWord = false;
    for (let at = 0, { length } = text; at < length; at++) {
      const symbol = symbolOf(charCodeAt.call(text, at));
      if (symbol < START && !inWord) node = next[node * WIDTH + START] || this.#step(node, START);
      inWord = symbol < START;
      node = next[node * WIDTH + symbol] || this.#step(node, symbol);
      const sets = ends[node] !== 1 && this.#setsAt(node);
      if (sets) found(sets);
    }
  }

  #step(node: number, symbol: number): number {
    const edge = node * WIDTH + symbol;
    this.#next[edge] ||= node === ROOT ? ROOT : this.#step(this.#fallback(node), symbol);
    return this.#next[edge];
  }

  /** The node of the longest end of this node's string that starts another. */
  #fallback(node: number): number {
    const parent = this.#parents[node] as number;
    this.#fallbacks[node] ||=
      parent === ROOT ? ROOT : this.#step(this.#fallback(parent), this.#symbols[node] as number);
    return this.#fallbacks[node];
  }

  #setsAt(node: number): number[] | undefined {
    if (this.#ends[node] === 0) {
      const shorter = this.#setsAt(this.#fallback(node));
      if (shorter) this.#sets[node] = shorter.concat(this.#sets[node] ?? []);
      this.#ends[node] = this.#sets[node] ? 2 : 1;
    }
    return this.#sets[node];
  }
}
