import { count, printable } from '@census/core';
import type { Imported } from '@census/engine/snapshot';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { type FormatOptions, show } from './shared.ts';

function countWords({
  rows,
  facts,
  events,
  catalogs,
}: Pick<Imported, 'rows' | 'facts' | 'events' | 'catalogs'>): string {
  return `${count(rows, 'row')}, ${count(facts, 'fact')}, ${count(events, 'event')} and ${count(catalogs, 'catalog')}`;
}

export async function exportTo(context: Context, file: string, options: FormatOptions): Promise<void> {
  const result = await withCensus(context, {}, (census) => census.exportSnapshot(file));
  show(context, options, result, () => [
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
  const result = await withCensus(context, {}, (census) => census.importSnapshot(file));
  show(context, options, result, () => importLines(result));
}
