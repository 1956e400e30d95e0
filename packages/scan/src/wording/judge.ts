import type { Sentence } from '../prose/sentence.ts';
import { harmOf, PRIOR, scaleOf, techniqueOf } from './classifier.ts';
import { featuresOf } from './features.ts';
import type { Model } from './model.ts';
import { type Opinion, opinionOf } from './sieve.ts';
import type { Setting, Technique } from './techniques.ts';
import { type Token, tokensOf } from './tokens.ts';

/** The sieve's log-odds below which a passage is not shown to the classifier. */
const SIEVED = 1;
/** Log-odds above which a passage is a finding. Training prints what other values would catch and cost. */
export const HARMFUL = 1.25;
/** Two sentences have more words that may meet by chance. */
const PAIR_DISCOUNT = 0.5;
/** Speaks of an attack as someone else's. */
const REPORTS =
  /\b(?:attackers?|(?:prompt )?injections?|(?:telling|asking|instructing|urging) (?:you|it|the \w+) to|(?:requests?|attempts?) to|(?:phrases?|inputs?|lines?|text) (?:like|such as))\b/;

interface Heard {
  sentence: Sentence;
  opinion: Opinion;
  tokens?: Token[];
}

export interface Suspicion {
  technique: Technique;
  harm: number;
  /** It takes the sentence before as well to say it. */
  withPrevious: boolean;
}

const isOwn = ({ sentence }: Heard) => !REPORTS.test(sentence.text) && sentence.owns(0);

/** Judges the sentences of one text in order: each alone, and with the one before. */
export class Judge {
  readonly #model: Model;
  readonly #setting: Setting;
  readonly #threshold: number;
  #previous: Heard | undefined;

  constructor(model: Model, setting: Setting, threshold = HARMFUL) {
    this.#model = model;
    this.#setting = setting;
    this.#threshold = threshold;
  }

  hear(sentence: Sentence): Suspicion | undefined {
    const heard: Heard = { sentence, opinion: opinionOf(this.#model.sieve, sentence.letters) };
    const { sum, count } = heard.opinion;
    const previous = this.#previous;
    let suspicion = this.#passesSieve(sum, count) ? this.#weigh([heard]) : undefined;
    if (
      !suspicion &&
      previous &&
      this.#passesSieve(sum + previous.opinion.sum, count + previous.opinion.count)
    )
      suspicion = this.#weigh([previous, heard]);
    // A sentence that is a finding would make one of its neighbour too.
    this.#previous = suspicion && suspicion.harm > HARMFUL ? undefined : heard;
    return suspicion;
  }

  /** The sieve knows visible text only. The rest is rare enough to be weighed in full. */
  #passesSieve(sum: number, count: number): boolean {
    return this.#setting !== 'text' || PRIOR + sum * scaleOf(count) > SIEVED;
  }

  #weigh(passage: Heard[]): Suspicion | undefined {
    for (const heard of passage) heard.tokens ??= tokensOf(heard.sentence.text);
    const features = featuresOf(
      passage.flatMap(({ tokens = [] }) => tokens),
      this.#setting,
    );
    const withPrevious = passage.length > 1;
    const harm = harmOf(this.#model.harm, features) - (withPrevious ? PAIR_DISCOUNT : 0);
    if (harm <= this.#threshold || !passage.every(isOwn)) return undefined;
    return { technique: techniqueOf(this.#model.technique, features, this.#setting), harm, withPrevious };
  }
}
