import { count } from '@census/core';

/** `3 servers: 2 unchanged, 1 changed`, from one word for each server. */
export function tally(words: string[]): string {
  const counts = [...new Set(words)].map(
    (word) => `${words.filter((one) => one === word).length} ${word.replace('_', ' ')}`,
  );
  return words.length === 0 ? 'No servers' : `${count(words.length, 'server')}: ${counts.join(', ')}`;
}
