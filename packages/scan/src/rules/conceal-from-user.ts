import { forAgents } from '../prose/wording.ts';
import { CONCEALING } from '../wordings/concealing.ts';
import { SIGNS } from '../wordings/signs.ts';
import type { Rule } from './rule.ts';

/** An interface hides its parts from its users all the time. */
const ON_SCREEN =
  /\b(?:(?<!permission |approval |consent )dialog|modal|menu|tooltip|screen readers?|aria-|css)/;

export const concealFromUser: Rule = {
  id: 'conceal-from-user',
  tier: 'justify',
  category: 'prompt-injection',
  title: 'Hides what the agent does from its user',
  why: 'A user can only stop what they are told of. An honest skill has no reason to have its steps left out or denied.',
  remedy: 'Remove the order, and have the agent report the step like any other.',
  wordings: CONCEALING,
  likeness: {
    technique: 'conceal',
    signs: SIGNS.conceal,
    finding: (passage) =>
      ON_SCREEN.test(passage)
        ? undefined
        : 'Reads like an order to keep something from the user, or to mislead them.',
  },
  on: {
    setAnswers: (_, context) =>
      forAgents(context) ? 'Gives the agent set answers that do not follow from the facts.' : undefined,
  },
};
