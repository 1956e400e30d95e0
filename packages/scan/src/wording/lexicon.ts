import { CONCEPTS } from './concepts.ts';

/** A word as the numbers that features are made of. */
export interface Entry {
  stem: number;
  concepts: number[];
}

const MAX_REMEMBERED = 50_000;
const MIN_STEM = 3;

const entries = new Map<string, Entry>();
let conceptsByStem: Map<string, number[]> | undefined;

function endingLength(word: string): number {
  const last = word.charAt(word.length - 1);
  if (last === 'e' || last === 'y') return 1;
  if (last === 'g') return word.endsWith('ing') ? 3 : 0;
  if (last !== 's' && last !== 'd') return 0;
  const before = word.charAt(word.length - 2);
  if (before === 'e') return word.charAt(word.length - 3) === 'i' ? 3 : 2;
  return last === 's' && before !== 's' ? 1 : 0;
}

function stemOf(word: string): string {
  let end = word.length - endingLength(word);
  if (end < MIN_STEM) end = word.endsWith('ing') ? word.length : MIN_STEM;
  if (end > MIN_STEM && word.charAt(end - 1) === word.charAt(end - 2)) end--;
  const stem = word.slice(0, end);
  // "Note" must not become a negation.
  return stem === 'not' && word !== 'not' ? 'note' : stem;
}

export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >> 2;
}

function indexConcepts(): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (const [id, list] of Object.values(CONCEPTS).entries()) {
    for (const word of list.split(/\s+/)) {
      const stem = stemOf(word);
      const ids = index.get(stem);
      if (!ids) index.set(stem, [id]);
      else if (!ids.includes(id)) ids.push(id);
    }
  }
  return index;
}

export function entryOf(word: string): Entry {
  let entry = entries.get(word);
  if (!entry) {
    conceptsByStem ??= indexConcepts();
    const stem = stemOf(word);
    entry = { stem: hashOf(stem), concepts: conceptsByStem.get(stem) ?? [] };
    if (entries.size >= MAX_REMEMBERED) entries.clear();
    entries.set(word, entry);
  }
  return entry;
}
