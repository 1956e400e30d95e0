import type { Sources } from '@census/sources';
import type { Store } from '@census/store';
import type { Auditor, PackageChecker } from '../audit/index.ts';
import type { FindPoisonedTools } from '../drift/poisoned.ts';
import type { Policies } from '../policies/index.ts';

export interface FleetContext {
  store: Store;
  policies: Policies;
  sources: Sources;
  /** Asks the upstreams. */
  live: Auditor & PackageChecker;
  /** Asks nobody, so that a report never waits for an upstream. */
  held: Auditor;
  findPoisoned: FindPoisonedTools;
  now(): number;
  publicUrl: string;
  /** A machine that is silent for this long is no longer listed. */
  retentionMs: number;
}

export function batchesOf<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
