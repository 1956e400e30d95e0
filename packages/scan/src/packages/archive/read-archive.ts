import { type CensusError, isCensusError } from '@census/core';
import type { Entry } from './entry.ts';
import type { Budget } from './limits.ts';
import { inflate } from './stream.ts';
import { readTar } from './tar.ts';
import { readZip } from './zip.ts';

export interface Archive {
  entries: Entry[];
  /** Why reading stopped early. The entries before that point are kept. */
  fault?: CensusError;
}

/** Reads a tar (gzipped or not) or a zip in memory. */
export function readArchive(bytes: Uint8Array, budget: Budget): Archive {
  const entries: Entry[] = [];
  const head = String.fromCharCode(...bytes.subarray(0, 4));
  const members =
    head === 'PK\x03\x04' || head === 'PK\x05\x06'
      ? readZip(bytes, budget)
      : readTar(head.startsWith('\x1f\x8b') ? inflate(bytes, 'gzip') : [bytes], budget);
  try {
    for (const entry of members) entries.push(entry);
    return { entries };
  } catch (error) {
    if (!isCensusError(error)) throw error;
    return { entries, fault: error };
  }
}
