import { count, printable } from '@census/core';
import type { FileReview, SkillOutcome, SkillReview } from '@census/engine/lock';
import type { Style } from '../../support/style.ts';
import { findingLines } from '../scan/finding-lines.ts';

/** More files than this, of something that is wholly new or gone, are only counted. */
const MOST_FILES_NAMED = 20;

function diffLine(style: Style, line: string): string {
  const paint = { '+': style.green, '-': style.red }[line[0] ?? ''] ?? style.dim;
  return `  ${paint(printable(line.replaceAll('\t', '  ')))}`;
}

export function fileLines(style: Style, files: FileReview[]): string[] {
  return files.flatMap(({ file, change, diff, note }) => [
    `${change.padEnd(7)} ${style.bold(printable(file))}`,
    ...(diff ?? []).map((line) => diffLine(style, line)),
    ...(note ? [`  ${style.dim(note)}`] : []),
  ]);
}

export function skillHeading(style: Style, { kind, name, path }: SkillReview): string {
  return `${kind} ${style.bold(printable(name))}${path === name ? '' : ` ${style.dim(printable(`(${path})`))}`}`;
}

export function skillDetails(style: Style, skill: SkillReview | SkillOutcome): string[] {
  const { status, files, findings, not_checked, notes } = skill;
  const action = 'action' in skill ? skill.action : undefined;
  const shown =
    status === 'changed' || files.some(({ diff }) => diff)
      ? files
      : action
        ? []
        : files.slice(0, MOST_FILES_NAMED);
  const rest = files.length - shown.length;
  return [
    ...fileLines(style, shown),
    ...(rest > 0 && shown.length > 0 ? [`and ${count(rest, 'more file')}`] : []),
    ...(findings.length > 0 ? [action && action !== 'refused' ? 'Accepted findings:' : 'New findings:'] : []),
    ...findings.flatMap((finding) => findingLines(style, finding)),
    ...not_checked.map(({ message }) => style.yellow(printable(`Not checked: ${message}.`))),
    ...notes.map((note) => style.dim(printable(note))),
  ];
}
