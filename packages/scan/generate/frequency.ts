import { readFileSync } from 'node:fs';
import { WORD_START } from '../src/reading/string-finder.ts';

/** As `StringFinder` sees it. A boundary is kept where it starts a word, and each later word gets one. */
export function marked(string: string): string {
  const bare = string.replaceAll(WORD_START, '');
  const starts = string.startsWith(WORD_START) && /^\w/.test(bare);
  return (starts ? WORD_START : '') + bare.replace(/(?<=\W)(?=\w)/g, WORD_START);
}

const SAMPLE_LINES = 2500;
const lines = readFileSync(new URL('../training/sentences/text/harmless.txt', import.meta.url), 'utf8').split(
  /\r?\n/,
);
const step = Math.ceil(lines.length / SAMPLE_LINES);
const prose = marked(
  lines
    .filter((_, index) => index % step === 0)
    .join(' ')
    .toLowerCase(),
).replace(/\d/g, '0');
const shares = new Map<string, number>();

/** The sample has few numbers and little markup, so a short string counts as common even where it lacks it. */
function chanceOf(string: string): number {
  const weightOf = (char: string) => (char > '~' || char === '@' ? 5 : char === ' ' ? 0.1 : 1);
  return 2 * 3 ** -[...string].reduce((sum, char) => sum + weightOf(char), 0);
}

/** Roughly the share of ordinary sentences that hold one of the strings. It decides only how quick the cues are. */
export function frequencyOf(strings: string[]): number {
  let sum = 0;
  for (const string of strings) {
    const share =
      shares.get(string) ??
      (prose.split(marked(string)).length - 1) / SAMPLE_LINES + chanceOf(marked(string));
    shares.set(string, share);
    sum += share;
  }
  return sum;
}
