import type { ServerEntry } from '@census/core';
import type { LoadedConfig } from '../types.ts';

/** Says why an entry that looks switched off counts all the same. */
export function warnOfSwitch(file: LoadedConfig, { location }: ServerEntry, cause: string): void {
  const { line = 1, column = 1 } = location ?? {};
  file.warnings.push({ code: 'may_still_run', message: `${cause}, so it may still run.`, line, column });
}
