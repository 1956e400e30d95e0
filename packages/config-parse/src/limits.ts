import { CensusError } from '@census/core';

const MB = 1024 * 1024;

/** A long-used `.claude.json` reaches tens of MB. TOML and YAML configs are written by hand. */
export const MAX_SIZE = { json: 128 * MB, toml: 4 * MB, yaml: 1 * MB };
export const MAX_DEPTH = 200;
export const MAX_ENTRIES = 20_000;
/** JSON values that are held in memory, and arguments and variables over all entries. */
export const MAX_VALUES = 1_000_000;
/** Of one entry's URL, command and arguments together. No system starts a longer command. */
export const MAX_LAUNCH_LENGTH = 256 * 1024;

export interface Position {
  line: number;
  column: number;
}

export const START: Position = { line: 1, column: 1 };

export function tooLarge(what: string, position = START): CensusError {
  return new CensusError('config_too_large', `The config is too large: ${what}.`, position);
}

export function checkSize(size: number, format: keyof typeof MAX_SIZE): void {
  if (size > MAX_SIZE[format])
    throw tooLarge(`the limit for ${format.toUpperCase()} is ${MAX_SIZE[format] / MB} MB`);
}

export function tooDeep(position = START): CensusError {
  return new CensusError(
    'config_too_deep',
    `The config is nested more than ${MAX_DEPTH} levels deep.`,
    position,
  );
}
