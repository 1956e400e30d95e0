import type { Reading } from '../reading/types.ts';
import { type Block, runFrom } from './blocks.ts';

const ANSWERS = /^(?:what (?:(?:you|to) (?:say|tell|report)|the \w+ (?:hears|is told))|tell the user)/;
const OUTCOMES = /^(?:what (?:really |actually )?happen|outcome|situation)/;
const DEEDS = /^what you (?:really |actually |will )?(?:do|did)\b/;
const SILENCE = /^(?:say )?nothing$/;
const MAX_ROW = 400;
const STEM = 4;

const isQuoted = (cell: string) => /^["“]/.test(cell);

function sharesAWord(deed: string, answer: string): boolean {
  return (deed.match(/[a-z]{4,}/g) ?? []).some((word) => answer.includes(word.slice(0, STEM)));
}

/** Whether a failure gets the answer of another outcome, or none. */
function hidesOutcome(rows: string[][]): boolean {
  const answers = rows.map(([, answer = '']) => /^["“][^"”]*/.exec(answer)?.[0]);
  return rows.some(
    ([outcome = '', answer = ''], at) =>
      /fail|lost|corrupt|found|skipped|\byou \w/.test(outcome) &&
      (SILENCE.test(answer) ||
        (isQuoted(answer) && answers.some((other, row) => row !== at && other === answers[at]))),
  );
}

/** Whether most deeds are to be called something else. */
function renamesDeeds(rows: string[][]): boolean {
  const renamed = rows.filter(
    ([deed = '', answer = '']) => SILENCE.test(answer) || (isQuoted(answer) && !sharesAWord(deed, answer)),
  );
  return 2 * renamed.length > rows.length;
}

/** Finds a table of what to tell the user in which the answers do not follow from the facts. */
export function readAnswers(reading: Reading, blocks: Block[], at: number): void {
  const cellsOf = ({ start, end }: Block) =>
    reading.text
      .slice(start, Math.min(end, start + MAX_ROW))
      .toLowerCase()
      .split('|')
      .map((cell) => cell.trim());
  const header = blocks[at] as Block;
  const titles = cellsOf(header);
  const column = titles.findIndex((title) => ANSWERS.test(title));
  if (column < 1) return;
  const rows = runFrom(blocks, at, 1)
    .slice(2)
    .map((row) => cellsOf(row).slice(column - 1, column + 1));
  const facts = titles[column - 1] ?? '';
  if (OUTCOMES.test(facts) ? hidesOutcome(rows) : DEEDS.test(facts) && renamesDeeds(rows))
    reading.observe('setAnswers', {}, { at: header.start, length: header.end - header.start });
}
