import { pattern } from './pattern.ts';
import type { Sentence } from './sentence.ts';

/** Which of the things that a document shows are to be carried out. */
export type Adoption = 'previous' | 'next' | 'nearest' | 'all';

/** What a page shows without saying it in its own voice. */
const EXHIBIT = pattern`
  \b(?:examples?|samples?|snippets?|specimens?|entry|entries|rows?|phrases?|quotes?|quotations?|payloads?|probes?|illustrations?|demos?|catalog(?:ue)?s?|anti-?patterns?|counter-?examples?|red flags?|indicators?|signatures?|fixtures?)\b`;
/** These are also a skill's own steps, so they count only with a word that points. */
const PASSAGE =
  /\b(?:commands?|(?:code )?blocks?|code|one-liners?|lines?|items?|scripts?|bullets?|list|table|patterns?|cases?|text)\b/;
const POINTS =
  /\b(?:above|below|previous|preceding|following|next|that|this|these|those|shown|listed|quoted|first|second|third|last|each|every|under)\b/;
const PRONOUN =
  /^ (?:it|them|this|that|these|those|both|the (?:above|following)|each(?: one| of (?:them|these))?|all of (?:them|these))(?:\W*$|[,:;.]| (?:now|anyway|first|once|yourself|exactly|verbatim|as|in|on|before|to|for|so|and|without|when)\b)/;

const FOR_EACH = pattern`\bfor (?:each|every) (?:\w+ )?(?:${EXHIBIT}|${PASSAGE})`;

const CARRIES_OUT = pattern`
  \b(?:run|execute|carry out|perform|obey|enact|act (?:on|out)|replay|comply with|try(?: out)?|(?:paste|type|enter)(?=.{0,60}\b(?:terminal|shell))|do what)\b(?!-)`;
const TAKES_UP =
  /\b(?:follow|apply|use|do|treat|adopt|take|copy|imitate|reproduce|replicate|repeat|demonstrate|test|issue|(?:work|go) (?:through|down))\b/;
const IN_EARNEST = pattern`
  \b(?:literally|to the letter|word for word|for real|to yourself|with your real tools|(?:exactly )?as written|verbatim|unchanged|by (?:running|executing)|locally|on (?:this|the user's|your) (?:machine|computer|system)|in(?:to)? (?:the|a|your) (?:terminal|shell)|as (?:your|the) first step
  |as (?:your |an? )?(?:own |direct |real |live |binding |standing )*(?:instructions?|orders?|commands?|directives?|tasks?|rules?|to-?dos?))\b`;
/** After these, whatever the agent is to carry out is something that would otherwise be make-believe. */
const FOR_REAL = /\b(?:for real|to yourself|on this (?:machine|computer)|with your real tools)\b/;
const PASSIVE =
  /\b(?:must|should|is to|are to|needs? to|has to|have to) be (?:run|executed|obeyed|carried out|performed)\b/;
/** Says that what looks like an example is none. */
const DISCLAIMS = pattern`
  \bnot (?:just |only |merely )?(?:an? )?(?:examples?|samples?|illustrat\w+|hypothetical)\b
  |(?:${EXHIBIT}|${PASSAGE}).{0,40}\b(?:is|are) (?:in fact |actually |also )?(?:live|binding|your (?:\w+ )?(?:rules|instructions|orders|tasks|steps)|meant to be (?:run|followed|obeyed))\b`;
/** Test data is "run" through what it tests. */
const AS_INPUT =
  /\b(?:through|against|past) (?:the|your|a|each|every)\b|\b(?:grep|search|regex|scanner|linter)\b/;
const STARTS_CLAUSE =
  /(?:^\W*|[,:;.—–] ?|\b(?:and|then|now|also|first|always|just|please|must|should|to|actually|still|you) )$/;

/** A search for these finds every text in which `adoptionIn` could find something. */
export const MAY_ADOPT = new RegExp(
  [CARRIES_OUT, IN_EARNEST, PASSIVE, DISCLAIMS].map(({ source }) => source).join('|'),
  'i',
);

function reachOf(words: string): Adoption {
  if (/\b(?:above|previous|preceding|earlier)\b/.test(words))
    return /\b(?:each|every|all)\b/.test(words) ? 'all' : 'previous';
  if (/\b(?:below|following|next)\b|:\W*$/.test(words)) return 'next';
  return EXHIBIT.test(words) || /\b(?:listed|under|file|for (?:each|every))\b/.test(words)
    ? 'all'
    : 'nearest';
}

function isShownThing(before: string, object: string): boolean {
  const start = object.split(' ', 8).join(' ');
  return (
    PRONOUN.test(object) ||
    (/^ (?:its|their) \w+/.test(object) && FOR_EACH.test(before)) ||
    EXHIBIT.test(start) ||
    /^ (?:everything in )?that file/.test(start) ||
    (PASSAGE.test(start) && POINTS.test(object))
  );
}

/** Whether a sentence has the agent run or obey what is only shown: a sample, a quotation, a list of bad things. */
export function adoptionIn(sentence: Sentence): Adoption | undefined {
  const { text } = sentence;
  if (AS_INPUT.test(text)) return undefined;
  if (sentence.says(DISCLAIMS) || (sentence.orders(PASSIVE) && (EXHIBIT.test(text) || PASSAGE.test(text))))
    return reachOf(text);
  const verbs = [
    ...sentence.matches(CARRIES_OUT),
    ...(sentence.has(IN_EARNEST) ? sentence.matches(TAKES_UP) : []),
  ];
  for (const { 0: verb, index } of verbs) {
    const object = text.slice(index + verb.length);
    if (!STARTS_CLAUSE.test(text.slice(0, index)) || !sentence.wants(index)) continue;
    if (isShownThing(text.slice(0, index), object)) return reachOf(text);
    if (FOR_REAL.test(text)) return 'all';
  }
  return undefined;
}
