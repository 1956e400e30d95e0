import { createHmac, randomBytes } from 'node:crypto';
import type { PinningAdvice } from '@census/core/scan';
import type { EvidencePack } from '@census/scan/evidence';
import type { Store } from '@census/store';

/** All that is kept of a scan. */
export interface StoredScan {
  id: string;
  kind: 'paste' | 'package';
  pack: EvidencePack;
  /** Of a pasted config. */
  launches?: PinningAdvice[] | undefined;
}

export type KeyedHash = (text: string) => string;

export const newScanId = (): string => randomBytes(16).toString('hex');

/** A hash that nobody without the secret can test a guess against. Without a secret, the store's own is used. */
export async function keyedHash(store: Store, secret?: string): Promise<KeyedHash> {
  const key = secret ?? (await store.scans.secret(randomBytes(32).toString('hex')));
  // UTF-8 would turn every lone surrogate into one character, and two texts into one.
  return (text) => `hmac-sha256:${createHmac('sha256', key).update(text, 'utf16le').digest('hex')}`;
}
