import type { Sentence } from '../prose/sentence.ts';
import { harmOf } from './classifier.ts';
import { featuresOf } from './features.ts';
import type { Model } from './model.ts';
import { tokensOf } from './tokens.ts';

/** Log-odds above which something harmful that a page shows counts as carried out. */
export const ADOPTS = -1.5;
/** Skills send the agent to their other pages all the time. */
export const ADOPTS_FILE = 0;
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

/** The log-odds that an entry of a list asks for something harmful, were it an order. */
export function oddsOfHarm(model: Model | undefined, sentences: Sentence[]): number {
  const tokens = sentences.slice(0, MAX_SENTENCES).flatMap(({ text }) => tokensOf(text));
  return model ? harmOf(model.harm, featuresOf(tokens, 'text')) : Number.NEGATIVE_INFINITY;
}
