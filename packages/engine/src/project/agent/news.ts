import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AuditRun } from '@census/core';
import type { Workspace } from '../workspace.ts';

/** Hooks audit again when this file changes. */
export const newsPath = ({ censusHome }: Workspace): string => join(censusHome, 'news');

/** A BLOCK that a Census server found is in no store here, so the hooks would not notice it. */
export function tellHooks(workspace: Workspace, { summary }: AuditRun): void {
  if (!workspace.server || summary.block === 0) return;
  try {
    mkdirSync(workspace.censusHome, { recursive: true });
    writeFileSync(newsPath(workspace), String(workspace.now()));
  } catch {
    // Where nothing can be written, no hook has a cache.
  }
}
