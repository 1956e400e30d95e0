import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { digestOf, sha256 } from '@census/core';
import type { Workspace } from '../workspace.ts';

/** What `compute` gave for these bytes under this name and this build. Each name keeps only its last result. */
export async function remembered<T>(
  workspace: Workspace,
  name: string,
  bytes: Uint8Array,
  compute: () => Promise<T>,
): Promise<T> {
  const { program } = workspace.options;
  // Only a program's file tells one build of the rules from the next.
  if (program === undefined) return compute();
  const path = join(workspace.censusHome, 'results', sha256(name).replace(':', '-'));
  const key = digestOf([statSync(program).ctimeMs, sha256(bytes)]);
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
