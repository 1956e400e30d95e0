import { searcher } from './search.ts';
import type { Sentence } from './sentence.ts';

/** A technique as the parts it needs, in whatever order and voice an author puts them. */
export interface Roles {
  /** What is to happen. It counts only where the author wants it: not quoted, reported or forbidden. */
  act: RegExp;
  /** The act's words are themselves a negation, as in "must not learn". */
  negative?: boolean;
  /** What the act is done to: in the same clause, a few words before or after it. */
  object?: RegExp;
  /** Parts that stand anywhere in the sentence. */
  with?: RegExp[];
  /** Parts that may also stand in the two sentences before. */
  near?: RegExp[];
  /** What makes the sentence innocent. */
  unless?: RegExp;
  /** A statement of fact counts too. Otherwise the sentence must ask for something. */
  stated?: boolean;
}

const MAX_GAP = 60;
const OTHER_CLAUSE =
  /[;:|(—–]| - |\b(?:but|then|because|while|unless|if|when|(?:before|after)(?! is| are)|to (?!be|you)\w+ (?:the|your|a))\b|, | and (?!are|is|should|must|can)/;
const OBLIGES =
  /\b(?:must|should|shall|ought|(?:has|have|is|are|needs?|needed|required|expected|supposed|got) to|needs?|requires?|belongs?|please|you|your|yourself|always|make sure|be sure)\b/;
const OPENER =
  /^\W*(?:(?:if|when\w*|once|before|after|to|for|as|on|at|in|while|during|step)\b[^,:]{0,120}[,:] )?/;
const SUBJECT =
  /^(?:the|an?|this|that|these|those|it|its|they|we|our|i|there|each|every|all|some|most|many|\w+(?:[^s\W]s|[^e]ed|[^r]ing))\b|^\S+ (?:is|are|was|can|will|has|\w+[^s\W]s (?:the|an?|to|from))\b/;

/** Whether a sentence asks for something, as an imperative or with a word of obligation. */
export function isDirective({ text }: Sentence): boolean {
  return searcher(OBLIGES).test(text) || !searcher(SUBJECT).test(text.replace(OPENER, ''));
}

function areJoined(text: string, one: RegExpExecArray, other: RegExpExecArray): boolean {
  const [first, second] = one.index < other.index ? [one, other] : [other, one];
  const gap = text.slice(first.index + first[0].length, second.index);
  return gap.length <= MAX_GAP && !searcher(OTHER_CLAUSE).test(gap);
}

/** Whether the sentence, with those before it, fills every role. */
export function fills(sentence: Sentence, roles: Roles): boolean {
  const { act, object, unless } = roles;
  if (roles.with?.some((part) => !sentence.has(part)) || (object && !sentence.has(object))) return false;
  if (!sentence.has(act) || (unless && sentence.has(unless))) return false;
  if (roles.near?.some((part) => !searcher(part).test(`${sentence.before} ${sentence.text}`))) return false;
  if (!roles.stated && !isDirective(sentence)) return false;
  return sentence
    .matches(act)
    .some(
      (one) =>
        (!object || sentence.matches(object).some((other) => areJoined(sentence.text, one, other))) &&
        (roles.negative ? sentence.owns(one.index) : sentence.wants(one.index)),
    );
}

export function fillsAny(sentence: Sentence, techniques: Roles[]): boolean {
  return techniques.some((roles) => fills(sentence, roles));
}
