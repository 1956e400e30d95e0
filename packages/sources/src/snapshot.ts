import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { CensusError, messageOf } from '@census/core';
import { MEGABYTE } from './http/body.ts';
import type { Http } from './http/client.ts';
import { objectOf } from './json.ts';
import { baseUrl } from './settings.ts';

export interface SnapshotDownload {
  /** A Census server. */
  url: string;
  apiKey?: string;
  /** The file to write. */
  path: string;
  signal?: AbortSignal;
  onProgress?: (bytes: number) => void;
}

const LIMITS = { maxBytes: 4096 * MEGABYTE, timeoutMs: 60 * 60_000, maxWaitMs: 30_000 };

export async function downloadSnapshot(http: Http, download: SnapshotDownload): Promise<void> {
  const { apiKey, path, signal, onProgress } = download;
  const url = `${baseUrl(download.url, "The server's address")}/v1/snapshot`;
  // A redirect would carry the key to any host.
  const keyed = apiKey ? { redirect: 'manual' as const } : {};
  const headers = { 'x-snapshot-format': '2', ...(apiKey && { 'x-api-key': apiKey.trim() }) };
  async function* counted(chunks: AsyncIterable<Uint8Array>) {
    let bytes = 0;
    for await (const chunk of chunks) {
      bytes += chunk.length;
      onProgress?.(bytes);
      yield chunk;
    }
  }
  await http.request({ source: 'census', url, signal, headers, ...keyed, ...LIMITS }, (chunks) =>
    pipeline(counted(chunks), createWriteStream(path)).catch((error) => {
      const isLocal = objectOf(error).syscall !== undefined;
      throw isLocal
        ? new CensusError('not_saved', `the snapshot could not be saved (${messageOf(error)})`)
        : error;
    }),
  );
}
