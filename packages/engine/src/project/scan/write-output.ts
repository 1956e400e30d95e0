import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { CensusError } from '@census/core';
import { causeOf } from './read-input.ts';

/** Replaces a file whole or not at all. Throws `unwritable_file`. */
export function writeOutput(path: string, text: string): void {
  const exists = existsSync(path);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    if (exists && !statSync(path).isFile()) writeFileSync(path, text);
    else {
      writeFileSync(draft, text, { flag: 'wx' });
      renameSync(draft, exists ? realpathSync(path) : path);
    }
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new CensusError('unwritable_file', `${path} could not be written. ${causeOf(error)}`);
  }
}
