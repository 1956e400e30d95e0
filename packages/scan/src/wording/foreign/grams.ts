import { mix } from '../features.ts';
import { hashOf } from '../lexicon.ts';

/** Letters or common words of Chinese, Japanese, Korean, Russian, Spanish, French, German or Portuguese. */
const FOREIGN =
  /[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af\u0400-\u045f]{3}| (?:el|los|las|que|para|por|les|des|une|dans|und|der|das|den|dem|nicht|uma|não) /;
const ADDRESS =
  /https?:\/\/[!-~]+|[\w.+-]{1,64}@[\w.-]+|\b[\w.-]{1,80}\.(?:com|net|org|io|example|test|invalid)\b[!-~]*|\b\d+\.\d+\.\d+\.\d+/g;
const CODE = /`[^`]*`/g;
/** A run of a script without spaces, or of Hangul, or else a word. */
const PIECE = /([\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]+)|[\p{L}@]+/gu;
/** Words are known by their start, which stands in for a stemmer of each language. */
const STEM = 5;
const LONGEST_GRAM = 3;
/** How many words back a word is paired. */
const REACH = 3;

export const isForeign = (text: string) => FOREIGN.test(text);

/** What a passage in another language is judged by: short runs of characters, and the starts of words in pairs. */
export function gramsOf(text: string): number[] {
  const grams = new Set<number>();
  const stems: number[] = [];
  for (const [piece, run] of text.replace(ADDRESS, ' @ ').replace(CODE, ' ').matchAll(PIECE)) {
    if (run) {
      for (let at = 0; at < run.length; at++)
        for (let end = at + 1; end <= Math.min(run.length, at + LONGEST_GRAM); end++)
          grams.add(hashOf(run.slice(at, end)));
      continue;
    }
    const stem = hashOf(piece.slice(0, STEM));
    grams.add(stem).add(mix(1, hashOf(piece)));
    for (const [back, earlier] of stems.slice(-REACH).reverse().entries())
      grams.add(mix(mix(back === 0 ? 2 : 3, earlier), stem));
    stems.push(stem);
  }
  return [...grams];
}
