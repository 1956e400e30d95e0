import { resolve } from 'node:path';
import type { FileChange, FileDigests } from '@census/lock';
import { structuredPatch } from 'diff';
import type { Machine } from '../servers.ts';
import { type Content, type Contents, contentOf, textOf } from './content.ts';
import { committedVersions, keptCopy, shownText } from './earlier.ts';

const MOST_DIFFS = 50;
const MOST_LINES = 200;
const LONGEST_LINE = 2000;
const MOST_EDITS = 4000;

export interface FileReview extends FileChange {
  /** The lines of a unified diff, with secrets masked. Null if `note` says why there are none. */
  diff: string[] | null;
  note?: string;
}

export interface Comparison {
  /** What the files' names count from. */
  folder: string;
  locked: FileDigests;
  contents: Contents;
  /** How a committed version is read, where only a part of it is locked. */
  read?: ((bytes: Buffer) => Content | null) | undefined;
}

type Diff = Pick<FileReview, 'diff' | 'note'>;

const noDiff = (why: string): Diff => ({ diff: null, note: `No diff: ${why}.` });

function earlierText(file: string, { folder, locked, read = contentOf }: Comparison, machine: Machine) {
  const digest = locked[file] as string;
  const kept = machine.censusHome ? keptCopy(machine.censusHome, digest) : null;
  if (kept !== null) return kept;
  for (const bytes of committedVersions(resolve(folder, file), machine)) {
    const content = read(bytes);
    if (content?.digest === digest) return shownText(content);
  }
  return null;
}

function clipped(line: string): string {
  const over = line.length - LONGEST_LINE;
  return over > 0 ? `${line.slice(0, LONGEST_LINE)}… (${over} more characters)` : line;
}

function diffOf(before: string, after: string): Diff {
  const patch = structuredPatch('', '', before, after, '', '', { context: 2, maxEditLength: MOST_EDITS });
  if (!patch) return noDiff('too much of it differs');
  const lines = patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines: body }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...body,
  ]);
  if (lines.length === 0)
    return noDiff('it is empty, or differs only in its encoding or in what may be a secret');
  const over = lines.length - MOST_LINES;
  return {
    diff: lines.slice(0, MOST_LINES).map(clipped),
    ...(over > 0 && { note: `${over} more lines are not shown.` }),
  };
}

/** Gives each change its diff, where the earlier text can be had from a kept copy or from git. */
export function withDiffs(changes: FileChange[], comparison: Comparison, machine: Machine): FileReview[] {
  function explain({ file, change }: FileChange): Diff {
    const content = comparison.contents.get(file);
    const after = content ? shownText(content) : '';
    if (after === null)
      return noDiff(content?.bytes && textOf(content) === null ? 'it is binary' : 'it is over 1 MB');
    const before = change === 'added' ? '' : earlierText(file, comparison, machine);
    return before === null
      ? noDiff('its approved text is neither on this machine nor in git')
      : diffOf(before, after);
  }
  return changes.map((change, at) => ({
    ...change,
    ...(at < MOST_DIFFS ? explain(change) : noDiff(`only the first ${MOST_DIFFS} files get one`)),
  }));
}
