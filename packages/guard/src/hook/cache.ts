import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '@census/core/node';
import type { Verdicts } from './verdicts.ts';

const FORMAT = 2;

export interface Cached extends Verdicts {
  /** The settings that the audit ran under. */
  settings: string;
  /** What the last notice was about. */
  noticed: string;
  madeAt: number;
  /** The store's stamp when the audit had ended. */
  knowledge: string;
  /** Made without waiting for the sources. It can deny a call, but not let one through. */
  partial?: boolean;
}

/** What a cached audit must still agree with. */
export interface Present {
  settings: string;
  knowledge: string;
  now: number;
}

/** Changes whenever the file does. The change time cannot be set back, as the modification time can. */
export function stampOf(path: string): string {
  try {
    const [, folder, ending] = (path.includes('*') && /^(.*[/\\])\*([^/\\]+)$/.exec(path)) || [];
    // Of a busy folder, only the names that fit count.
    if (folder && ending)
      return `/${readdirSync(folder)
        .filter((name) => name.endsWith(ending))
        .sort()}`;
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ctimeMs}:${stats.mtimeMs}:${stats.size}:${stats.ino}` : '';
  } catch {
    return '';
  }
}

/** Changes with each write to an SQLite file. A reader alone leaves an empty log beside it, which does not count. */
export function storeStamp(path: string): string {
  const written = (file: string) => stampOf(file).split(':').slice(1, 3);
  return [written(path), written(`${path}-wal`)].filter(([, size]) => Number(size) > 0).join();
}

/** Does all but the project's files still agree? One dated in the future was made under a wrong clock. */
export function stillHolds(cached: Cached, { settings, knowledge, now }: Present): boolean {
  return (
    cached.settings === settings &&
    cached.knowledge === knowledge &&
    cached.madeAt <= now &&
    now < cached.validUntil
  );
}

export function isCurrent(cached: Cached, present: Present): boolean {
  return stillHolds(cached, present) && cached.stamps.every(([path, stamp]) => stampOf(path) === stamp);
}

// FNV-1a, since loading node:crypto would cost more than the whole decision. The file repeats its key.
export function pathOf(folder: string, key: string, ending = 'json'): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(key)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return join(folder, `${hash.toString(16)}.${ending}`);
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
  writeJson(pathOf(folder, key), { ...cached, format: FORMAT, key });
}

export function writeJson(path: string, value: object): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    replaceFile(path, JSON.stringify(value), { mode: 0o600, flush: false });
  } catch {
    // The decision stands without a cache; the next call audits again.
  }
}
