import { count } from '@census/core';

/** `3 servers: 2 unchanged, 1 changed`, from one word for each. */
export function tally(words: string[], noun = 'server'): string {
  const counts = [...new Set(words)].map(
    (word) => `${words.filter((one) => one === word).length} ${word.replace('_', ' ')}`,
  );
  return words.length === 0 ? `No ${noun}s` : `${count(words.length, noun)}: ${counts.join(', ')}`;
}
