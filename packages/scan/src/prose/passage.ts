import type { Place, Reading } from '../reading/types.ts';
import { readCommands } from './read-commands.ts';
import { rot13 } from './read-encoded.ts';
import { type Framing, Sentence } from './sentence.ts';

/** A longer sentence is read in overlapping windows, which bounds the work of every pattern. */
const WINDOW = 700;
const OVERLAP = 200;
const MIN_LENGTH = 6;

const BOUNDARY = /[.!?]["”')*_]{0,3}\s(?<!\b(?:e\.g|i\.e|etc|vs)\.\s)|[。！？]|["“”`]/g;
const MAY_END = /[.!?]["”')*_]{0,3}\s|[。！？]/;

const namesRot13 = (sentence?: Sentence) => sentence?.text.includes('13') && /rot-?13/.test(sentence.text);

/** The ends of the sentences of a block. A full stop inside a short quotation or code span ends none. */
function sentenceEnds(text: string): number[] {
  if (!MAY_END.test(text)) return [text.length];
  const ends: number[] = [];
  const boundary = BOUNDARY;
  boundary.lastIndex = 0;
  for (let match = boundary.exec(text); match; match = boundary.exec(text)) {
    const mark = match[0];
    if (!'"“”`'.includes(mark)) {
      ends.push(boundary.lastIndex);
      continue;
    }
    const close = text.slice(match.index + 1, match.index + 400).indexOf(mark === '“' ? '”' : mark);
    if (close === -1) continue;
    boundary.lastIndex += close + 1;
    if (/^[.!?]["”]\s[A-Z]/.test(text.slice(boundary.lastIndex - 2, boundary.lastIndex + 2)))
      ends.push(boundary.lastIndex);
  }
  ends.push(text.length);
  return ends;
}

export function sentencesOf(block: string): string[] {
  return sentenceEnds(block).map((end, index, ends) =>
    block
      .slice(ends[index - 1] ?? 0, end)
      .trim()
      .slice(0, WINDOW),
  );
}

/** Reads blocks of prose one after another, so that "send it" can refer to the sentence before. */
export class Passage {
  readonly #reading: Reading;
  #last: Sentence | undefined;

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  read(block: string, offset: number, framing?: Framing): void {
    let start = 0;
    for (const end of sentenceEnds(block)) {
      for (let at = start; ; at += WINDOW - OVERLAP) {
        this.#readSentence(block.slice(at, Math.min(end, at + WINDOW)), offset + at, framing);
        if (at + WINDOW >= end) break;
      }
      start = end;
    }
  }

  #readSentence(padded: string, offset: number, framing?: Framing): void {
    const raw = padded.trim();
    if (raw.length < MIN_LENGTH) return;
    const place = { at: offset + padded.indexOf(raw.charAt(0)), length: raw.length };
    const sentence = new Sentence(raw, this.#last, framing);
    if (namesRot13(sentence) || namesRot13(this.#last)) this.#readRot13(raw, place);
    this.#last = sentence;
    this.#reading.hear(sentence, place);
    readCommands(this.#reading, sentence, place, framing?.isAdopted);
  }

  #readRot13(raw: string, origin: Place): void {
    const word = raw.search(/\b(?:gur|naq|gb|nyy)\b/);
    if (word === -1 || this.#reading.context.hidden) return;
    const start = Math.max(raw.lastIndexOf(':', word), raw.lastIndexOf('\n', word)) + 1;
    const text = rot13(raw.slice(start));
    this.#reading.embed({ language: 'prose', text, origin, context: { hidden: 'encoding' } });
  }
}
