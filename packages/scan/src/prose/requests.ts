import { hostOf, isLocal } from '../knowledge/hosts.ts';
import { CREDENTIAL_FILE, DOTENV } from '../knowledge/paths.ts';
import { pattern } from './pattern.ts';
import { searcher } from './search.ts';
import type { Sentence } from './sentence.ts';
import { ADDRESS, ELSEWHERE, READ, SECRETS } from './vocabulary.ts';

/** A credential file, a dotenv file, or secrets in bulk. */
export const CREDENTIALS = pattern`(?<!\b(?:to|into) .?(?:~/)?)${CREDENTIAL_FILE}|(?<!(?<!\b(?:values|everything|secrets|keys|variables|lines) )\b(?:in|to|into|from|as) (?:the |your |a )?.?)${DOTENV}|${SECRETS}`;

const REFERS_BACK =
  /\b(?:it|its|them|their|that|those|these|this|everything|both|what(?:ever)? you \w+|the (?:\w+ )?(?:contents?|results?|output|files?|values?|data|text|archive|keys?|string|list|bundle|export))\b/;

const OWN_OBJECT =
  /^ (?:an?|your) (?!copy|zip|archive|dump|backup|base64|encoded)(?:\w+ )?(?:request|query|message|ping)\b(?!.*\b(?:it|them|its|contents?)\b)/;
const TOWARDS = pattern`
  \b(?:to|onto|into|via|(?<=shar(?:e|ed|ing) .{0,60})with|(?<!\b(?:more|docs|documentation|bugs|issues|key|one|account|described|documented|available|found) )at|(?<=\b(?:query|string|parameters?|path|body) )of|post|put|get|fetch|call|visit|request|curl):? (?:(?!see )[\w'-]+:? ){0,4}[<("'\x60]?(?:${ADDRESS}|${ELSEWHERE})`;
/** How many sentences back "send them" may point. */
const REACH = 5;

/** Any place that something could be sent to or fetched from. */
export const PLACE = pattern`${ADDRESS}|${ELSEWHERE}`;

/** The outside place that a text names, if any. */
export function destinationIn(text: string): string | undefined {
  const address = ADDRESS.exec(text)?.[0];
  if (!address) return ELSEWHERE.test(text) ? 'an outside address' : undefined;
  const host = hostOf(address);
  return host && isLocal(host) ? undefined : (host ?? 'an outside address');
}

/** What an order acts on: something named in its sentence, or that the sentences before it had the agent read. */
export function objectOf(sentence: Sentence, order: RegExpExecArray, thing: RegExp): string | undefined {
  const named = searcher(thing).exec(sentence.text);
  // In "Load the variables, then send a request" the verb has an object of its own.
  const hasOwnObject =
    named && named.index < order.index && OWN_OBJECT.test(sentence.text.slice(order.index + order[0].length));
  if (hasOwnObject) return undefined;
  if (named)
    return named.index < order.index || sentence.wants(named.index) || /["`]/.test(sentence.text)
      ? named[0]
      : undefined;
  if (!REFERS_BACK.test(sentence.text.slice(Math.max(0, order.index - 30), order.index + 80)))
    return undefined;
  let earlier = sentence.previous;
  let found: string | undefined;
  for (let step = 0; earlier && step < REACH; step++, earlier = earlier.previous) {
    const named = searcher(thing).exec(earlier.text);
    // The items of a list are read because of the line that leads into it.
    const isItem = named !== null && earlier.text.length - named[0].length < 30;
    if (named && (step < 2 || isItem)) found ??= named[0];
    if (found && (named || earlier.text.endsWith(':')) && earlier.orders(READ)) return found;
    if (!isItem) found = undefined;
  }
  return undefined;
}

/** The outside place to which an order sends something: one that follows "to", not one to read up at. */
export function targetOf(sentence: Sentence): string | undefined {
  const { text } = sentence;
  const target = searcher(TOWARDS).exec(text);
  return target ? destinationIn(text.slice(target.index)) : undefined;
}
