import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { CensusError, isCensusError, messageOf } from '@census/core';
import { LIMITS, sizeInWords } from '@census/scan/packages';
import type { Workspace } from '../workspace.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
};

export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

/** The bytes of a named file or pipe, or of standard input for `-`. Throws `unreadable_file`. */
export async function readInput({ cwd, stdin }: Workspace, path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? stdin() : createReadStream(resolve(cwd, path))) {
      size += chunk.length;
      if (size > LIMITS.downloadBytes) throw new Error(`It is over ${sizeInWords(LIMITS.downloadBytes)}.`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new CensusError('unreadable_file', causeOf(error));
  }
  return Buffer.concat(chunks);
}

/** Reads a file that an option names. An error begins with its place. */
export async function readNamed<T>(
  workspace: Workspace,
  path: string,
  parse: (bytes: Buffer) => T,
): Promise<T> {
  try {
    return parse(await readInput(workspace, path));
  } catch (error) {
    if (!isCensusError(error)) throw error;
    throw new CensusError(
      error.code,
      `${[path, error.line, error.column].filter(Boolean).join(':')}: ${error.message}`,
    );
  }
}
