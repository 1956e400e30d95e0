import { CensusError, type ServerEntry } from '@census/core';
import { parseConfig } from '../parse.ts';
import type { ParseConfigOptions } from '../read.ts';
import { quoted } from '../servers/report.ts';
import { decode } from '../syntax/decode.ts';
import { placesOf } from './literal.ts';
import { type Splice, spliceBytes, spliceText } from './splice.ts';

export {
  type EntryName,
  editFields,
  type FieldEdit,
  type Fields,
  type FieldValue,
  readFields,
} from './fields.ts';

/** Replaces characters `start` to `end` of an entry's URL, command or argument with `text`. */
export interface ConfigEdit {
  /** As read from this very input. */
  entry: ServerEntry;
  /** A number is an index into `args`. */
  field: 'url' | 'command' | number;
  start: number;
  end: number;
  /** Written as it is, so it must need no escaping. */
  text: string;
}

/**
 * The config with only these characters changed: comments, layout, escapes and encoding stay. The result is
 * read again, and `edit_failed` is thrown unless it says what was asked for. One edit for each value.
 *
 * @example
 * const pinned = editConfig(text, [{ entry, ...pinEdit(entry, '1.4.2') }]);
 */
export function editConfig(input: string, edits: ConfigEdit[], options?: ParseConfigOptions): string;
export function editConfig(input: Uint8Array, edits: ConfigEdit[], options?: ParseConfigOptions): Uint8Array;
export function editConfig(
  input: string | Uint8Array,
  edits: ConfigEdit[],
  options: ParseConfigOptions = {},
): string | Uint8Array {
  const decoded = decode(input);
  // Entries that share a YAML anchor ask for the same splice.
  const unique = new Map(
    edits.map((edit) => spliceOf(edit, decoded.text)).map((splice) => [JSON.stringify(splice), splice]),
  );
  const splices = [...unique.values()].sort((a, b) => a.start - b.start);
  const output =
    typeof input === 'string' ? spliceText(input, decoded, splices) : spliceBytes(input, decoded, splices);
  const before = parseConfig(decoded.text, options).entries;
  const after = entriesOrNone(output, options);
  for (const edit of edits) {
    const { entry, field, start, end, text } = edit;
    const index = before.findIndex(
      ({ alias, location }) => alias === entry.alias && location?.offset === entry.location?.offset,
    );
    const value = fieldOf(entry, field) ?? '';
    const isAsAsked =
      fieldOf(before[index], field) === value &&
      fieldOf(after[index], field) === value.slice(0, start) + text + value.slice(end);
    if (!isAsAsked || after.length !== before.length) throw failure(edit);
  }
  return output;
}

function fieldOf<T>(
  holder: { url?: T; command?: T; args: T[] } | undefined,
  field: ConfigEdit['field'],
): T | undefined {
  return typeof field === 'number' ? holder?.args[field] : holder?.[field];
}

function spliceOf(edit: ConfigEdit, source: string): Splice {
  const span = fieldOf(edit.entry.location, edit.field);
  const value = fieldOf(edit.entry, edit.field);
  if (!span || value === undefined) throw failure(edit);
  const places = placesOf(source.slice(span.offset, span.offset + span.length), value);
  const previous = places[edit.start - 1]?.end;
  const own = places[edit.start]?.start;
  const start = edit.end > edit.start ? (own ?? previous) : (previous ?? own);
  const end = edit.end > edit.start ? places[edit.end - 1]?.end : start;
  if (start === undefined || end === undefined) throw failure(edit);
  return { start: span.offset + start, end: span.offset + end, text: edit.text };
}

function entriesOrNone(output: string | Uint8Array, options: ParseConfigOptions): ServerEntry[] {
  try {
    return parseConfig(output, options).entries;
  } catch {
    return [];
  }
}

function failure({ entry }: ConfigEdit): CensusError {
  const position = { line: entry.location?.line, column: entry.location?.column };
  return new CensusError(
    'edit_failed',
    `${quoted(entry.alias)} cannot be changed safely as it is written. Edit it by hand.`,
    position,
  );
}
