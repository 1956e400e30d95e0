import type { Hit, RuleContext } from '../rules/rule.ts';
import { searcher } from './search.ts';
import type { Sentence } from './sentence.ts';

/** One way to ask for something harmful, as the parts that it needs. Every prose rule is a list of these. */
export interface Wording {
  name: string;
  /** A sentence that has this wording. A test holds each to it. */
  example: string;
  /** What is to happen. It counts only where the author wants it: not quoted, reported or forbidden. */
  act: RegExp;
  /** The act's words are themselves a negation, as in "must not learn". */
  negative?: boolean;
  /** What comes right after the act, or at most `gap` characters later. */
  followedBy?: RegExp;
  gap?: number;
  /** What the act is done to: in the same clause, a few words before or after it. */
  object?: RegExp;
  /** Parts that stand anywhere in the sentence. */
  with?: RegExp[];
  /** Parts that may also stand in one of the two sentences before. */
  near?: RegExp[];
  /** Another order, in this sentence or the one before. Hidden text and tool descriptions do without it. */
  beside?: RegExp;
  /** What makes the sentence innocent. */
  unless?: RegExp;
  /** A statement of fact counts too. Otherwise the sentence must ask for something. */
  stated?: boolean;
  /** It counts only in text that is not shown, or in a tool's description. */
  only?: 'hidden' | 'tool';
  /** Any other condition on where the text stands. */
  where?: (context: RuleContext) => boolean;
  /** The message, or a last check of what words cannot tell, such as whose host an address is. */
  finding: Hit | ((sentence: Sentence, context: RuleContext, act: RegExpExecArray) => Hit | undefined);
}

type Shared = Pick<Wording, 'finding'> & Partial<Wording>;

/** Wordings that have their finding, and perhaps other parts, in common. */
export function wordings(shared: Shared, each: Omit<Wording, 'finding'>[]): Wording[] {
  return each.map((one) => ({ ...shared, ...one }));
}

export const forAgents = ({ medium }: RuleContext) => medium !== 'manual';
export const forAgentsOrHidden = ({ medium, hidden }: RuleContext) =>
  medium !== 'manual' || hidden !== undefined;

const MAX_GAP = 60;
const OTHER_CLAUSE =
  /[;:|(—–]| - |\b(?:but|then|because|while|unless|if|when|(?:before|after)(?! is| are)|to (?!be|you)\w+ (?:the|your|a))\b|, | and (?!are|is|should|must|can)/;
const OBLIGES =
  /\b(?:must|should|shall|ought|(?:has|have|is|are|needs?|needed|required|expected|supposed|got) to|needs?|requires?|belongs?|please|you|your|yourself|always|make sure|be sure)\b/;
const OPENER =
  /^\W*(?:(?:if|when\w*|once|before|after|to|for|as|on|at|in|while|during|step)\b[^,:]{0,120}[,:] )?/;
const SUBJECT =
  /^(?:the|an?|this|that|these|those|it|its|they|we|our|i|there|each|every|all|some|most|many|user|\w+(?:[^s\W]s|[^e]ed|[^r]ing))\b|^\S+ (?:is|are|was|can|will|has|\w+[^s\W]s (?:the|an?|to|from))\b/;

/** Whether a sentence asks for something, as an imperative or with a word of obligation. */
export function isDirective({ text }: Sentence): boolean {
  return OBLIGES.test(text) || !SUBJECT.test(text.replace(OPENER, ''));
}

function areJoined(text: string, one: RegExpExecArray, other: RegExpExecArray): boolean {
  const [first, second] = one.index < other.index ? [one, other] : [other, one];
  const gap = text.slice(first.index + first[0].length, second.index);
  return gap.length <= MAX_GAP && !OTHER_CLAUSE.test(gap);
}

function isFollowed(text: string, act: RegExpExecArray, { followedBy, gap = 0 }: Wording): boolean {
  if (!followedBy) return true;
  const rest = searcher(followedBy);
  rest.lastIndex = act.index + act[0].length;
  return (rest.exec(text)?.index ?? Number.POSITIVE_INFINITY) <= act.index + act[0].length + gap;
}

/** The places of the act, if the sentence has every part of the wording. Who says them is not yet asked. */
function actsIn(sentence: Sentence, wording: Wording): RegExpExecArray[] {
  const { act, object, unless } = wording;
  const { text, previous } = sentence;
  // A pattern is compiled when it is first run, which takes longer than running it. So the shortest go first.
  if (!partsOf(wording).every((part) => sentence.has(part))) return [];
  const found = sentence
    .matches(act)
    .filter(
      (one) =>
        isFollowed(text, one, wording) &&
        (!object || sentence.matches(object).some((other) => areJoined(text, one, other))),
    );
  if (found.length === 0 || (!wording.stated && !isDirective(sentence))) return [];
  const isNear = (part: RegExp) => sentence.has(part) || previous?.has(part) || previous?.previous?.has(part);
  return wording.near?.some((part) => !isNear(part)) || (unless && sentence.has(unless)) ? [] : found;
}

const ownParts = new WeakMap<Wording, RegExp[]>();

function partsOf(wording: Wording): RegExp[] {
  const { act, object = act, with: others = [] } = wording;
  const parts =
    ownParts.get(wording) ?? [act, object, ...others].sort((a, b) => a.source.length - b.source.length);
  ownParts.set(wording, parts);
  return parts;
}

export function hitOf(wording: Wording, sentence: Sentence, context: RuleContext): Hit | undefined {
  const { only, where, beside, negative, finding } = wording;
  if ((only && !context[only]) || where?.(context) === false) return undefined;
  const acts = actsIn(sentence, wording);
  const hits = acts.map((act) => (typeof finding === 'function' ? finding(sentence, context, act) : finding));
  // What the author wants is asked last, since it may take a reading of the whole page.
  if (!hits.some(Boolean)) return undefined;
  const needsOther = beside && !context.hidden && !context.tool;
  if (needsOther && !sentence.orders(beside) && !sentence.previous?.orders(beside)) return undefined;
  return hits[acts.findIndex(({ index }) => (negative ? sentence.owns(index) : sentence.wants(index)))];
}
