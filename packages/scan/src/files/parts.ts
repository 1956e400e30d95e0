import type { Coverage, Finding, LaunchAdvice, SkippedFile } from '@census/core/scan';
import { Budget, LIMITS, type Limits } from '../packages/archive/limits.ts';
import { binaryKind, decode, isBinary } from './decode.ts';
import { isDocument } from './documents.ts';
import { skipped } from './skipped.ts';

/** A file with its share of the result, which keeps the order of the files as given. */
export interface Part {
  path: string;
  bytes: Uint8Array;
  findings: Finding[];
  launches: LaunchAdvice[];
  read?: Coverage['read'][number];
  skipped?: SkippedFile;
}

/** Archives within archives are opened this deep. */
const MAX_NESTING = 3;

function isArchive({ path, bytes }: Pick<Part, 'path' | 'bytes'>): boolean {
  const isTar =
    bytes[257] === 0x75 && String.fromCharCode(...bytes.subarray(257, 262)) === 'ustar' && bytes[99] === 0;
  if (!isTar && binaryKind(bytes) !== 'archive') return false;
  return (
    !isDocument(path, bytes) &&
    (isTar || bytes[0] === 0x1f || (bytes[0] === 0x50 && isBinary(decode(bytes.subarray(0, 64)))))
  );
}

/** The files to read, with the members of each archive in its place. What they unpack to counts with the rest. */
export async function partsOf(files: readonly Pick<Part, 'path' | 'bytes'>[], limits?: Partial<Limits>) {
  const whole = { ...LIMITS, ...limits };
  const budget = new Budget(whole, {
    entries: files.length,
    bytes: files.reduce((sum, { bytes }) => sum + bytes.length, 0),
  });
  const parts: Part[] = [];
  async function add(some: typeof files, depth: number): Promise<void> {
    for (const { path, bytes } of some) {
      const part: Part = { path, bytes, findings: [], launches: [] };
      if (!isArchive(part)) {
        parts.push(part);
        continue;
      }
      // The inflater builds its tables as it loads, which a scan of plain files need not wait for.
      const inner = depth < MAX_NESTING ? (await import('./nested.ts')).openNested(part, budget) : undefined;
      if (!inner?.whole) parts.push({ ...part, skipped: skipped(path, 'archive') });
      await add(inner?.files ?? [], depth + 1);
    }
  }
  await add(files, 0);
  return { parts, budget };
}
