import { CensusError } from '@census/core';

const MEGABYTE = 1024 * 1024;

export interface Limits {
  downloadBytes: number;
  entries: number;
  fileBytes: number;
  unpackedBytes: number;
}

/** Past any of these a scan is incomplete, and so at least REVIEW. */
export const LIMITS: Readonly<Limits> = {
  downloadBytes: 64 * MEGABYTE,
  entries: 20_000,
  fileBytes: 16 * MEGABYTE,
  unpackedBytes: 256 * MEGABYTE,
};

/** @internal */
export function sizeInWords(bytes: number): string {
  return bytes % MEGABYTE === 0 ? `${bytes / MEGABYTE} MB` : `${bytes} bytes`;
}

export function damaged(cause: string): CensusError {
  return new CensusError('archive_damaged', `The archive cannot be read: ${cause}.`);
}

/**
 * Counts what is unpacked, and throws `archive_limit` at the first entry or byte too many.
 *
 * @internal
 */
export class Budget {
  #entries: number;
  #bytes: number;

  constructor(
    readonly limits: Limits,
    spent = { entries: 0, bytes: 0 },
  ) {
    this.#entries = spent.entries;
    this.#bytes = spent.bytes;
  }

  addEntry(): void {
    if (++this.#entries <= this.limits.entries) return;
    throw new CensusError('archive_limit', `It holds more than ${this.limits.entries} entries.`);
  }

  addBytes(size: number): void {
    this.#bytes += size;
    if (this.#bytes <= this.limits.unpackedBytes) return;
    throw new CensusError(
      'archive_limit',
      `It unpacks to more than ${sizeInWords(this.limits.unpackedBytes)}.`,
    );
  }
}
