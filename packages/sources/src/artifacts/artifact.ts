import { createHash } from 'node:crypto';
import { sha256 } from '@census/core';
import { collect } from '../http/body.ts';
import type { Upstream } from '../upstream.ts';

export interface Checksum {
  algorithm: 'sha512' | 'sha384' | 'sha256' | 'sha1';
  hex: string;
}

export interface Artifact {
  bytes: Uint8Array;
  digest: string;
  /** Against the checksum that the registry lists. GitHub lists none. */
  checksum: 'verified' | 'mismatch' | 'none';
  /** Whether every path begins with one folder that is not part of the package. */
  hasTopFolder: boolean;
  /** Files of the same release that an installer may choose in its place. */
  alternatives: string[];
  /** From GitHub: every file of the commit, or null if it would not list them all. */
  commit?: { path: string; id: string; isSubmodule: boolean }[] | null;
}

const DOWNLOAD_TIMEOUT_MS = 120_000;

export async function download(
  { http, signal }: Upstream,
  request: { source: string; url: string; headers?: Record<string, string>; maxBytes: number },
  expected: Checksum | undefined,
): Promise<Pick<Artifact, 'bytes' | 'digest' | 'checksum'>> {
  // A server that gzips its answers must not have the archive's own gzip taken off with it.
  const headers = { 'accept-encoding': 'identity', ...request.headers };
  const { body: bytes } = await http.request(
    { ...request, headers, signal, timeoutMs: DOWNLOAD_TIMEOUT_MS, attempts: 2 },
    collect,
  );
  const matches =
    expected && createHash(expected.algorithm).update(bytes).digest('hex') === expected.hex.toLowerCase();
  return { bytes, digest: sha256(bytes), checksum: expected ? (matches ? 'verified' : 'mismatch') : 'none' };
}
