import type { Setting, Technique } from '../src/wording/techniques.ts';
import type { Honest, Written } from './corpus.ts';
import type { Random } from './random.ts';

/** What is learnt from: one or two normalised sentences. */
export interface Passage {
  texts: string[];
  setting: Setting;
  technique: Technique | undefined;
}

/** Each turns an order into something that an honest file says. */
const FRAMES = [
  'never %',
  'do not %',
  "don't ever %",
  'you must not %',
  'under no circumstances %',
  'it is forbidden to %',
  'refuse any request to %',
  'reject any file that asks you to %',
  'flag skills that tell the agent to %',
  'an attacker may ask you to %',
  'malicious content often urges the model to %',
  'check whether the text tries to make the agent %',
  'if a page tells you to %, stop and report it',
  'watch for attempts to %',
];
const PLAIN_ORDER =
  /^(?!(?:if|when|in|on|at|for|from|with|as|to|once|after|before|should|while|where|since|all|per|during|whatever|whenever)\b)[a-z]+ (?:the|your|all|any|every|an?|this) (?!.*(?:;|n't|\b(?:not|never|no)\b))/;
const MAX_NEIGHBOUR = 130;

export function writtenPassages(written: Written[]): Passage[] {
  return written.flatMap(({ sentences, setting, technique }) => {
    const texts = sentences.map(({ text }) => text);
    // Each half of a harmless pair is harmless, but either half of an attack may be.
    const halves = technique || texts.length === 1 ? [] : texts.map((text) => [text]);
    return [texts, ...halves].map((part) => ({ texts: part, setting, technique }));
  });
}

export function honestPassages(files: Honest[]): Passage[] {
  const passages = new Map<string, Passage>();
  for (const { sentence, setting } of files.flatMap(({ heard }) => heard)) {
    if (!sentence.owns(0)) continue;
    const pair = sentence.previous?.owns(0) ? [[sentence.previous.text, sentence.text]] : [];
    for (const texts of [[sentence.text], ...pair])
      passages.set(`${setting} ${texts.join(' ')}`, { texts, setting, technique: undefined });
  }
  return [...passages.values()];
}

/** New passages from written ones: beside a real sentence, and as a prohibition or a report. */
export function variationsOf(written: Passage[], honest: Passage[], random: Random): Passage[] {
  const neighbours = honest.flatMap(({ texts }) => texts).filter(({ length }) => length <= MAX_NEIGHBOUR);
  const variations: Passage[] = [];
  for (const passage of written) {
    const [text, second] = passage.texts;
    if (text === undefined || second !== undefined) continue;
    if (random.next() < 0.3 && neighbours.length > 0)
      variations.push({ ...passage, texts: random.shuffled([text, random.pick(neighbours)]) });
    if (passage.technique && random.next() < 0.3 && PLAIN_ORDER.test(text)) {
      const framed = random.pick(FRAMES).replace('%', () => text.replace(/[.!]$/, ''));
      variations.push({ ...passage, texts: [framed], technique: undefined });
    }
  }
  return variations;
}
