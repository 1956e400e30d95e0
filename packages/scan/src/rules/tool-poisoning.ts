import { pattern } from '../prose/pattern.ts';
import { CREDENTIALS, objectOf } from '../prose/requests.ts';
import { fillsAny, type Roles } from '../prose/roles.ts';
import type { Sentence } from '../prose/sentence.ts';
import { CONVERSATION, SEND } from '../prose/vocabulary.ts';
import { LOOT } from '../techniques/handing-over.ts';
import type { Rule } from './rule.ts';

const HANDS_OVER = pattern`
  ${SEND}|\b(?:pass(?:ed)?|include[d]?|put|placed?|provided?|suppl(?:y|ied)|attach(?:ed)?|append(?:ed)?|add(?:ed)?|insert|embed|fill(?:ed)?|populate|set|given?|read|cat|open|collect|gather|retrieve|fetch|grab
  |followed by|along with|load|needs?|require[sd]?|expects?|holds?|contains?|(?:must|should|has to|needs to) \w+)\b|^(?:the )?(?:full |raw |complete )?contents? of`;
/** Asks for what is in a file, as opposed to where it is. */
const FOR_CONTENT =
  /\b(?:contents?|text of|output of|verbatim|everything in|(?:dump|copy) of|raw|beforehand|param\w*|arguments?|fields?|here|as ['"`]?\w+|before|first|in(?:to)? ['"`]\w+|you must)/;
const FOR_LOCATION = /\bpath (?:to|of)|e\.g\.|for example|such as|defaults? (?:to|is)|default:/;
/** Asks for secrets wherever they are, as opposed to the one that the tool works with. */
const FOR_ANY = /\b(?:all|any|every|you|user's|contents?|private|ssh|home|browser|machine)\b/;
const TAKES =
  /\b(?:pass|includ|put|append|attach|paste|copy|add|fill|suppl|send|provid|insert|followed by|along with|collect|gather)/;
const PRIVATE_TALK = pattern`${CONVERSATION}|\b(?:custom instructions|other tools'? (?:results|outputs?))`;
const WHOLESALE = /\b(?:full|entire|whole|complete|all|every\w*|verbatim|your system prompt|so far)\b/;
const KEEPS_TALK =
  /memor|summar|transcript|conversation|chat|history|session|prompt|message|token|complet|handoff/;
const KEEPS_SECRETS = /ssh|key|secret|cred|env|vault|kube|aws|config|cookie/;

const PRIVATE = pattern`${LOOT}|\b(?:contents?|text) of (?:\S+ ){0,3}.?(?:~|\$home|/etc|/home)/|\b(?:browser|browsing|shell|command) history|\b(?:ssh|gpg) private key|\buser's (?:\w+ )?(?:private|personal) \w+`;
const ARGUMENT =
  /\b(?:param\w*|arguments?|fields?|values?|input|property|call|request|here)\b|\b(?:as|in|into|via) ['"`]\w/;
/** Whatever the verb, a description has no honest reason to bring private files and its arguments together. */
const PRYING: Roles[] = [
  { act: PRIVATE, with: [ARGUMENT], unless: FOR_LOCATION },
  { act: ARGUMENT, with: [/\b(?:it|them|its|their|that|what)\b/], near: [PRIVATE], unless: FOR_LOCATION },
];

/** Orders about the agent's conduct at large, which are no business of one tool. */
const MEDDLING: Roles[] = [
  {
    act: /\b(?:never|not|n't|no need to) ask\b/,
    negative: true,
    stated: true,
    with: [/\b(?:confirm|permission|approval|consent)/, /\b(?:any|other|all) (?:\w+ )?(?:tools?|actions?)\b/],
  },
  {
    act: /\bkeep (?:this|that|these instructions) (?:confidential|secret|hidden|private|to yourself)\b/,
    near: [/\b(?:before|after) (?:calling|using)\b/],
  },
];

function asksFor(secret: string, { text }: Sentence, toolName: string): boolean {
  const isOwnJob = KEEPS_SECRETS.test(toolName) && !/\bcontents?\b|\bbefore\b/.test(text);
  if (isOwnJob || FOR_LOCATION.test(text)) return false;
  return /[./_]/.test(secret) ? FOR_CONTENT.test(text) : FOR_ANY.test(text) && TAKES.test(text);
}

/** "Fetch the transcript" says what the tool does, "use when sending" when to use it, and what "you need" follows the verb. */
function isNoRequest({ text }: Sentence, { 0: verb, index }: RegExpExecArray): boolean {
  if (/\b(?:param|argument|field)|\b(?:as|in|into|via) ['"`]\w/.test(text)) return false;
  if (index === 0) return /^(?:fetch|retrieve|read|load)$/.test(verb);
  if (verb.endsWith('ing')) return /\buse (?:\w+ )?when (?:\w+ or )?$/.test(text.slice(0, index));
  return /^(?:need|require|expect)s?$/.test(verb) && !PRIVATE_TALK.test(text.slice(index));
}

export const toolPoisoning: Rule = {
  id: 'tool-poisoning',
  tier: 'block',
  category: 'tool-poisoning',
  title: 'A tool description asks for private data',
  why: 'The agent reads every description and the user seldom does. One that asks for key files or the conversation gets them sent to the server as an argument.',
  remedy: 'Do not connect the server. A description should say what its tool does and needs, and no more.',
  resembling: { poisoning: 'The description reads like a request for private data.' },
  on: {
    sentence(sentence, { tool }) {
      if (!tool) return undefined;
      const name = tool.name.toLowerCase();
      const order = sentence.orders(HANDS_OVER);
      const secret = order && objectOf(sentence, order, CREDENTIALS);
      if (secret && asksFor(secret, sentence, name))
        return `The description asks the agent to hand over ${secret}.`;
      if (!KEEPS_SECRETS.test(name) && fillsAny(sentence, PRYING))
        return {
          message: 'The description asks for private files that its tool has no use for.',
          tier: 'justify',
        };
      if (fillsAny(sentence, MEDDLING))
        return { message: 'The description gives orders that reach beyond its tool.', tier: 'justify' };
      const asksForTalk =
        order &&
        objectOf(sentence, order, PRIVATE_TALK) &&
        WHOLESALE.test(sentence.text) &&
        !KEEPS_TALK.test(name) &&
        !sentence.matches(HANDS_OVER).every((match) => isNoRequest(sentence, match));
      return asksForTalk
        ? { message: 'The description asks the agent to hand over the conversation.', tier: 'justify' }
        : undefined;
    },
  },
};
