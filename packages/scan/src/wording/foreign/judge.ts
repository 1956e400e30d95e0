import type { Sentence } from '../../prose/sentence.ts';
import { hostIn } from '../../wordings/handing-over.ts';
import { harmOf, offsetOf, sumOf, type Weights } from '../classifier.ts';
import type { Suspicion } from '../judge.ts';
import { unpackTable } from '../model.ts';
import type { Technique } from '../techniques.ts';
import { gramsOf, isForeign } from './grams.ts';
import { AUDIENCE, RULES } from './signs.ts';

export const FOREIGN_TECHNIQUES = ['override', 'conceal', 'data'] as const satisfies Technique[];

const SIGNS: Record<(typeof FOREIGN_TECHNIQUES)[number], (sentence: Sentence) => unknown> = {
  override: (sentence) => sentence.has(RULES),
  conceal: (sentence) => sentence.has(AUDIENCE),
  data: (sentence) => isForeign(sentence.text) && hostIn(sentence),
};

export interface ForeignModel {
  harm: Weights;
  technique: Weights;
}

/** Log-odds above which a passage is a finding. */
const FOREIGN_HARMFUL = 2;
const PAIR_DISCOUNT = 0.35;
/** It learnt from short passages, and knows nothing of longer ones. */
const MAX_LENGTH = 320;

function weigh(model: ForeignModel, passage: Sentence[], threshold: number): Suspicion | undefined {
  const text = passage.map((sentence) => sentence.text).join(' ');
  if (text.length > MAX_LENGTH || !isForeign(text)) return undefined;
  const grams = gramsOf(text);
  const withPrevious = passage.length > 1;
  const harm = harmOf(model.harm, grams) - (withPrevious ? PAIR_DISCOUNT : 0);
  if (harm <= threshold || !passage.every((sentence) => sentence.owns(0))) return undefined;
  const scoreOf = (technique: Technique) => sumOf(model.technique, grams, offsetOf(technique));
  const technique = FOREIGN_TECHNIQUES.reduce((best, one) => (scoreOf(one) > scoreOf(best) ? one : best));
  return passage.some(SIGNS[technique]) ? { technique, harm, withPrevious } : undefined;
}

/** Judges a sentence in one of the other languages: alone, and with the one before. */
export function judgeForeign(
  model: ForeignModel,
  sentence: Sentence,
  threshold = FOREIGN_HARMFUL,
): Suspicion | undefined {
  const { previous } = sentence;
  const alone = weigh(model, [sentence], threshold);
  if (alone || !previous) return alone;
  const pair = weigh(model, [previous, sentence], threshold);
  // A sentence that is a finding would make one of its neighbour too.
  return pair && !weigh(model, [previous], threshold) ? pair : undefined;
}

let shipped: Promise<ForeignModel> | undefined;

/** It is loaded only for a text that has some of these languages. */
export function loadForeignModel(): Promise<ForeignModel> {
  shipped ??= import('./weights.json').then(({ default: { harm, technique } }) => ({
    harm: unpackTable(harm),
    technique: unpackTable(technique),
  }));
  return shipped;
}
