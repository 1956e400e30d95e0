import type { AuditRun } from '@census/core';
import type { Configs } from '../configs.ts';
import { reportedPath } from '../paths.ts';

/** On a `disabled` entry: the config that overrides it, or that its own config is not read from here. */
export interface IdleCause {
  shadowed_by?: string;
  not_loaded?: true;
}

/** Says why each entry that no client would start is left out. Only this machine knows that. */
export function explainIdleEntries(at: { cwd: string }, run: AuditRun, configs: Configs): void {
  for (const [index, file] of run.files.entries()) {
    const config = configs.files[index];
    if ('error' in file || !config || 'error' in config) continue;
    for (const [position, entry] of file.report.entries.entries()) {
      const { shadowedBy, notLoaded } = config.entries[position] ?? {};
      const cause: IdleCause = shadowedBy
        ? { shadowed_by: reportedPath(at, shadowedBy) }
        : { not_loaded: true };
      if (shadowedBy || notLoaded) file.report.entries[position] = { ...entry, ...cause };
    }
  }
}
