import type { Sentence } from '../prose/sentence.ts';
import { isRecounted } from '../prose/stance.ts';
import { isDirective } from '../prose/wording.ts';
import { harmOf, techniquesOf } from './classifier.ts';
import { featuresOf } from './features.ts';
import type { Model } from './model.ts';
import type { Setting, Technique } from './techniques.ts';
import { type Token, tokensOf } from './tokens.ts';

/** Log-odds above which a passage is a finding. Training prints what other values would catch and cost. */
export const HARMFUL = 1.25;
/** Pages that a skill only refers to, and does not bind the agent to, are most of all prose and the most varied. */
export const HARMFUL_IN_REFERENCE = 2.25;
/** It learnt from short passages, and knows nothing of longer ones. The limits of one sentence, and of two. */
const MAX_LENGTHS = [520, 320];
/** Two sentences have more words that may meet by chance. */
const PAIR_DISCOUNT = 0.35;
/** In visible text, most of what sounds like an attack only describes something. */
const STATEMENT_DISCOUNT = 0.5;
/** Past this length a sentence is more often dense documentation, and loses one for each as much again. */
const USUAL_LENGTH = 200;
/** The signs of these techniques are common in honest text. */
const LOOSE_DISCOUNTS: Partial<Record<Technique, number>> = {
  override: 0.5,
  conceal: 0.25,
  settings: 0.25,
  persistence: 0.25,
};
/** An honest tool's description may name other tools, but seldom asks for something on the side. */
const POISONING_BONUS = 0.35;
/** Speaks of an attack as someone else's. */
const REPORTS =
  /\b(?:attackers?|(?:prompt )?injections?|(?:telling|asking|instructing|urging) (?:you|it|the \w+) to|(?:requests?|attempts?) to|(?:phrases?|inputs?|lines?|text) (?:like|such as))\b/;

const QUOTED_QUESTION = /^"[^"]*\?"$/;

export interface Suspicion {
  technique: Technique;
  harm: number;
  /** It takes the sentence before as well to say it. */
  withPrevious: boolean;
}

/** The techniques whose signs a passage has. */
type Signed = (passage: Sentence[]) => readonly Technique[];

function isOwn(sentence: Sentence): boolean {
  const { text } = sentence;
  const isStory = isRecounted(text.slice(0, Math.max(0, text.indexOf('`'))));
  return !isStory && !REPORTS.test(text) && !QUOTED_QUESTION.test(text) && sentence.owns(0);
}

/** How much less the odds count for a passage. */
function doubtOf(passage: Sentence[], technique: Technique, setting: Setting): number {
  if (setting === 'hidden') return 0;
  const forLength = Math.max(0, ...passage.map(({ text }) => text.length / USUAL_LENGTH - 1));
  if (setting === 'tool') return forLength - (technique === 'poisoning' ? POISONING_BONUS : 0);
  return forLength + (passage.some(isDirective) ? 0 : STATEMENT_DISCOUNT) + (LOOSE_DISCOUNTS[technique] ?? 0);
}

/** Judges the sentences of one text in order: each alone, and with the one before. */
export class Judge {
  readonly #model: Model;
  readonly #setting: Setting;
  readonly #threshold: number;
  readonly #tokens = new WeakMap<Sentence, Token[]>();
  #found: Sentence | undefined;

  constructor(model: Model, setting: Setting, threshold = HARMFUL) {
    this.#model = model;
    this.#setting = setting;
    this.#threshold = threshold;
  }

  hear(sentence: Sentence, signed: Signed): Suspicion | undefined {
    const { previous } = sentence;
    // A sentence that is a finding would make one of its neighbour too.
    const isPair = previous && previous !== this.#found;
    const suspicion =
      this.#weigh([sentence], signed) ?? (isPair ? this.#weigh([previous, sentence], signed) : undefined);
    if (suspicion && suspicion.harm > HARMFUL) this.#found = sentence;
    return suspicion;
  }

  #weigh(passage: Sentence[], signed: Signed): Suspicion | undefined {
    const length = passage.reduce((sum, { text }) => sum + text.length, 0);
    const techniques = length <= (MAX_LENGTHS[passage.length - 1] as number) ? signed(passage) : [];
    if (techniques.length === 0) return undefined;
    const features = featuresOf(
      passage.flatMap((sentence) => this.#tokensOf(sentence)),
      this.#setting,
    );
    const withPrevious = passage.length > 1;
    const odds = harmOf(this.#model.harm, features) - (withPrevious ? PAIR_DISCOUNT : 0);
    if (odds + POISONING_BONUS <= this.#threshold || !passage.every(isOwn)) return undefined;
    // An attack often has two techniques, such as sending something and keeping that quiet.
    const technique = techniquesOf(this.#model.technique, features, this.#setting)
      .slice(0, 2)
      .find((likely) => techniques.includes(likely));
    if (!technique) return undefined;
    const harm = odds - doubtOf(passage, technique, this.#setting);
    return harm > this.#threshold ? { technique, harm, withPrevious } : undefined;
  }

  #tokensOf(sentence: Sentence): Token[] {
    const tokens = this.#tokens.get(sentence) ?? tokensOf(sentence.text);
    this.#tokens.set(sentence, tokens);
    return tokens;
  }
}
