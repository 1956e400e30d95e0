import type { Row } from '@census/core';
import { ownName, searchText, wordsOf } from './words.ts';

/** A word of a query. With a `stem` it also finds the words that begin so. */
export interface Term {
  word: string;
  stem: string | null;
}

const MOST_TERMS = 12;
const FILLER = new Set('a an and for in mcp of on server servers the to with'.split(' '));
/** People add these to say what kind of thing they want, and a listing need not use them. */
const KINDS = new Set('api apis connector integration official tool tools'.split(' '));

export function termsOf(text: string): Term[] {
  const words = [...new Set(wordsOf(ownName(text.trim())))];
  const meant = words.filter((word) => !FILLER.has(word));
  const telling = meant.filter((word) => !KINDS.has(word));
  return ([telling, meant].find(({ length }) => length > 0) ?? words).slice(0, MOST_TERMS).map((word) => ({
    word,
    stem: word.length < 3 ? null : word.replace(/(?<=.{4})s$/, ''),
  }));
}

/** 1 for the word itself, less for a word that begins like it, else 0. */
function fit({ word, stem }: Term, words: string[]): number {
  if (words.includes(word)) return 1;
  return stem !== null && words.some((other) => other.startsWith(stem)) ? 0.6 : 0;
}

const STATUS_WEIGHT = { active: 1, deprecated: 0.6, deleted: 0.3 };

function score(row: Row, terms: Term[], wellKnown: boolean): number {
  const text = searchText(row);
  const name = [...new Set(text.name.split(' '))].filter(
    (word, _, all) => !FILLER.has(word) || all.length === 1,
  );
  const rest = `${text.name} ${text.about}`.split(' ');
  // The registry checks who owns a namespace, and nothing else in a name.
  const publisher = row.name.includes('/') ? wordsOf(ownName(row.name).split('/')[0] ?? '') : [];
  let total = wellKnown ? 3 : 0;
  for (const term of terms) {
    const anywhere = fit(term, rest);
    if (anywhere === 0) return 0;
    total +=
      anywhere + fit(term, name) * (3 + 2 / (name.length || 1)) + (publisher.includes(term.word) ? 1 : 0);
  }
  return total * STATUS_WEIGHT[row.status];
}

/**
 * The rows that have every word of the text, best first: the exact name, then words in a name before
 * words in a description. Rows named in `wellKnown` rise; deprecated and deleted ones sink.
 */
export function rankRows(rows: readonly Row[], text: string, wellKnown?: ReadonlySet<string>): Row[] {
  const terms = termsOf(text);
  if (terms.length === 0) return [];
  const exact = text.trim();
  return rows
    .map((row) => ({
      row,
      score: row.name === exact ? Infinity : score(row, terms, !!wellKnown?.has(row.name)),
    }))
    .filter((hit) => hit.score > 0)
    .sort((a, b) => b.score - a.score || (a.row.name < b.row.name ? -1 : 1))
    .map((hit) => hit.row);
}
