import { parseConfig } from '@census/config-parse';
import { editConfig } from '@census/config-parse/edit';
import type { ServerEntry } from '@census/core';
import type { EntryChange, PinChange } from './receipt.ts';

const wordsOf = ({ command = '', args }: ServerEntry) => [command, ...args];
const NAME_CHARACTER = /[\w@/.-]/;

const findEntry = (entries: ServerEntry[], { alias, project }: Omit<EntryChange, 'path'>) =>
  entries.findLast((entry) => entry.alias === alias && entry.project === project);

/** The stretch in which two words differ, from the start of the package's name. */
function difference(before: string, after: string): Pick<PinChange, 'before' | 'after'> {
  let [start, tail] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (start + tail < Math.min(before.length, after.length) && before.at(-tail - 1) === after.at(-tail - 1))
    tail++;
  while (tail > 0 && NAME_CHARACTER.test(after.at(-tail) as string)) tail--;
  while (start > 0 && /[\w@/.^~=<>[\],-]/.test(before[start - 1] as string)) start--;
  return {
    before: before.slice(start, before.length - tail),
    after: after.slice(start, after.length - tail),
  };
}

/** The pins that turned one text of a config into another. */
export function pinsBetween(path: string, before: Uint8Array, after: Uint8Array): PinChange[] {
  const pinned = parseConfig(after, { filename: path }).entries;
  return parseConfig(before, { filename: path }).entries.flatMap((entry) => {
    const words = wordsOf(findEntry(pinned, entry) ?? entry);
    const { alias, project } = entry;
    return wordsOf(entry).flatMap((word, at): PinChange[] =>
      word === words[at] ? [] : [{ kind: 'pin', path, alias, project, ...difference(word, words[at] ?? '') }],
    );
  });
}

/** The config without this pin, or null if the entry has another version by now. */
export function unpin(bytes: Uint8Array, pin: PinChange): Uint8Array | null {
  const options = { filename: pin.path };
  const entry = findEntry(parseConfig(bytes, options).entries, pin);
  for (const [at, word] of (entry ? wordsOf(entry) : []).entries()) {
    const start = word.indexOf(pin.after);
    const end = start + pin.after.length;
    if (!entry || start < 0 || NAME_CHARACTER.test(word[end] ?? '')) continue;
    return editConfig(
      bytes,
      [{ entry, field: at === 0 ? 'command' : at - 1, start, end, text: pin.before }],
      options,
    );
  }
  return null;
}
