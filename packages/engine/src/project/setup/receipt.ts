// What `census init` changed in one project. Configs may hold secrets, so this names edits and copies no text of theirs.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { HookClient } from '@census/config-parse/clients';
import type { EntryName } from '@census/config-parse/edit';
import { CensusError, sha256 } from '@census/core';
import { replaceFile } from '@census/core/node';
import type { HookScope } from '../../hooks/index.ts';

export interface EntryChange extends EntryName {
  path: string;
}

export interface PinChange extends EntryChange {
  kind: 'pin';
  /** The package and its version as they were written, and as they are now. */
  before: string;
  after: string;
}

export interface GuardChange extends EntryChange {
  kind: 'guard';
  /** The file of Census that it names, which may be gone when it is undone. */
  program?: string | undefined;
  /** The fields that had to be made. */
  added: string[];
  /** The names that were added to `env_vars`. */
  variables: string[];
  /** For a URL: the field that held it, and the entry's type and `bearer_token_env_var`. */
  remote?: { field: string; type?: string | undefined; bearer?: string | undefined };
}

export type Change =
  | PinChange
  | GuardChange
  | { kind: 'hook'; client: HookClient; scope: HookScope; path: string }
  /** Without a digest, it was being written. */
  | { kind: 'lock'; path: string; digest?: string };

const FORMAT = 1;

const folderOf = (censusHome: string) => join(censusHome, 'projects');
const pathOf = (censusHome: string, root: string) =>
  join(folderOf(censusHome), `${sha256(root).slice(-32)}.json`);

function read(path: string): { root: string; changes: Change[] } {
  try {
    const receipt = JSON.parse(readFileSync(path, 'utf8'));
    if (receipt.format === FORMAT && Array.isArray(receipt.changes)) return receipt;
  } catch {
    // Said below.
  }
  throw new CensusError(
    'unreadable_receipt',
    `${path} cannot be read, so what \`census init\` changed is not known. Remove it to go on.`,
  );
}

/** In the order in which they were made. */
export function readReceipt(censusHome: string, root: string): Change[] {
  const path = pathOf(censusHome, root);
  return existsSync(path) ? read(path).changes : [];
}

export function writeReceipt(censusHome: string, root: string, changes: Change[]): void {
  const path = pathOf(censusHome, root);
  try {
    if (changes.length === 0) rmSync(path, { force: true });
    else {
      mkdirSync(folderOf(censusHome), { recursive: true, mode: 0o700 });
      replaceFile(path, JSON.stringify({ format: FORMAT, root, changes }));
    }
  } catch (cause) {
    const message = `Changes cannot be recorded in ${folderOf(censusHome)}. Set CENSUS_HOME to a folder that you can write to.`;
    throw new CensusError('cannot_write', message, { cause });
  }
}

/** The changes that were made for the other projects on this machine. */
export function changesElsewhere(censusHome: string, root: string): Change[] {
  const folder = folderOf(censusHome);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    try {
      const receipt = read(join(folder, name));
      return receipt.root === root ? [] : receipt.changes;
    } catch {
      return [];
    }
  });
}
