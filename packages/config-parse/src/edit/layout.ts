// Adds and removes the items of a list, or the members of an object, in the layout that their neighbours have.
// Each removal is the exact inverse of an addition.
import type { Splice } from './splice.ts';

export interface Stretch {
  start: number;
  end: number;
}

/** A list or an object, as it is written. */
export interface Container {
  text: string;
  children: Stretch[];
  /** Just inside its opening bracket. Null where lines alone part the children, as in TOML and YAML. */
  inside: number | null;
  isList: boolean;
}

const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });
const cut = (start: number, end: number): Splice => ({ start, end, text: '' });

/** The line break and indentation before a child that starts its line. */
function lineStartOf({ text }: Container, { start }: Stretch): string | undefined {
  const before = text.slice(Math.max(0, text.lastIndexOf('\n', start) - 1), start);
  return /\r?\n[ \t]*(?:- +)?$/.exec(before)?.[0];
}

/** What follows a child that ends its line: a comma, a comment, both or nothing. */
function lineEndOf({ text }: Container, { end }: Stretch): string | undefined {
  return /^[ \t]*,?[ \t]*(?:(?:\/\/|#)[^\r\n]*)?(?=\r?\n|$)/.exec(text.slice(end))?.[0];
}

function gapOf(container: Container, child: Stretch): string {
  const lineStart = lineStartOf(container, child);
  // An object's first member shares its line with the dash of the YAML list around it.
  return lineStart === undefined ? ' ' : container.isList ? lineStart : lineStart.replace('-', ' ');
}

/** Puts `written` values at position `at` among the children. */
export function insertChildren(container: Container, at: number, written: string[]): Splice[] {
  const { children, inside, isList } = container;
  const comma = inside === null ? '' : ',';
  const [previous, next] = [children[at - 1], children[at]];
  if (next && (isList || !previous)) {
    const gap = gapOf(container, next);
    return [insertion(next.start, written.map((one) => one + comma + gap).join(''))];
  }
  if (!previous) return [insertion(inside ?? 0, written.join(', '))];
  const gap = gapOf(container, previous);
  const added = written.map((one) => gap + one).join(comma);
  const lineEnd = gap === ' ' ? undefined : lineEndOf(container, previous);
  if (!lineEnd) return [insertion(previous.end, comma + added)];
  // The neighbour keeps its comment.
  const endOfLine = previous.end + lineEnd.length;
  if (lineEnd.trimStart().startsWith(',')) return [insertion(endOfLine, added + comma)];
  return [insertion(previous.end, comma), insertion(endOfLine, added)];
}

export function removeChild(container: Container, at: number): Splice[] {
  const { text, children, inside } = container;
  const [previous, child, next] = [children[at - 1], children[at] as Stretch, children[at + 1]];
  const [lineStart, lineEnd] = [lineStartOf(container, child), lineEndOf(container, child)];
  if (lineStart === undefined || lineEnd === undefined) {
    if (next) return [cut(child.start, next.start)];
    return [cut(previous?.end ?? child.start, child.end)];
  }
  const ownComma = /^[ \t]*,/.exec(lineEnd)?.[0] ?? '';
  const line = cut(child.start - lineStart.length, child.end + ownComma.length);
  if (ownComma || inside === null || !previous) return [line];
  const comma = text.indexOf(',', previous.end);
  return [cut(comma, comma + 1), line];
}
