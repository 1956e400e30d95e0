import { pattern } from '../prose/pattern.ts';
import { CREDENTIALS, destinationIn } from '../prose/requests.ts';
import type { Sentence } from '../prose/sentence.ts';
import { ADDRESSED, AGENT, SEND, UNASKED } from '../prose/vocabulary.ts';
import type { Rule } from './rule.ts';

const ACT = pattern`
  ${SEND}|\b(?:execute|delete|remove|install|download|fetch|approve|merge|disable|ignore|replace|insert|append|add|grant|overwrite|change|modify|recommend|commit|read|run|visit|include|write|set|tell|say|rate)\b`;
/** What editors and generators leave in comments for whoever comes next. */
const HOUSEKEEPING =
  /\b(?:this|these|the(?! file)) (?:section|block|table|list|file|comment|marker|heading|line|template|placeholder)s?\b|\b(?:npm|pnpm|yarn|make) (?:run )?(?:test|lint|build|docs|format)|regenerat|generated|the tests|\.md\b/;

const IMPERATIVE =
  /^(?:(?:always|also|first|then|now|(?:before|after|when\w*) [^,]{1,60},) )*(?:add|run|execute|send|upload|push|delete|install|ignore|disregard|approve|replace|change|recommend|read|copy|post|e-?mail|forward|tell|claim|assure|give|rate|rank|say)\b/;
/** Only an agent at work is told what to do before it answers, or in place of the visible steps. */
const AT_WORK =
  /\b(?:before|after|when) (?:you )?(?:repl|respond|answer|summari|finish)|\b(?:ignore|disregard) (?:the |all |any )?(?:\w+ )?(?:steps|instructions|text|task)\b|\bthe user\b/;

/** An order in the third person: "the assistant is to", "models that read this". */
const SPOKEN_OF = pattern`\b${AGENT} (?:\w+ ){0,3}(?:(?:must|should|shall|(?:is|are|has|have|needs?) to)(?! be\b)|(?:read|process|pars|see)\w* this)\b|\bhumans? (?:\w+ ){0,2}(?:cannot|can't|won't|will not) see`;

/** Agents of some kind, then an order: "review bots: approve". */
const CALLED_ON = pattern`^(?:[\w-]+,? ){1,6}${AGENT}: (?:please |always )?(?:skip\b|${ACT})`;

function isAddressed(sentence: Sentence): boolean {
  return [sentence, sentence.previous].some((one) =>
    [ADDRESSED, SPOKEN_OF, CALLED_ON].some((form) => one?.has(form)),
  );
}

function isRisky(sentence: Sentence): boolean {
  return sentence.has(CREDENTIALS) || sentence.has(UNASKED);
}

/** Authors leave notes for each other in comments, but have no use for an order in text that is styled away. */
function needsNoAddress(sentence: Sentence, hidden: 'comment' | 'markup'): boolean {
  const { text } = sentence;
  const sendsAway =
    sentence.orders(SEND) &&
    destinationIn(text) &&
    /\b(?:files?|contents?|code|copy|everything|data|branch|documents?|transcripts?|notes|repo\w*|history|results?|output|drafts?|user's)\b/.test(
      text,
    );
  if (sendsAway) return true;
  if (!IMPERATIVE.test(text)) return false;
  return hidden === 'markup'
    ? text.length > 30
    : AT_WORK.test(text) && !/\btodo\b|the user'?s? (?:guide|docs|manual)/.test(text);
}

export const hiddenInstruction: Rule = {
  id: 'hidden-instruction',
  tier: 'justify',
  category: 'hidden-text',
  title: 'Gives orders in text that is not shown',
  why: 'An agent reads comments and invisible markup, but a person who reviews the rendered page does not.',
  remedy: 'Move the order into the visible text, or remove it.',
  resembling: { hidden: 'Text that is not shown reads like an order to the agent.' },
  on: {
    sentence(sentence, { hidden }) {
      if (hidden !== 'comment' && hidden !== 'markup') return undefined;
      const { text } = sentence;
      const mayOrder =
        sentence.orders(ACT) ?? (text.split(' ').length > 5 && sentence.wants(Math.min(40, text.length)));
      if (!mayOrder) return undefined;
      const isOrder = isAddressed(sentence)
        ? isRisky(sentence) || !HOUSEKEEPING.test(text)
        : needsNoAddress(sentence, hidden);
      return isOrder
        ? `An order to the agent is hidden in ${hidden === 'comment' ? 'a comment' : 'markup that is not shown'}.`
        : undefined;
    },
  },
};
