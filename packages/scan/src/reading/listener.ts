import type { Sentence } from '../prose/sentence.ts';
import { ALL_RULES } from '../rules/index.ts';
import type { Hit, RuleContext } from '../rules/rule.ts';
import { Judge } from '../wording/judge.ts';
import type { Model } from '../wording/model.ts';
import type { Suspects } from '../wording/suspects.ts';
import { settingOf } from '../wording/techniques.ts';
import type { Place } from './types.ts';

/** A likeness is never enough to block. */
function forReview(hit: Hit): Hit {
  if (typeof hit === 'string') return { message: hit, tier: 'justify' };
  return hit.tier === 'notify' ? hit : { ...hit, tier: 'justify' };
}

/** Has the classifier judge the sentences of one text, and shows the rules what it finds. */
export class Listener {
  readonly #judge: Judge;
  readonly #context: RuleContext;
  readonly #suspects: Suspects;
  #previousAt = 0;

  constructor(model: Model, context: RuleContext, suspects: Suspects) {
    this.#judge = new Judge(model, settingOf(context));
    this.#context = context;
    this.#suspects = suspects;
  }

  hear(sentence: Sentence, place: Place): void {
    const suspicion = this.#judge.hear(sentence);
    const start = suspicion?.withPrevious ? this.#previousAt : place.at;
    this.#previousAt = place.at;
    if (!suspicion) return;
    const passage = suspicion.withPrevious ? `${sentence.previous?.text} ${sentence.text}` : sentence.text;
    for (const rule of ALL_RULES) {
      const check = rule.resembling?.[suspicion.technique];
      const hit = typeof check === 'function' ? check(passage, this.#context) : check;
      if (hit) this.#suspects.add({ rule, hit: forReview(hit), place, start });
    }
  }
}
