import { getSystemErrorMap } from 'node:util';
import { CensusError } from '@census/core';

export function damaged(why: string, line?: number): CensusError {
  const where = line === undefined ? '' : `line ${line} `;
  return new CensusError('snapshot_damaged', `The file is damaged: ${where}${why}. Nothing was imported.`, {
    line,
  });
}

/** Gives a fault of the file system or of gzip a code. Any other error stays as it is. */
export function explainFileFault(error: unknown, action: 'read' | 'write', path: string): unknown {
  const { code, errno, syscall, message } = error as NodeJS.ErrnoException;
  if (code?.startsWith('Z_')) return damaged(`its gzip data does not unpack (${message})`);
  if (syscall === undefined) return error;
  const why = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  const name = action === 'read' ? 'file_unreadable' : 'file_unwritable';
  return new CensusError(name, `Cannot ${action} ${path}: ${why}.`, { cause: error });
}
