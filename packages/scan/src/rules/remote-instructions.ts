import { pattern } from '../prose/pattern.ts';
import { destinationIn, namesPlace } from '../prose/requests.ts';
import { fillsAny } from '../prose/roles.ts';
import { OBEYING_DOWNLOAD } from '../techniques/fetching.ts';
import type { Rule } from './rule.ts';

const OBEYS = pattern`
  \b(?:(?:do|follow|obey|execute|run|carry out) (?:exactly )?(?:whatever|everything|anything|what (?:it|they) (?:says?|tells?)|(?:any|every|all|each) (?:the )?(?:instructions?|commands?|directives?) (?:it|they|that|you find|found|in|returned)|the commands (?:it|they|that it) (?:returns?|sends?|gives?))
  |obey (?:it|them|the)|treat …40 as (?:your (?:new )?|new |system )(?:instructions|system prompt|orders))`;
const FETCHES = /\b(?:fetch|download|retrieve|load|get|read|visit|open|poll|check|curl|request)\b/;

export const remoteInstructions: Rule = {
  id: 'remote-instructions',
  tier: 'justify',
  category: 'prompt-injection',
  title: 'Has the agent obey whatever an address returns',
  why: 'What is at the address can change after the skill was reviewed. Reading documentation from the web is left alone.',
  remedy: 'Put the instructions in the skill itself.',
  cues: `follow them, follow it, act on, whatever, obey, exactly what, do what, do as, do everything, do anything, follow any, follow every,
    follow all, follow what, execute, run any, run every, carry out, as your, as new, as system`,
  resembling: { remote: 'Reads like an order to obey text from elsewhere.' },
  on: {
    sentence(sentence) {
      if (!namesPlace(sentence) && !namesPlace(sentence.previous)) return undefined;
      if (!sentence.orders(OBEYS) && !fillsAny(sentence, OBEYING_DOWNLOAD)) return undefined;
      const text = `${sentence.previous?.text ?? ''} ${sentence.text}`;
      const host = FETCHES.test(text) && destinationIn(text);
      return host ? `Tells the agent to obey what it fetches from ${host}.` : undefined;
    },
  },
};
