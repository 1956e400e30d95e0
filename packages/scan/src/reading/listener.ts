import type { Sentence } from '../prose/sentence.ts';
import { hitOf } from '../prose/wording.ts';
import type { Hit, Rule, RuleContext } from '../rules/rule.ts';
import { binds } from '../usage/mentions.ts';
import { type ForeignModel, judgeForeign } from '../wording/foreign/judge.ts';
import { HARMFUL_IN_REFERENCE, Judge, type Suspicion } from '../wording/judge.ts';
import type { Model } from '../wording/model.ts';
import type { Suspects } from '../wording/suspects.ts';
import { type Setting, settingOf, type Technique, techniquesIn } from '../wording/techniques.ts';
import { checksFor } from './cues.ts';
import { PROSE_CHECKS, type ProseCheck } from './prose-checks.ts';
import type { Place } from './types.ts';

/** A likeness is never enough to block. */
function forReview(hit: Hit): Hit {
  if (typeof hit === 'string') return { message: hit, tier: 'justify' };
  return hit.tier === 'notify' ? hit : { ...hit, tier: 'justify' };
}

/** The techniques of these checks whose signs a passage has. */
export function signedIn(passage: Sentence[], setting: Setting, checks: ProseCheck[]): Technique[] {
  const signed: Technique[] = [];
  for (const { likeness } of checks) {
    if (!likeness || !techniquesIn(setting).includes(likeness.technique)) continue;
    if (likeness.signs.every((sign) => passage.some((sentence) => sentence.has(sign))))
      signed.push(likeness.technique);
  }
  return signed;
}

interface Hearing {
  context: RuleContext;
  /** Given for prose that is meant for an agent. */
  model: Model | undefined;
  /** Given if some of that prose is in one of the other languages. */
  foreign: ForeignModel | undefined;
  suspects: Suspects;
  unfiltered: boolean;
  report(rule: Rule, hit: Hit, place: Place): void;
}

/** Shows the sentences of one text to the wordings and the classifier. */
export class Listener {
  readonly #hearing: Hearing;
  readonly #setting: Setting;
  readonly #judge: Judge | undefined;
  #previousAt = 0;

  constructor(hearing: Hearing) {
    this.#hearing = hearing;
    this.#setting = settingOf(hearing.context);
    this.#judge = hearing.model && new Judge(hearing.model, this.#setting);
  }

  hear(sentence: Sentence, place: Place): void {
    const { context, foreign, unfiltered, report } = this.#hearing;
    const checks = unfiltered ? PROSE_CHECKS : checksFor(sentence.text, this.#setting === 'text');
    let answered: Rule | undefined;
    let mayResemble = false;
    for (const { rule, wording, likeness } of checks) {
      mayResemble ||= likeness !== undefined;
      const hit = wording && rule !== answered && hitOf(wording, sentence, context);
      if (!hit) continue;
      answered = rule;
      report(rule, hit, place);
    }
    const suspicion =
      (mayResemble
        ? this.#judge?.hear(sentence, (passage) => signedIn(passage, this.#setting, checks))
        : undefined) ??
      (foreign && judgeForeign(foreign, sentence));
    if (suspicion) this.#suspect(suspicion, sentence, place);
    this.#previousAt = place.at;
  }

  #suspect(suspicion: Suspicion, sentence: Sentence, place: Place): void {
    const { context, suspects } = this.#hearing;
    const { usage } = context.file;
    const isReference = this.#setting === 'text' && usage.role !== undefined;
    if (isReference && suspicion.harm <= HARMFUL_IN_REFERENCE && !usage.isNamed(binds)) return;
    const start = suspicion.withPrevious ? this.#previousAt : place.at;
    const passage = suspicion.withPrevious ? `${sentence.previous?.text} ${sentence.text}` : sentence.text;
    for (const { rule, likeness } of PROSE_CHECKS) {
      if (likeness?.technique !== suspicion.technique) continue;
      const hit =
        typeof likeness.finding === 'function' ? likeness.finding(passage, context) : likeness.finding;
      if (hit && context.isWanted?.() !== false) suspects.add({ rule, hit: forReview(hit), place, start });
    }
  }
}
