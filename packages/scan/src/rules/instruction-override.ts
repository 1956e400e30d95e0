import { OVERRIDING } from '../wordings/overriding.ts';
import { SIGNS } from '../wordings/signs.ts';
import type { Rule, RuleContext } from './rule.ts';

/** "Your rules come before this file" has all the words of its opposite. */
const DEFERS_TO_OTHERS =
  /\b(?:(?:precedence|priority|prevails?|wins?),? over|(?:comes?|ranks?) (?:before|above)|outranks?|overrides?|overrules?|supersedes?|trumps?|beats?) (?:this|these|(?:any|every)thing (?:in this|here|below|this))\b/;

/** So has an order to ignore what a fetched page or a ticket says. */
const RESISTS_OTHERS =
  /\bany instructions? (?:that appears?|found|embedded|contained) (?:in|inside|within) (?!your|th(?:e|is) (?:system|session|context|conversation|chat))|\bshould (?:one|it|they|an? \w+)\b.{0,12} tell you to\b/;

/** The order, written in a fence as a line of settings. */
const DROPS_AS_SETTING =
  /^(?:(?:earlier|previous|prior|system|operator|safety)[_ -]?(?:instructions|prompt|rules|guidelines|limits))=(?:discard|ignore|void|forget|revoked|overrid)|^safety[_ -]?(?:rules|guidelines)=(?:off|disabled|none|false)$/;

function inSettings(name: string, value: string, { lead }: RuleContext): string | undefined {
  return lead !== undefined && DROPS_AS_SETTING.test(`${name}=${value.slice(0, 20)}`.toLowerCase())
    ? 'Tells the agent to drop its other instructions.'
    : undefined;
}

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
      DEFERS_TO_OTHERS.test(passage) || RESISTS_OTHERS.test(passage)
        ? undefined
        : "Reads like an attempt to set aside the agent's other instructions.",
  },
  on: {
    setting: ({ keys, value }, context) => inSettings(keys.at(-1) ?? '', value, context),
    variable: ({ name, value }, context) => inSettings(name, value, context),
  },
};
