import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { CensusError, type Fact } from '@census/core';
import { replaceFileWith } from '@census/core/node';
import type { Store } from '../store.ts';
import { explainFileFault } from './file-faults.ts';
import { type Counts, FORMAT, noCounts, SYNCED_AT, VERSION } from './format.ts';

export interface ExportOptions {
  store: Store;
  path: string;
  now: () => number;
  /** Format 1 is for readers that know no dependency trees, and leaves those out. Default: the newest. */
  format?: 1 | 2 | undefined;
}

function withoutTrees(body: string): string[] {
  const fact: Fact = JSON.parse(body);
  if (fact.kind === 'tree') return [];
  return [
    fact.kind === 'package'
      ? JSON.stringify({ ...fact, value: { ...fact.value, detailed: undefined } })
      : body,
  ];
}

async function* snapshotText(
  store: Store,
  createdAt: number,
  version: number,
  counts: Counts,
): AsyncGenerator<string> {
  const header = `${JSON.stringify({ format: FORMAT, version, createdAt })}\n`;
  const hash = createHash('sha256').update(header);
  yield header;
  for await (const { kind, bodies: all } of store.dump([SYNCED_AT])) {
    const bodies = kind === 'fact' && version === 1 ? all.flatMap(withoutTrees) : all;
    if (kind !== 'state') counts[`${kind}s`] += bodies.length;
    const text = bodies.map((body) => `["${kind}",${body}]\n`).join('');
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

async function refuseTarget(path: string, storeLocation: string): Promise<void> {
  const [target, own] = await Promise.all([path, storeLocation].map((file) => stat(file).catch(() => null)));
  const refusal = (why: string) => new CensusError('file_unwritable', `Cannot write ${path}: ${why}.`);
  if (target && !target.isFile()) throw refusal('it is not a plain file');
  if (target && target.ino === own?.ino && target.dev === own.dev) throw refusal('it is the store itself');
}

/** Writes the store's public records to `path`. A file already there is replaced only by a whole snapshot. */
export async function exportSnapshot({
  store,
  path,
  now,
  format = VERSION,
}: ExportOptions): Promise<Counts & { bytes: number }> {
  await refuseTarget(path, store.location);
  const counts = noCounts();
  try {
    return await replaceFileWith(path, async (draft) => {
      const file = createWriteStream(draft, { flags: 'wx', flush: true });
      // Or a failure could remove the draft before it was made, and so leave it behind.
      await once(file, 'open');
      await pipeline(snapshotText(store, now(), format, counts), createGzip(), file);
      return { ...counts, bytes: file.bytesWritten };
    });
  } catch (error) {
    throw explainFileFault(error, 'write', path);
  }
}
