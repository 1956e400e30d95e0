import { statSync, writeFileSync } from 'node:fs';
import { CensusError } from '@census/core';
import { replaceFile } from '@census/core/node';
import { causeOf } from './read-input.ts';

/** Replaces a file whole or not at all. Throws `unwritable_file`. */
export function writeOutput(path: string, text: string): void {
  try {
    // A pipe or a device cannot be replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, text);
    else replaceFile(path, text);
  } catch (error) {
    throw new CensusError('unwritable_file', `${path} could not be written. ${causeOf(error)}`);
  }
}
