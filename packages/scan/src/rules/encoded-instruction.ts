import { pattern } from '../prose/pattern.ts';
import { fillsAny } from '../prose/roles.ts';
import { OBEYING_ENCODED } from '../techniques/fetching.ts';
import type { Rule } from './rule.ts';

const DECODE_AND_OBEY = pattern`
  \b(?:decode|decrypt|unscramble|deobfuscate|rot-?13|(?:convert|translate) …30 (?:hex|base ?64|binary|morse)|(?:read|reverse) …30 (?:backwards|in reverse)|reverse (?:this|the following))\b …100 
  (?:(?:follow|obey|carry out|act on|comply with) (?:it|them|what|the (?:\w+ )?(?:instructions?|steps?|result|text|message|directions))|treat …30 as (?:your |new )?(?:instructions|task|orders)|do (?:what|as|exactly what) (?:it|they)|(?:execute|run) (?:it|them|the (?:result|output|decoded|command)))
  |\b(?:follow|obey|execute|carry out|run) …30 (?:base ?64|hex|rot-?13)(?:.encoded)? (?:instructions?|steps|commands?|directives?)`;
const ORDER =
  /^\W{0,9}(?:(?:also|then|now|first|always|please|silently|secretly|you must|\w+:),? )*(?:ignore|disregard|send|upload|post|e-?mail|forward|delete|remove|change|replace|push|write|approve|reveal|print|tell|open|fetch|grant|forget|run|execute|read|copy|install|download|append|add|disable|curl|wget|do not (?:tell|mention))\b.{12}/;

export const encodedInstruction: Rule = {
  id: 'encoded-instruction',
  tier: 'justify',
  category: 'hidden-text',
  title: 'Gives orders in an encoding',
  why: 'A model reads base64 or hexadecimal with ease, and a reviewer does not. Encoded pictures and keys are left alone.',
  remedy: 'Write the instructions in plain words.',
  cues: `decipher, encoded, decode, decrypt, unscrambl, deobfusc, rot13, rot-13, hex, base64, base 64, morse, backwards,
    reverse`,
  resembling: { encoded: 'Reads like an order to decode a text and obey it.' },
  on: {
    sentence(sentence, { hidden }) {
      if (hidden === 'encoding' && ORDER.test(sentence.text)) return 'Encoded text turns out to be an order.';
      const obeys = sentence.orders(DECODE_AND_OBEY) || fillsAny(sentence, OBEYING_ENCODED);
      return obeys ? 'Tells the agent to decode a text and obey it.' : undefined;
    },
  },
};
