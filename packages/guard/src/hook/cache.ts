import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '@census/core/node';
import type { Verdicts } from './verdicts.ts';

const FORMAT = 2;

export interface Cached extends Verdicts {
  /** The settings that the audit ran under. */
  settings: string;
  /** What the last notice was about. */
  noticed: string;
}

/** Changes whenever the file does. The change time cannot be set back, as the modification time can. */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ctimeMs}:${stats.mtimeMs}:${stats.size}:${stats.ino}` : '';
  } catch {
    return '';
  }
}

export function isCurrent(cached: Cached, settings: string, now: number): boolean {
  return (
    cached.settings === settings &&
    now < cached.validUntil &&
    cached.stamps.every(([path, stamp]) => stampOf(path) === stamp)
  );
}

// FNV-1a, since loading node:crypto would cost more than the whole decision. The file repeats its key.
function pathOf(folder: string, key: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(key)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return join(folder, `${hash.toString(16)}.json`);
}

/** Null when there is none, or it is damaged. */
export function readCache(folder: string, key: string): Cached | null {
  try {
    const file = JSON.parse(readFileSync(pathOf(folder, key), 'utf8'));
    const whole = [file.servers, file.stamps, file.faults, file.remarks].every(Array.isArray);
    return whole && file.format === FORMAT && file.key === key ? file : null;
  } catch {
    return null;
  }
}

export function writeCache(folder: string, key: string, cached: Cached): void {
  const path = pathOf(folder, key);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    replaceFile(path, JSON.stringify({ ...cached, format: FORMAT, key }), { mode: 0o600, flush: false });
  } catch {
    // The decision stands without a cache; the next call audits again.
  }
}
