import { resolve } from 'node:path';
import { CensusError, type StatusResult } from '@census/core';
import { createQueries } from '../query/index.ts';
import { exportSnapshot, type Imported, importSnapshot } from '../snapshot/index.ts';
import type { Workspace } from './workspace.ts';

export interface StoreStatus extends StatusResult {
  path: string;
}

export type Exported = Awaited<ReturnType<typeof exportSnapshot>> & { path: string };

export async function status(workspace: Workspace): Promise<StoreStatus> {
  const store = await workspace.store();
  return { path: store.location, ...(await createQueries({ store, now: workspace.now }).status()) };
}

export async function exportTo(workspace: Workspace, file: string): Promise<Exported> {
  if (file === '-')
    throw new CensusError('usage', 'A snapshot is written to a file. Name one, such as census.snapshot.gz.');
  const path = resolve(workspace.cwd, file);
  return { path, ...(await exportSnapshot({ store: await workspace.store(), path, now: workspace.now })) };
}

export async function importFrom(workspace: Workspace, file: string): Promise<Imported> {
  return importSnapshot({
    store: await workspace.store(),
    path: file === '-' ? workspace.stdin() : resolve(workspace.cwd, file),
    now: workspace.now,
    onProgress: (fraction) => workspace.progress(`Importing, ${Math.floor(fraction * 100)}% done`, fraction),
  });
}
