import { list, record, type Thing } from './thing.ts';
import { HOLE, type Value } from './value.ts';

const MAX_KEYS = 8;
const MAX_ITEMS = 32;

/** A parsed file. Its content is not known, but what a program adds before it writes the file back is. */
export function parsedDocument({ sources }: Value): Thing {
  return { text: HOLE, sources, edited: { keys: [], changes: record() } };
}

export function partOf({ edited }: Thing, key: string): Thing['edited'] {
  return edited && edited.keys.length < MAX_KEYS ? { ...edited, keys: [...edited.keys, key] } : undefined;
}

/** Notes a value that is put under a key of a document's part, or without a key is added to it as a list. */
export function noteChange({ edited }: Thing, key: string | undefined, value: Thing): void {
  const keys = [...(edited?.keys ?? []), ...(key === undefined ? [] : [key])];
  const last = keys.pop();
  if (!edited || last === undefined) return;
  let fields = edited.changes.fields;
  for (const name of keys) {
    if (!fields?.get(name)?.fields) fields?.set(name, record());
    fields = fields?.get(name)?.fields;
  }
  const earlier = fields?.get(last)?.items ?? [];
  fields?.set(last, key === undefined ? list([...earlier, value].slice(0, MAX_ITEMS)) : value);
}
