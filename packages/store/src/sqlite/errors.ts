import { CensusError, isCensusError, messageOf } from '@census/core';
import { corruptStore } from '../sql/faults.ts';

const codeOf = (error: unknown) => String((error as { code?: unknown } | null)?.code);

export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(codeOf(error));
}

/** Names what is wrong with the file or its disk. Any other error, such as a broken constraint, stays as it is. */
export function explainFault(error: unknown, path: string): unknown {
  if (isCensusError(error)) return error;
  const code = codeOf(error);
  const why = messageOf(error);
  const fault = (name: string, text: string) =>
    new CensusError(name, `The store at ${path} ${text}`, { cause: error });

  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return corruptStore(path, why, error);
  if (/^(SQLITE_(FULL|IOERR_(WRITE|SHMSIZE))|ENOSPC|EDQUOT)/.test(code)) {
    return fault(
      'store_full',
      `could not grow (${why}). What it held is safe. Free some disk space and try again.`,
    );
  }
  if (/^(SQLITE_(READONLY|PERM)|EACCES|EPERM|EROFS)/.test(code)) {
    return fault(
      'store_read_only',
      `cannot be written (${why}). Make it and its folder writable, or set CENSUS_HOME to a folder that is.`,
    );
  }
  if (isBusy(error))
    return fault('store_unavailable', 'is locked by another process. Try again when that has finished.');
  if (/^(SQLITE_(IOERR|CANTOPEN)|E[A-Z]+$)/.test(code) || why.startsWith('ConnectionFailed'))
    return fault('store_unavailable', `cannot be used (${why}).`);
  return error;
}
