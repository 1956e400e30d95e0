import { CensusError } from '@census/core';

export function corruptStore(location: string, why: string, cause?: unknown): CensusError {
  return new CensusError(
    'store_corrupt',
    `The store at ${location} is damaged or is not a Census store (${why}). It was left as it is. Move it away to start a new one, or restore a backup.`,
    { cause },
  );
}
