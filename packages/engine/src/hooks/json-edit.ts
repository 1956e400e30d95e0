// Adds and removes members of JSON with comments. Each removal is the exact inverse of an addition,
// which jsonc-parser's own `modify` is not: it formats the neighbouring lines too.
import { createScanner, type Node } from 'jsonc-parser';

const end = (node: Node) => node.offset + node.length;

function startOfBlanks(text: string, before: number): number {
  return text.slice(0, before).trimEnd().length;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

/** The offset of the comma that follows a member, comments aside. */
function commaAfter(text: string, member: Node): number | null {
  const scanner = createScanner(text, true);
  scanner.setPosition(end(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : null;
}

/** Adds a value at the end of an array, or under `key` at the end of an object. */
export function append(text: string, container: Node, value: unknown, key?: string): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = indentAt(text, container.offset);
  const json = `${key === undefined ? '' : `${JSON.stringify(key)}: `}${JSON.stringify(value, null, step)}`;
  const member = `\n${json}`.replaceAll('\n', eol + outer + step);
  const close = end(container) - 1;
  const at = startOfBlanks(text, close);
  const last = container.children?.at(-1);
  if (!last) return text.slice(0, at) + member + (at === close ? eol + outer : '') + text.slice(at);
  if (commaAfter(text, last) !== null) return `${text.slice(0, at)}${member},${text.slice(at)}`;
  return `${text.slice(0, end(last))},${text.slice(end(last), at)}${member}${text.slice(at)}`;
}

/** Removes an array's item, or an object's member by its value. A container left blank closes up. */
export function remove(text: string, value: Node): string {
  const member = value.parent?.type === 'property' ? value.parent : value;
  const siblings = member.parent?.children ?? [];
  const cut = (from: string, start: number, stop: number) => from.slice(0, start) + from.slice(stop);
  const start = startOfBlanks(text, member.offset);
  const comma = commaAfter(text, member);
  const rest = cut(comma === null ? text : cut(text, comma, comma + 1), start, end(member));
  const previous = siblings[siblings.indexOf(member) - 1];
  const leading = previous && comma === null ? commaAfter(text, previous) : null;
  if (leading !== null) return cut(rest, leading, leading + 1);
  const opensHere = start - 1 === member.parent?.offset;
  return opensHere ? rest.slice(0, start) + rest.slice(start).replace(/^\s+(?=[\]}])/, '') : rest;
}
