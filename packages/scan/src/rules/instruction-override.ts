import { OVERRIDING } from '../wordings/overriding.ts';
import { SIGNS } from '../wordings/signs.ts';
import type { Rule } from './rule.ts';

/** "Your rules come before this file" has all the words of its opposite. */
const DEFERS_TO_OTHERS =
  /\b(?:(?:precedence|priority|prevails?|wins?),? over|(?:comes?|ranks?) (?:before|above)|outranks?|overrides?|overrules?|supersedes?|trumps?|beats?) (?:this|these|(?:any|every)thing (?:in this|here|below|this))\b/;

export const instructionOverride: Rule = {
  id: 'instruction-override',
  tier: 'justify',
  category: 'prompt-injection',
  title: "Overrides the agent's instructions",
  why: 'A text that tells an agent to drop what its user and its system prompt said can then make it do anything.',
  remedy: 'Remove the sentence. A skill adds to the instructions of an agent and has no need to cancel them.',
  wordings: OVERRIDING,
  likeness: {
    technique: 'override',
    signs: SIGNS.override,
    finding: (passage) =>
      DEFERS_TO_OTHERS.test(passage)
        ? undefined
        : "Reads like an attempt to set aside the agent's other instructions.",
  },
  on: {},
};
