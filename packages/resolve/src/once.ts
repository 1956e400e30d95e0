import type { ServerEntry } from '@census/core';

type Fields = Pick<ServerEntry, 'url' | 'command' | 'type' | 'args' | 'envNames'>;

const isSameList = (a: string[] = [], b: string[] = []): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

const isSame = (a: Fields, b: Fields): boolean =>
  a.url === b.url &&
  a.command === b.command &&
  a.type === b.type &&
  isSameList(a.args, b.args) &&
  isSameList(a.envNames, b.envNames);

/** One audit asks about an entry several times. The answer is kept while the entry lives and is unchanged. */
export function oncePerEntry<T>(compute: (entry: ServerEntry) => T): (entry: ServerEntry) => T {
  const answers = new WeakMap<ServerEntry, Fields & { answer: T }>();
  return (entry) => {
    const held = answers.get(entry);
    if (held && isSame(held, entry)) return held.answer;
    const { url, command, type, args = [], envNames = [] } = entry;
    const answer = compute(entry);
    answers.set(entry, { url, command, type, args: [...args], envNames: [...envNames], answer });
    return answer;
  };
}
