import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CensusError, digestOf } from '@census/core';
import { causeOf } from './lock-file.ts';

/** What the user has agreed to. Each grant is an empty file named by a digest, so it holds no secret and needs no lock. */
export interface Grants {
  folder: string;
  has(subject: unknown): boolean;
  add(subject: unknown): void;
  remove(subject: unknown): void;
}

/** `consent` is to start a launch; `trust` is for a project's policy to loosen hooks and the guard. */
export function openGrants(censusHome: string, kind: 'consent' | 'trust'): Grants {
  const folder = join(censusHome, kind);
  const pathOf = (subject: unknown) => join(folder, digestOf(subject).replace('sha256:', ''));
  return {
    folder,
    has: (subject) => existsSync(pathOf(subject)),
    add(subject) {
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(pathOf(subject), '');
      } catch (cause) {
        const message = `Your ${kind} cannot be kept in ${folder}: ${causeOf(cause)}. Set CENSUS_HOME to a folder that you can write to.`;
        throw new CensusError('cannot_write', message, { cause });
      }
    },
    remove: (subject) => rmSync(pathOf(subject), { force: true }),
  };
}
