import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { digestOf, sha256 } from '@census/core';
import manifest from '../../package.json' with { type: 'json' };
import type { Context } from './context.ts';

/** What `compute` gave for these bytes under this name and this build. Each name keeps only its last result. */
export async function remembered<T>(
  context: Context,
  name: string,
  bytes: Uint8Array,
  compute: () => Promise<T>,
): Promise<T> {
  const path = join(context.censusHome, 'results', sha256(name).replace(':', '-'));
  const key = digestOf([manifest.version, statSync(process.argv[1] ?? '.').ctimeMs, sha256(bytes)]);
  try {
    const held = JSON.parse(readFileSync(path, 'utf8'));
    if (held.key === key) return held.result;
  } catch {
    // Absent or cut short: it is worked out again.
  }
  const result = await compute();
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify({ key, result }), { mode: 0o600 });
  } catch {
    // A read-only home only costs time.
  }
  return result;
}
