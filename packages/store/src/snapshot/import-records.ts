import type { Row } from '@census/core';
import type { Changes, Store } from '../store.ts';
import { type Counts, noCounts } from './format.ts';
import { parseLine } from './lines.ts';

/** The row of a registry's record; `superseded` for an older version of a server; null for an odd record. */
export type RecordMapper = (record: unknown) => Row | 'superseded' | null;

export interface Skipped {
  /** Lines and records that could not be read. */
  skipped: number;
  /** The numbers of the first few such lines. */
  skipped_lines: number[];
  superseded: number;
}

const LINES_NAMED = 10;

/** A line holds one record, a list of them, or a whole page as the API sends it. */
function recordsOn(line: string): unknown[] {
  const value = parseLine(line);
  const list = (value as { servers?: unknown } | null | undefined)?.servers ?? value;
  return Array.isArray(list) ? list : [value];
}

export async function applyRecords(
  store: Store,
  batches: AsyncIterable<string[]>,
  toRow: RecordMapper,
): Promise<Counts & Skipped> {
  const result: Counts & Skipped = { ...noCounts(), skipped: 0, skipped_lines: [], superseded: 0 };
  let number = 0;

  function rowsOn(line: string): Row[] {
    number++;
    const rows: Row[] = [];
    for (const record of line ? recordsOn(line) : []) {
      const row = toRow(record);
      if (row === 'superseded') result.superseded++;
      else if (row) rows.push(row);
      else if (++result.skipped <= LINES_NAMED && result.skipped_lines.at(-1) !== number)
        result.skipped_lines.push(number);
    }
    result.rows += rows.length;
    return rows;
  }

  async function* changes(): AsyncGenerator<Changes> {
    for await (const lines of batches) {
      const rows = lines.flatMap(rowsOn);
      if (rows.length > 0) yield { rows };
    }
  }
  await store.writeMany(changes());
  return result;
}
