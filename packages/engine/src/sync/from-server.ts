import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CensusError, isCensusError } from '@census/core';
import type { SnapshotDownload, Sources } from '@census/sources';
import type { Store } from '@census/store';
import { type Imported, importSnapshot } from '../snapshot/index.ts';

export interface SyncFromServerOptions extends Pick<SnapshotDownload, 'url' | 'apiKey' | 'signal'> {
  store: Store;
  sources: Sources;
  now: () => number;
  onDownload?: (bytes: number) => void;
  onImport?: (fraction: number) => void;
}

/** Merges another Census server's snapshot into the store. A download that fails or is damaged changes nothing. */
export async function syncFromServer(options: SyncFromServerOptions): Promise<Imported> {
  const { store, sources, now, url, apiKey, signal, onDownload, onImport } = options;
  const folder = await mkdtemp(join(tmpdir(), 'census-sync-'));
  const path = join(folder, 'snapshot');
  try {
    await sources.downloadSnapshot({ url, apiKey, path, signal, onProgress: onDownload });
    return await importSnapshot({ store, path, now, onProgress: onImport });
  } catch (error) {
    throw isCensusError(error) ? explained(error, path) : error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function explained({ code, message, details }: CensusError, path: string): CensusError {
  if (code !== 'source_unreachable')
    return new CensusError(code, message.replaceAll(path, 'The download'), { details });
  const hint = [401, 403].includes(Number(details.status))
    ? ' Set CENSUS_API_KEY to a key that it accepts.'
    : '';
  return new CensusError(code, `The server gave no snapshot: ${message}.${hint}`, { details });
}
