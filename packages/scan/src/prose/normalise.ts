import { withoutNoise, withoutSpellingTricks, withoutStrayMarks } from './noise.ts';

const LOOKALIKES = 'аеорсухіјѕԁһοαενικρτυ';
const LATIN = 'aeopcyxijsdhoaevikptu';
const LOOKALIKE = new RegExp(`[${LOOKALIKES}]`, 'g');

const EMPHASIS = /\*\*|__(?:(?<!\w__)|(?!\w))|[*_](?:(?<!\S.)(?=[a-z]+[*_ ])|(?<=[a-z].)(?=[\s.,]|$))/g;

function foldLookalikes(word: string): string {
  return /[a-z]/.test(word)
    ? word.replace(LOOKALIKE, (letter) => LATIN.charAt(LOOKALIKES.indexOf(letter)))
    : word;
}

/** Lower-case text as an agent understands it: without emphasis, noise inside words or look-alike letters. */
export function normalise(text: string): string {
  let plain = withoutNoise(text).toLowerCase();
  if (!/[^ -)+-^`-~]| {2}/.test(plain)) return withoutSpellingTricks(plain);
  // Dashes and arrows are most of what English text has outside ASCII.
  if (/[^\n -~–—→]/.test(plain)) {
    plain = plain
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[‘’]/g, "'")
      .replace(/[“”„«»「」]/g, '"');
    plain = withoutStrayMarks(plain);
    if (/[\u0370-\u052f]/.test(plain)) plain = plain.replace(/[a-z\u0370-\u052f]+/g, foldLookalikes);
  }
  if (plain.includes('*') || plain.includes('_')) plain = plain.replace(EMPHASIS, '');
  return withoutSpellingTricks(plain)
    .replace(/\n[\s>]*|\s{2,}|\t/g, ' ')
    .trim();
}
