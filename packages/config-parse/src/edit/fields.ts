import { CensusError, canonicalJson, type ServerEntry } from '@census/core';
import { readDocument } from '../parse.ts';
import type { ParseConfigOptions } from '../read.ts';
import { quoted } from '../servers/report.ts';
import { decode } from '../syntax/decode.ts';
import { type ConfigFormat, detectFormat } from '../syntax/format.ts';
import { itemsOf, type Member, membersOf, type Node, plainValue, type Range } from '../syntax/node.ts';
import { type Container, insertChildren, removeChild } from './layout.ts';
import { type Splice, spliceBytes } from './splice.ts';

export type FieldValue = string | string[] | Record<string, string>;

/** A change to one of an entry's own fields, such as `command` or `args`. */
export type FieldEdit =
  /** Replaces a value, or adds the field behind the one named by `after`. */
  | { set: string; value: FieldValue; after?: string }
  | { unset: string }
  | { rename: string; to: string }
  | { insertInto: string; at: number; words: string[] }
  | { removeFrom: string; at: number };

/** Finds an entry again after edits have moved it. */
export type EntryName = Pick<ServerEntry, 'alias' | 'project'>;

export type Fields = Record<string, unknown>;

interface Source {
  text: string;
  format: ConfigFormat;
}

function locate(input: Uint8Array, { alias, project }: EntryName, options: ParseConfigOptions) {
  const { root, servers } = readDocument(input, options);
  const found = servers.findLast(({ entry }) => entry.alias === alias && entry.project === project);
  if (root && found?.entry.location) return { root, node: found.node };
  throw new CensusError('entry_not_found', `The config no longer holds ${quoted(alias)}.`);
}

const keyText = (key: string, { format }: Source) =>
  format !== 'json' && /^[\w-]+$/.test(key) ? key : JSON.stringify(key);

function memberText(key: string, value: FieldValue, source: Source): string {
  return `${keyText(key, source)}${source.format === 'toml' ? ' =' : ':'} ${valueText(value, source)}`;
}

/** `like` is a value whose kind of quotes it takes, where that needs no escaping. */
function valueText(value: FieldValue, source: Source, like?: Range): string {
  if (Array.isArray(value)) return `[${value.map((word) => valueText(word, source)).join(', ')}]`;
  if (typeof value !== 'string')
    return `{ ${Object.entries(value)
      .map(([key, text]) => memberText(key, text, source))
      .join(', ')} }`;
  const opener = like && source.text[like.offset];
  if (opener === "'" && !/['\p{Cc}]/u.test(value)) return `'${value}'`;
  const isBare = source.format === 'yaml' && opener !== undefined && /[\w./-]/.test(opener);
  return isBare && /^[a-z./][\w./-]{2,}$/i.test(value) && !/^(true|false|null)$/i.test(value)
    ? value
    : JSON.stringify(value);
}

const endOf = ({ offset, length }: Range) => offset + length;
const replacement = (range: Range, text: string): Splice => ({
  start: range.offset,
  end: endOf(range),
  text,
});

function containerOf(node: Node, { text }: Source): Container {
  // A YAML block's range takes in the line break behind it.
  const trimmed = (range: Range) => range.offset + text.slice(range.offset, endOf(range)).trimEnd().length;
  const children = [
    ...itemsOf(node).map((item) => ({ start: item.offset, end: trimmed(item) })),
    ...membersOf(node).map(({ offset, value }) => ({ start: offset, end: trimmed(value) })),
  ];
  const inside = '[{'.includes(text[node.offset] as string) ? node.offset + 1 : null;
  return { text, children, inside, isList: node.type === 'array' };
}

function splicesOf(edit: FieldEdit, entry: Node, source: Source): Splice[] {
  const members = membersOf(entry);
  const indexOf = (name: string | undefined) => members.findLastIndex(({ key }) => key === name);
  const field = (name: string) => members[indexOf(name)] as Member;
  if ('rename' in edit) return [replacement(field(edit.rename), keyText(edit.to, source))];
  if ('unset' in edit) return removeChild(containerOf(entry, source), indexOf(edit.unset));
  if ('removeFrom' in edit) return removeChild(containerOf(field(edit.removeFrom).value, source), edit.at);
  if ('insertInto' in edit) {
    const words = edit.words.map((word) => valueText(word, source));
    return insertChildren(containerOf(field(edit.insertInto).value, source), edit.at, words);
  }
  const old = members[indexOf(edit.set)]?.value;
  if (old) return [replacement(old, valueText(edit.value, source, old))];
  const added = memberText(edit.set, edit.value, source);
  return insertChildren(containerOf(entry, source), indexOf(edit.after) + 1, [added]);
}

/** What the edit means, whatever the syntax. */
function applied(edit: FieldEdit, fields: Fields): Fields {
  const list = (name: string) => fields[name] as unknown[];
  if ('set' in edit) return { ...fields, [edit.set]: edit.value };
  if ('insertInto' in edit)
    return { ...fields, [edit.insertInto]: list(edit.insertInto).toSpliced(edit.at, 0, ...edit.words) };
  if ('removeFrom' in edit)
    return { ...fields, [edit.removeFrom]: list(edit.removeFrom).toSpliced(edit.at, 1) };
  const { ['unset' in edit ? edit.unset : edit.rename]: value, ...rest } = fields;
  return 'unset' in edit ? rest : { ...rest, [edit.to]: value };
}

function editField(
  input: Uint8Array,
  name: EntryName,
  edit: FieldEdit,
  options: ParseConfigOptions,
): Uint8Array {
  const decoded = decode(input);
  const source = {
    text: decoded.text,
    format: options.format ?? detectFormat(decoded.text, options.filename),
  };
  const { root, node } = locate(input, name, options);
  try {
    const fields = applied(edit, plainValue(node) as Fields);
    const wanted = plainValue(root, ({ offset }) => (offset === node.offset ? fields : undefined));
    const output = spliceBytes(input, decoded, splicesOf(edit, node, source));
    if (canonicalJson(plainValue(locate(output, name, options).root)) === canonicalJson(wanted))
      return output;
  } catch {
    // The field is missing, or the result is no valid file.
  }
  throw new CensusError(
    'edit_failed',
    `${quoted(name.alias)} cannot be changed safely as it is written. Edit it by hand.`,
  );
}

/**
 * An entry's own fields as they are written. Their values may be secrets.
 *
 * @example
 * const { command, args } = readFields(bytes, entry);
 */
export function readFields(input: Uint8Array, name: EntryName, options: ParseConfigOptions = {}): Fields {
  return plainValue(locate(input, name, options).node) as Fields;
}

/**
 * The config with these fields of one entry changed, in turn. Comments, layout and encoding stay. Each result
 * is read again, and `edit_failed` is thrown unless the whole file says what was asked for.
 *
 * @example editFields(bytes, { alias: 'notes' }, [{ insertInto: 'args', at: 0, words: ['-y'] }])
 */
export function editFields(
  input: Uint8Array,
  name: EntryName,
  edits: FieldEdit[],
  options: ParseConfigOptions = {},
): Uint8Array {
  return edits.reduce((bytes, edit) => editField(bytes, name, edit, options), input);
}
