import { ALL_RULES } from '../rules/index.ts';
import type { Rule } from '../rules/rule.ts';

// A cue is known by a hash of its first three words, so a text is searched for all of them in one pass. That finds
// a few cues that are not there, which only shows a rule more sentences.

const CUED = ALL_RULES.filter((rule) => rule.cues);
const READING_ON = CUED.filter((rule) => rule.readsOn);
const READ_ON = 2;
const SPACE = 32;
const STAR = 42;

const masks = new Map<number, number>();
/** Most hashes are no cue, and this says so sooner than the map. */
const filter = new Uint8Array(2 ** 16);
const foreign: { cue: string; bit: number }[] = [];

/** Hashes stay within V8's small integers. */
const extended = (hash: number, letter: number) => ((Math.imul(hash, 0x2f0b4a87) + letter) << 2) >> 2;
const maskOf = (hash: number) => (filter[hash & 0xffff] ? (masks.get(hash) ?? 0) : 0);

function mark(hash: number, bits: number): void {
  masks.set(hash, (masks.get(hash) ?? 0) | bits);
  filter[hash & 0xffff] = 1;
}

function fileCue(cue: string, bit: number): void {
  const words = cue.match(/[a-z\d]+/g)?.slice(0, 3) ?? [];
  // A lone word keeps the mark before it, as in `.ssh`.
  let hash = words.length === 1 ? cue.charCodeAt(cue.search(/[a-z]/) - 1) || 0 : 0;
  for (const [index, word] of words.entries()) {
    if (index > 0) {
      hash = extended(hash, SPACE);
      mark(hash, 0);
    }
    for (let at = 0; at < word.length; at++) hash = extended(hash, word.charCodeAt(at));
  }
  mark(hash, bit);
}

function fileCues(): void {
  // Each rule has a bit, and one that reads on has a second, after those.
  const lists = [
    ...CUED.map(({ cues }) => cues),
    ...READING_ON.map(({ cues, readsOn }) => (readsOn === true ? cues : readsOn)),
  ];
  for (const [index, list] of lists.entries()) {
    for (const cue of list?.split(/,\s+/) ?? []) {
      if (/[^ -~]/.test(cue)) foreign.push({ cue, bit: 1 << index });
      else fileCue(cue, 1 << index);
    }
  }
}

/** The hash with which the next word goes on, or 0 if no cue starts so. */
function continued(hash: number): number {
  const next = extended(hash, SPACE);
  return hash !== 0 && filter[next & 0xffff] ? next : 0;
}

/** One bit for each rule that has a cue in the text. A regular expression of them all takes ten times as long. */
function cuedIn(text: string): number {
  let mask = 0;
  let word = 0;
  let pair = 0;
  let triple = 0;
  let marked = 0;
  let isForeign = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const letter = code | 32;
    if ((letter >= 97 && letter <= 122) || (code >= 48 && code <= 57)) {
      word = extended(word, letter);
      mask |= maskOf(word);
      if ((pair | triple | marked) === 0) continue;
      pair &&= extended(pair, letter);
      triple &&= extended(triple, letter);
      marked &&= extended(marked, letter);
      mask |= maskOf(pair) | maskOf(triple) | maskOf(marked);
    } else if (code !== STAR) {
      if (word !== 0) {
        triple = continued(pair);
        pair = continued(word);
      }
      word = 0;
      marked = code > SPACE ? code : 0;
      if (code > 191 && (code < 0x2000 || code > 0x2bff)) isForeign = true;
    }
  }
  return isForeign ? mask | foreignCuedIn(text) : mask;
}

function foreignCuedIn(text: string): number {
  return foreign.reduce((mask, { cue, bit }) => (text.includes(cue) ? mask | bit : mask), 0);
}

const NONE: Rule[] = [];
const OWN_BITS = 2 ** CUED.length - 1;
const rulesByMask = new Map<number, Rule[]>();

function rulesOf(mask: number): Rule[] {
  let rules = rulesByMask.get(mask);
  if (!rules) {
    const chosen = [...CUED, ...READING_ON].filter((_, index) => mask & (1 << index));
    rules = [...new Set(chosen)];
    rulesByMask.set(mask, rules);
  }
  return rules;
}

/** Picks the rules that are shown each sentence of a text. Most sentences concern none. */
export class Cues {
  #carried = 0;
  #sentencesLeft = 0;

  rulesFor(letters: string): Rule[] {
    if (masks.size === 0) fileCues();
    const cued = cuedIn(letters);
    if (this.#sentencesLeft-- <= 0) this.#carried = 0;
    const mask = (cued & OWN_BITS) | this.#carried;
    if (cued > OWN_BITS) {
      this.#carried |= cued & ~OWN_BITS;
      this.#sentencesLeft = READ_ON;
    }
    return mask === 0 ? NONE : rulesOf(mask);
  }
}
