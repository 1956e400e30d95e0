import { readFileSync } from 'node:fs';
import { parseConfig } from '@census/config-parse';
import { editConfig } from '@census/config-parse/edit';
import { CensusError } from '@census/core';
import { replaceFile } from '@census/core/node';
import type { LockedServer, Place } from '@census/lock';
import { pinEdit } from '@census/resolve';
import { updateLock, withChanges } from '../lock/lock-file.ts';
import { type ConfiguredServer, keyOf, type Machine, serversOf } from '../lock/servers.ts';

/** A config with one server moved to another version, not yet written. */
export interface Draft {
  server: ConfiguredServer;
  before: Buffer;
  after: Uint8Array;
}

/** Null if the version cannot be written into the entry. Without `version`, the config as it is now. */
export function draftOf(
  { file, entry }: ConfiguredServer,
  version: string | undefined,
  place: Place,
  machine: Machine,
): Draft | null {
  const before = readFileSync(file.path);
  const read = (text: Uint8Array) => parseConfig(text, { filename: file.path }).entries;
  const isIt = (one: { alias: string; project?: string | undefined }) =>
    one.alias === entry.alias && one.project === entry.project;
  const written = read(before).find(isIt);
  if (!written) return null;
  // Behind a guard, the launch's words are the last of the written ones.
  const inner = written.args.length - entry.args.length;
  const edit = version === undefined ? undefined : pinEdit(entry, version);
  if (edit === null || (edit && inner > 0 && edit.field === 'command')) return null;
  const moved = edit && {
    ...edit,
    entry: written,
    field: edit.field === 'command' ? edit.field : edit.field + inner,
  };
  const after = moved ? editConfig(before, [moved], { filename: file.path }) : before;
  const server = serversOf({ ...file, entries: read(after) }, place, machine, after).find((one) =>
    isIt(one.entry),
  );
  return server ? { server, before, after } : null;
}

/** Writes the config and the lock, or neither. */
export async function apply(
  { server: { file }, before, after }: Draft,
  record: LockedServer,
  lockPath: string,
): Promise<void> {
  const isEdited = after !== before;
  if (!readFileSync(file.path).equals(before))
    throw new CensusError('edit_failed', `${file.path} was changed meanwhile`);
  try {
    if (isEdited) replaceFile(file.path, after);
  } catch (cause) {
    throw new CensusError(
      'cannot_write',
      `${file.path} cannot be written: ${(cause as NodeJS.ErrnoException).code}`,
      { cause },
    );
  }
  try {
    await updateLock(lockPath, (lock) => ({
      ...lock,
      servers: withChanges(lock.servers, new Map([[keyOf(record), record]]), keyOf),
    }));
  } catch (error) {
    if (isEdited) replaceFile(file.path, before);
    throw error;
  }
}
