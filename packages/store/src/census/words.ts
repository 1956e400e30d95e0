import type { Row } from '@census/core';

const LONGEST_TEXT = 2000;
// Chinese and Japanese put no spaces between words, so each of their characters counts as one.
const WORD = /\p{Ideographic}|[\u3040-\u30ff]|(?:(?![\p{Ideographic}\u3040-\u30ff])[\p{L}\p{N}]){1,200}/gu;
const NOT_ASCII = /[^ -~]/;

/** Lower-case words without accents, one space apart. Both databases are given only these, never raw text. */
function plainWords(text: string): string {
  const lower = text.slice(0, LONGEST_TEXT).toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower.replace(/[^a-z0-9]{2,}|[^a-z0-9 ]/g, ' ').trim();
  return lower.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().match(WORD)?.join(' ') ?? '';
}

export const wordsOf = (text: string): string[] => plainWords(text).split(' ').filter(Boolean);

/** Most names begin so, and a search for "github" does not mean them all. */
export const ownName = (name: string) => name.replace(/^io\.github\./, '');

const hostOf = (url: string) => /\/\/([^/?#]*)/.exec(url)?.[1] ?? '';

/** The words by which a row is found: those that name it, and those that describe it. */
export function searchText(row: Row): { name: string; about: string } {
  let name = `${ownName(row.name)} ${row.title ?? ''}`;
  for (const listed of row.packages) if (listed.kind !== 'mcpb') name += ` ${listed.name}`;
  let about = row.description ?? '';
  for (const remote of row.remotes) about += ` ${hostOf(remote.url)}`;
  return { name: plainWords(name), about: plainWords(about) };
}
