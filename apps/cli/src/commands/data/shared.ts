import { printable, printableJson } from '@census/core';
import type { Context } from '../../support/context.ts';
import type { Format } from '../../support/options.ts';
import { ago } from '../../support/words.ts';

export interface FormatOptions {
  format: Format;
}

export const SYNC_HINT = 'This Census has never been synced. Run `census sync` to add the MCP registry.';

/** Prints the result as JSON, or else the lines that `pretty` makes of it. */
export function show(
  context: Context,
  { format }: FormatOptions,
  result: unknown,
  pretty: () => string[],
): void {
  context.print(format === 'json' ? printableJson(result) : pretty().join('\n'));
}

export const age = (context: Context, time: string) => ago(Date.parse(time), context.now());

/** A publisher's prose on one line. */
export const oneLine = (text: string) => printable(text.replace(/\s+/g, ' ').trim());

/** Pads the cells of each column, but the last, to one width. */
export function columns(table: string[][], indent = ''): string[] {
  const widths = table[0]?.map((_, n) => Math.max(...table.map((cells) => cells[n]?.length ?? 0))) ?? [];
  return table.map(
    (cells) =>
      indent +
      cells
        .map((cell, n) => cell.padEnd(widths[n] ?? 0))
        .join('  ')
        .trimEnd(),
  );
}
