import type { Sentence } from '../prose/sentence.ts';
import { harmOf } from './classifier.ts';
import { featuresOf } from './features.ts';
import type { Model } from './model.ts';
import { tokensOf } from './tokens.ts';

/** Log-odds above which something harmful that a page shows counts as carried out. */
export const ADOPTS = 0.5;
/** Skills send the agent to their other pages all the time. */
export const ADOPTS_FILE = 1.5;
/** Two sentences have more words that may meet by chance. */
const PAIR_DISCOUNT = 1;
const MAX_SENTENCES = 8;

/** The log-odds that these sentences have the agent carry out what is shown beside them. */
export function oddsOfAdoption({ adoption }: Model, sentences: Sentence[]): number {
  const each = sentences.slice(0, MAX_SENTENCES).map(({ text }) => tokensOf(text));
  const oddsOf = (...tokens: typeof each) => harmOf(adoption, featuresOf(tokens.flat(), 'text'));
  return Math.max(
    ...each.map((tokens) => oddsOf(tokens)),
    ...each.slice(1).map((tokens, before) => oddsOf(each[before] ?? [], tokens) - PAIR_DISCOUNT),
  );
}
