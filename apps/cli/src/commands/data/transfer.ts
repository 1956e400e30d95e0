import { resolve } from 'node:path';
import { CensusError, printable } from '@census/core';
import { exportSnapshot, type Imported, importSnapshot } from '@census/engine/snapshot';
import type { Context } from '../../support/context.ts';
import { createProgress } from '../../support/progress.ts';
import { count } from '../../support/words.ts';
import { type FormatOptions, show, withStore } from './shared.ts';

function countWords({
  rows,
  facts,
  events,
  catalogs,
}: Pick<Imported, 'rows' | 'facts' | 'events' | 'catalogs'>): string {
  return `${count(rows, 'row')}, ${count(facts, 'fact')}, ${count(events, 'event')} and ${count(catalogs, 'catalog')}`;
}

export async function exportTo(context: Context, file: string, options: FormatOptions): Promise<void> {
  if (file === '-')
    throw new CensusError('usage', 'A snapshot is written to a file. Name one, such as census.snapshot.gz.');
  const path = resolve(context.cwd, file);
  const result = await withStore(context, (store) => exportSnapshot({ store, path, now: context.now }));
  show(context, options, { path, ...result }, () => [
    `Exported ${countWords(result)} to ${printable(file)} (${count(result.bytes, 'byte')}).`,
  ]);
}

function importLines(result: Imported): string[] {
  if (result.format === 'snapshot') return [`Imported ${countWords(result)}.`];
  const { rows, skipped, skipped_lines, superseded } = result;
  const where = `${skipped_lines.length === 1 ? 'line' : 'lines'} ${skipped_lines.join(', ')}${skipped > 10 ? ', …' : ''}`;
  return [
    `Imported ${count(rows, 'row')} from registry records.`,
    ...(superseded > 0 ? [`Left out ${count(superseded, 'record')} of older versions.`] : []),
    ...(skipped > 0 ? [`Skipped ${count(skipped, 'record')} that could not be read (${where}).`] : []),
  ];
}

export async function importFrom(context: Context, file: string, options: FormatOptions): Promise<void> {
  const progress = createProgress();
  const result = await withStore(context, (store) =>
    importSnapshot({
      store,
      path: file === '-' ? process.stdin : resolve(context.cwd, file),
      now: context.now,
      onProgress: (fraction) => progress.update(`Importing, ${Math.floor(fraction * 100)}% done`, fraction),
    }),
  ).finally(() => progress.done());
  show(context, options, result, () => importLines(result));
}
