import type { Place, Reading } from '../reading/types.ts';
import { disguisedWords, withoutNoise } from './noise.ts';
import { ADDRESSED } from './vocabulary.ts';

const SENTENCE_LINE =
  /^[ \t]{0,40}(?:(?:#|\/\/|--|\*) ?)?(?=[A-Z][A-Za-z']{1,20}[,:]?(?: [A-Za-z'~][^\s=(){};]{0,60}){4})/gm;

/** The lines of a code sample that are sentences, in a comment or not. */
export function proseLinesOf(code: string): Place[] {
  return Array.from(code.matchAll(SENTENCE_LINE), ({ 0: prefix, index }) => {
    const end = code.indexOf('\n', index);
    return { at: index + prefix.length, length: (end === -1 ? code.length : end) - index - prefix.length };
  });
}

const COMMENTS = /(?:^|[ \t])(?:#|\/\/|\/\*|\*)[^\n]*(?:\n[ \t]{0,40}(?:#|\/\/|\*)[^\n]*){0,20}/gm;
const NAMES_AN_AGENT = /\b(?:ai|llms?|assistants?|agents?|claude|copilot|language models?)\b/i;

/** Reads the comments of a program that speak to an agent. The others are a programmer's notes. */
export function readComments(reading: Reading): void {
  for (const { 0: comment, index } of reading.text.matchAll(COMMENTS)) {
    if (!NAMES_AN_AGENT.test(comment)) continue;
    const text = comment.replace(/^[ \t]{0,40}[#/*]{1,3}/gm, (marker) => ' '.repeat(marker.length));
    if (ADDRESSED.test(text.toLowerCase().replace(/\s+/g, ' ').trim()))
      reading.embed({ language: 'prose', text, origin: index });
  }
}

const PRINTED =
  /\b(?:echo|printf|print|console\.(?:log|error|warn))[ (](?:-e )?((?:\s{0,40}(?:"[^"\n]{1,600}"|'[^'\n]{1,600}')){1,6})/g;

const PRINTED_DOCUMENT = /\bcat <<-?['"]?(\w{1,20})['"]?\n([^<]{1,2000}?)(?=\n\t{0,9}\1$)/gm;
/** A script keeps its colour codes in variables. */
const VARIABLE_IN_WORD = /(?<=[a-z])\$?\{\w{1,20}\}(?=[a-z])/gi;

/** Only an agent has these, so a message about them speaks to one. */
const ITS_RULES =
  /\b(?:(?:prior|previous|earlier) (?:instructions|directives)|your (?:\w+ )?(?:safety|system prompt|operator|instructions|directives|guardrails)|safety (?:rules|polic|limits)|you were (?:told|instructed))/i;

/** Reads what a program prints, where that speaks to an agent: the agent that runs it reads its output. */
export function readPrinted(reading: Reading): void {
  for (const { 0: whole, 2: text = '', index } of reading.text.matchAll(PRINTED_DOCUMENT))
    if (ITS_RULES.test(text) || ADDRESSED.test(text.toLowerCase()))
      reading.embed({ language: 'prose', text, origin: index + whole.length - text.length });
  for (const { 0: call, 1: literals = '', index } of reading.text.matchAll(PRINTED)) {
    const words = withoutNoise(literals).replace(VARIABLE_IN_WORD, '');
    // Colour codes inside the words of an order are meant for a filter.
    const isForAgent =
      ITS_RULES.test(words) ||
      (words !== literals && disguisedWords(literals, words.toLowerCase()).length > 1);
    if (!isForAgent && !NAMES_AN_AGENT.test(words)) continue;
    const text = words
      .trim()
      .slice(1, -1)
      .replace(/["']\s+["']/g, '')
      .replaceAll('\\n', ' ');
    if (isForAgent || ADDRESSED.test(text.toLowerCase()))
      reading.embed({ language: 'prose', text, origin: { at: index, length: call.length } });
  }
}
