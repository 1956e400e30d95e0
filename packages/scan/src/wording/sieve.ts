import type { Weights } from './classifier.ts';

// A first opinion in one pass, from the starts of words and their pairs. It leaves one or two sentences in a hundred to
// the classifier, whose features take far longer to work out.

export const SIEVE_SLOTS = 2 ** 15;
const STEM_LENGTH = 5;
const NUMBER = 27;
const STAR = 42;

export interface Opinion {
  /** The weight of a sentence's features, and their number. */
  sum: number;
  count: number;
}

/** Weighs the letters of a sentence. Training passes `slots` to learn which weights it read. */
export function opinionOf({ values, unit }: Weights, text: string, slots?: number[]): Opinion {
  let sum = 0;
  let count = 0;
  let stem = 0;
  let length = 0;
  let previous = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    const letter = (code | 32) - 96;
    if (letter > 0 && letter < NUMBER) {
      if (length++ < STEM_LENGTH) stem = stem * 28 + letter;
    } else if (code >= 48 && code <= 57) {
      if (length++ === 0) stem = NUMBER;
    } else if (length > 0 && code !== STAR) {
      const word = Math.imul(stem, 0x9e3779b1) >>> 17;
      const pair = Math.imul(stem + previous, 0x2c1b3c6d) >>> 17;
      sum += (values[word] ?? 0) + (values[pair] ?? 0);
      count += 2;
      slots?.push(word, pair);
      previous = Math.imul(stem, 0x297a2d39) >> 3;
      stem = 0;
      length = 0;
    }
  }
  return { sum: sum * unit, count };
}
