import type { ServerEntry } from '@census/core';
import QuickLRU from 'quick-lru';

/** Up to twice as many are held. With the longest key, this bounds a memo's size. */
const ENTRIES = 2000;
const LONGEST_KEY = 2048;

interface Held<T> {
  /** The value itself, once it is there. */
  result: Promise<T> | T;
  until: number;
}

export interface MemoOptions<T> {
  /** Changes with each write to the store. */
  revision(): Promise<number>;
  now(): number;
  lifetimeMs: number;
  /** When a result stops holding, if that can be sooner. */
  validUntil?(result: T): number;
}

/** Gives a result for each entry, in order. `contextOf` names all else that an entry's result depends on. */
export type Memo<T> = (
  entries: ServerEntry[],
  compute: (entries: ServerEntry[]) => Promise<T[]>,
  contextOf?: (entry: ServerEntry) => unknown,
) => Promise<T[]>;

/** Only an alias that could be a server's name takes part in resolution. */
function keyOf(entry: ServerEntry, context: unknown): string {
  const fields: Record<keyof ServerEntry, unknown> = {
    alias: entry.alias.includes('/') && entry.alias,
    url: entry.url,
    command: entry.command,
    args: entry.args,
    type: entry.type,
    disabled: entry.disabled,
    builtin: entry.builtin,
    project: entry.project,
    envNames: entry.envNames,
    headerNames: entry.headerNames,
    projectInPath: entry.projectInPath,
    cwd: entry.cwd,
    envFile: entry.envFile,
    location: entry.location,
  };
  return JSON.stringify([context, ...Object.values(fields)]);
}

/**
 * Configs differ but share their entries, so results are remembered by entry, until the store is next written.
 * A result may have been made under another alias. Callers at the same moment share one computation.
 */
export function createMemo<T>({ revision, now, lifetimeMs, validUntil }: MemoOptions<T>): Memo<T> {
  const recent = new QuickLRU<string, Held<T>>({ maxSize: ENTRIES });
  let heldRevision: number | undefined;

  function remember(key: string, result: Promise<T>, time: number): Promise<T> {
    const held: Held<T> = { result, until: time + lifetimeMs };
    if (key.length <= LONGEST_KEY) recent.set(key, held);
    result.then(
      (value) => {
        held.result = value;
        if (validUntil) held.until = Math.min(held.until, validUntil(value));
      },
      () => recent.delete(key),
    );
    return result;
  }

  return async (entries, compute, contextOf) => {
    const current = await revision();
    if (current !== heldRevision) recent.clear();
    heldRevision = current;

    const time = now();
    const missing: ServerEntry[] = [];
    // Runs once the loop below has found all that is missing.
    const batch = Promise.resolve().then(() => (missing.length > 0 ? compute(missing) : []));
    const results = entries.map((entry) => {
      const key = keyOf(entry, contextOf?.(entry));
      const held = recent.get(key);
      if (held && time < held.until) return held.result;
      const position = missing.push(entry) - 1;
      const result = batch.then((computed) => computed[position] as T);
      return remember(key, result, time);
    });
    return results.some((result) => result instanceof Promise) ? Promise.all(results) : (results as T[]);
  };
}

/** Remembered results, each under the alias that its entry has now. */
export function withAliases<T extends { alias: string }>(results: T[], entries: ServerEntry[]): T[] {
  return results.map((result, index) => ({ ...result, alias: entries[index]?.alias }));
}
