import { decodeOlderText, MASK, type ServerEntry } from '@census/core';
import { entryInput } from '@census/resolve';

/** One line of a diff. */
export interface ChangedLine {
  line: number;
  before: string;
  after: string;
}

const WORD = /[^\s"',:=[\]{}\\]+/g;
const SYNTAX = '- # // /* */ mcpServers servers mcp_servers command cmd args type stdio env name true false';
const LONGEST_LINE = 200;

const linesOf = (bytes: Uint8Array) => decodeOlderText(bytes).text.split(/\r\n|\r|\n/);

/** A config on one line is shown only around its first change. */
function shorten({ line, before, after }: ChangedLine): ChangedLine {
  if (after.length <= LONGEST_LINE) return { line, before, after };
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const start = Math.max(0, same - LONGEST_LINE / 2);
  const cut = (text: string) => `${start > 0 ? '…' : ''}${text.slice(start, start + LONGEST_LINE)}…`;
  return { line, before: cut(before), after: cut(after) };
}

/** The lines that differ. A line may also hold secrets, so only words known to be harmless stay. */
export function changedLines(before: Uint8Array, after: Uint8Array, entries: ServerEntry[]): ChangedLine[] {
  const known = entries.flatMap((entry) => {
    const { command = '', args = [] } = entryInput(entry);
    return [entry.alias, command, ...args, ...entry.envNames];
  });
  const harmless = new Set([SYNTAX, ...known].join(' ').match(WORD));
  const masked = (text: string) => text.replace(WORD, (word) => (harmless.has(word) ? word : MASK));
  const edited = linesOf(after);
  return linesOf(before).flatMap((text, at) =>
    text === edited[at]
      ? []
      : shorten({ line: at + 1, before: masked(text), after: masked(edited[at] ?? '') }),
  );
}
