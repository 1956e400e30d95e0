import { count, printable } from '@census/core';
import type { FileFix, FixReport } from '@census/engine/fix';
import { shortPath } from '@census/engine/project';
import type { Context } from '../../support/context.ts';
import { errorLine } from '../audit/pretty/file-notes.ts';

function diffLines({ style }: Context, { changes = [] }: FileFix, path: string): string[] {
  const shown = (text: string) => text.split('\t').map(printable).join('\t');
  const hunks = changes.flatMap(({ line, before, after }) => [
    style.cyan(`@@ -${line} +${line} @@`),
    style.red(`-${shown(before)}`),
    style.green(`+${shown(after)}`),
  ]);
  return hunks.length > 0 ? [`--- ${printable(path)}`, `+++ ${printable(path)}`, ...hunks] : [];
}

function fileLines(context: Context, file: FileFix, dryRun: boolean): string[] {
  const path = shortPath(context, file.path);
  const pins = file.pins.flatMap(({ alias, package: name, version, why, note }) => {
    const more = note ? ` ${note}` : '';
    if (why) return context.style.yellow(printable(`${path}: ${alias} was not pinned: ${why}.${more}`));
    if (dryRun && !note) return [];
    return printable(`${path}: ${alias} ${dryRun ? 'would be' : 'is'} pinned to ${name} ${version}.${more}`);
  });
  return [
    ...(dryRun ? diffLines(context, file, path) : []),
    ...pins,
    ...(file.error ? [errorLine(path, file.error)] : []),
  ];
}

export function renderFix(context: Context, { files, exit_code }: FixReport, dryRun: boolean): string {
  const pins = files.flatMap((file) => file.pins);
  const pinned = count(pins.filter(({ result }) => result === 'pinned').length, 'launch', 'launches');
  const total = dryRun ? `Would pin ${pinned}. Nothing was changed.` : `Pinned ${pinned}.`;
  const lines = files.flatMap((file) => fileLines(context, file, dryRun));
  return [...lines, pins.length === 0 && exit_code === 0 ? 'There is nothing to pin.' : total].join('\n');
}
