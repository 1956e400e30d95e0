import { CensusError } from '@census/core';
import type { Store } from '../store.ts';
import { damaged, explainFileFault } from './file-faults.ts';
import { type Counts, FORMAT } from './format.ts';
import { applyRecords, type RecordMapper, type Skipped } from './import-records.ts';
import { applySnapshot } from './import-snapshot.ts';
import { type LineFile, openLineFile, parseLine } from './lines.ts';
import { withPlainFile } from './spool.ts';

export interface ImportOptions {
  store: Store;
  /** A file, or a stream of its bytes. */
  path: string | AsyncIterable<Uint8Array>;
  now: () => number;
  /** With it, JSON Lines of registry records are taken too. */
  toRow?: RecordMapper;
  /** Hears what share of the work is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** The counts are of what the file held; where the store knew something newer, that stayed. */
export interface Imported extends Counts, Skipped {
  format: 'snapshot' | 'registry-records';
}

/** Roughly the share of an import's time that checking takes. */
const CHECKING = 0.2;

const LOOKS_LIKE_SNAPSHOT = /^\["(row|fact|catalog|event|state)",/;

const unknownFormat = () =>
  new CensusError(
    'import_format_unknown',
    'The file is neither a Census snapshot nor JSON Lines of registry records (one record on each line). Nothing was imported.',
  );

async function isSnapshot(file: LineFile): Promise<boolean> {
  for await (const lines of file.lines()) {
    const first = lines.find(Boolean);
    if (first === undefined) continue;
    if ((parseLine(first) as { format?: unknown } | undefined)?.format === FORMAT) return true;
    if (lines.some((line) => LOOKS_LIKE_SNAPSHOT.test(line))) throw damaged("is not a snapshot's header", 1);
    break;
  }
  return false;
}

async function importFrom(
  file: LineFile,
  { store, now, toRow, onProgress }: ImportOptions,
): Promise<Imported> {
  const checking = () => file.lines((read) => onProgress?.(read * CHECKING));
  const writing = () => file.lines((read) => onProgress?.(CHECKING + read * (1 - CHECKING)));

  if (await isSnapshot(file)) {
    const { verifySnapshot } = await import('./verify.ts');
    await verifySnapshot(checking(), now());
    const counts = await applySnapshot(store, writing());
    return { format: 'snapshot', ...counts, skipped: 0, skipped_lines: [], superseded: 0 };
  }
  if (!toRow) throw unknownFormat();
  // Records have no checksum, but reading to the end finds a cut or garbled gzip file.
  for await (const _lines of checking());
  const result = await applyRecords(store, writing(), toRow);
  if (result.rows + result.superseded === 0) throw unknownFormat();
  return { format: 'registry-records', ...result };
}

/**
 * Checks the whole file and only then merges it in, in many short transactions: a damaged file changes
 * nothing, and other processes can write meanwhile.
 */
export async function importFile(options: ImportOptions): Promise<Imported> {
  const { path } = options;
  try {
    return await withPlainFile(path, async (plain) => {
      const file = await openLineFile(plain);
      return importFrom(file, options).finally(() => file.close());
    });
  } catch (error) {
    throw explainFileFault(error, 'read', typeof path === 'string' ? path : 'the input');
  }
}
