/** Where something is written. The offset is -1 for a value that came without text. */
export interface Range {
  offset: number;
  length: number;
}

/** A value in any syntax. Children are read on demand, so unrelated settings cost little. */
export type Node = Range &
  (
    | { type: 'object'; members(): Member[] }
    | { type: 'array'; items(): Node[] }
    | { type: 'scalar'; value: string | number | boolean | null }
  );

/** Its own range is that of the key. Duplicate keys are kept. */
export interface Member extends Range {
  key: string;
  value: Node;
}

/** Text to its root value; undefined for a text that holds none. */
export type Parser = (text: string) => Node | undefined;

export const NOWHERE: Range = { offset: -1, length: 0 };

export const membersOf = (node: Node | undefined): Member[] =>
  node?.type === 'object' ? node.members() : [];

export const itemsOf = (node: Node | undefined): Node[] => (node?.type === 'array' ? node.items() : []);

export const scalarOf = (node: Node | undefined): unknown =>
  node?.type === 'scalar' ? node.value : undefined;

export function stringOf(node: Node | undefined): string | undefined {
  const value = scalarOf(node);
  return typeof value === 'string' ? value : undefined;
}

export const stringsOf = (node: Node | undefined): string[] =>
  itemsOf(node).flatMap((item) => stringOf(item) ?? []);

/** The value at a path of keys. Of duplicate keys the last counts, as it does for clients. */
export function get(node: Node | undefined, ...path: string[]): Node | undefined {
  let value = node;
  for (const key of path) value = valueAt(membersOf(value), key);
  return value;
}

function valueAt(members: Member[], key: string): Node | undefined {
  for (let index = members.length - 1; index >= 0; index--) {
    if (members[index]?.key === key) return members[index]?.value;
  }
  return undefined;
}

export function once<T>(compute: () => T): () => T {
  let result: T | undefined;
  return () => {
    result ??= compute();
    return result;
  };
}

/** Positions for a plain value, in the same shape as the value. */
export interface Layout {
  key: Range;
  value: Range;
  children: Map<string, Layout>;
}

/** A node over a value that was already parsed. */
export function nodeOf(value: unknown, layout?: Layout): Node {
  const { offset, length } = layout?.value ?? NOWHERE;
  if (Array.isArray(value)) {
    const items = once(() => value.map((item, index) => nodeOf(item, layout?.children.get(String(index)))));
    return { type: 'array', offset, length, items };
  }
  if (typeof value === 'object' && value !== null && !(value instanceof Date)) {
    const members = once(() =>
      Object.entries(value).map(([key, child]): Member => {
        const place = layout?.children.get(key);
        const range = place?.key ?? NOWHERE;
        return { key, offset: range.offset, length: range.length, value: nodeOf(child, place) };
      }),
    );
    return { type: 'object', offset, length, members };
  }
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return { type: 'scalar', offset, length, value: isScalar ? value : null };
}

/** The value without its positions. `replace` may give another for any object in it. */
export function plainValue(node: Node, replace?: (node: Node) => unknown): unknown {
  if (node.type === 'scalar') return node.value;
  if (node.type === 'array') return node.items().map((item) => plainValue(item, replace));
  return (
    replace?.(node) ??
    Object.fromEntries(node.members().map(({ key, value }) => [key, plainValue(value, replace)]))
  );
}
