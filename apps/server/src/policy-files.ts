import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CensusError, decodeText, isCensusError, messageOf } from '@census/core';
import { type OfferedPolicy, offerPolicy } from '@census/engine/policies';

export const POLICY_NAME = /^[\w.-]{1,100}$/;

export function blame<T>(setting: string, path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const line = isCensusError(cause) && cause.line ? `:${cause.line}` : '';
    throw new CensusError('invalid_setting', `${setting}: ${path}${line}: ${messageOf(cause)}`, { cause });
  }
}

export function policiesIn(folder: string): string[] {
  return blame('CENSUS_POLICY_DIR', folder, () => readdirSync(folder))
    .filter((name) => name.endsWith('.toml'))
    .sort()
    .map((name) => join(folder, name));
}

/** Changes when the file does, also when a link is pointed elsewhere. */
export function stampOf(path: string): string {
  try {
    const { ino, ctimeMs, size } = statSync(path);
    return `${ino} ${ctimeMs} ${size}`;
  } catch (error) {
    return messageOf(error);
  }
}

/** A policy has its file's name as its id. `before` is what the file held when it was last read. */
export function readPolicy(setting: string, path: string, before?: OfferedPolicy): OfferedPolicy {
  return blame(setting, path, () => {
    const id = basename(path, '.toml');
    if (!POLICY_NAME.test(id)) throw new Error('its name may hold only letters, digits, ".", "_" and "-"');
    const text = decodeText(readFileSync(path));
    // Most programs empty a file before they write it.
    if (text === '' && before?.text) throw new Error('it is empty. To have no rules, leave a comment in it');
    return offerPolicy(id, text);
  });
}
