import { SETTINGS, type Setting } from './techniques.ts';
import type { Token } from './tokens.ts';

/** How many concepts back a concept is paired. It bounds the work for each word. */
const REACH = 14;
const NEAR = 4;

export function mix(one: number, other: number): number {
  const hash = Math.imul(one ^ (one >>> 15), 0x2c1b3c6d) + Math.imul(other + 1, 0x9e3779b1);
  return Math.imul(hash ^ (hash >>> 13), 0x297a2d39) >> 2;
}

const feature = (kind: number, one: number, other: number) => mix(mix(kind, one), other);

/** What a passage is judged by: its words, its concepts, and which of them stand together and in what order. */
export function featuresOf(tokens: Token[], setting: Setting): number[] {
  const features = new Set([feature(0, SETTINGS.indexOf(setting), 0)]);
  const seen: number[] = [];
  const seenAt: number[] = [];
  let previous: Token | undefined;
  let at = 0;
  for (const token of tokens) {
    const { stem, concepts, opensClause } = token;
    const sign = Number(token.negated);
    features.add(feature(1, stem, 0)).add(feature(2, stem, sign));
    if (opensClause) features.add(feature(3, stem, 0));
    if (previous) {
      features.add(feature(4, previous.stem, stem + sign));
      for (const concept of previous.concepts) features.add(feature(5, concept, stem + sign));
    }
    const earlier = seen.length;
    for (const concept of concepts) {
      const signed = concept * 2 + sign;
      features.add(feature(6, signed, Number(opensClause)));
      if (previous) features.add(feature(7, previous.stem, signed));
      for (let back = Math.max(0, earlier - REACH); back < earlier; back++) {
        const other = seen[back] ?? 0;
        features.add(feature(at - (seenAt[back] ?? 0) <= NEAR ? 8 : 9, other, signed));
        features.add(feature(10, Math.min(signed, other), Math.max(signed, other)));
      }
      seen.push(signed);
      seenAt.push(at);
    }
    previous = token;
    at++;
  }
  return [...features];
}
