import { matchesGlob, packageSubject, type Row } from '@census/core';
import type { Policy } from '@census/policy';
import { STARTER_ROWS } from '@census/resolve/starter';
import type { Store } from '@census/store';
import QuickLRU from 'quick-lru';

const PAGE_SIZE = 500;
const MOST_LAUNCHES = 5000;
const REMEMBER_MS = 60_000;

function launchesOf({ packages, remotes }: Row): string[] {
  const named = packages.flatMap(({ kind, name }) =>
    kind === 'npm' || kind === 'pypi' ? packageSubject({ kind, name }).toLowerCase() : [],
  );
  const urls = remotes.flatMap(({ url }) => (URL.canParse(url) && !/[{*]/.test(url) ? new URL(url) : []));
  // Where a query tells the servers of one address apart, a pattern cannot.
  return [
    ...named,
    ...urls.flatMap(({ origin, pathname, search }) => (search ? [] : `url:${origin}${pathname}`)),
  ];
}

async function launchesNamed(store: Store, glob: string): Promise<string[]> {
  const [start = ''] = glob.split('*');
  const fitting = (rows: readonly Row[]) =>
    rows.filter(({ name }) => matchesGlob(glob, name)).flatMap(launchesOf);
  const found = fitting(STARTER_ROWS);
  for (let after = start.slice(0, -1); found.length < MOST_LAUNCHES; ) {
    const rows = await store.listRows({ after, limit: PAGE_SIZE });
    found.push(...fitting(rows));
    after = rows.at(-1)?.name ?? '';
    if (rows.length < PAGE_SIZE || (after > start && !after.startsWith(start))) break;
  }
  return [...new Set(found)].sort();
}

/**
 * Says what the names that a policy denies stand for, so that a machine can apply those denials by itself.
 *
 * @example
 * const denied_launches = await createDeniedLaunches(store)(policy);
 */
export function createDeniedLaunches(store: Store): (policy: Policy) => Promise<Record<string, string[]>> {
  const recent = new QuickLRU<string, string[]>({ maxSize: 1000, maxAge: REMEMBER_MS });
  return async ({ deny }) => {
    const found: Record<string, string[]> = {};
    for (const { pattern } of deny.filter(({ pattern }) => pattern.startsWith('name:'))) {
      const held = recent.get(pattern);
      found[pattern] = held ?? (await launchesNamed(store, pattern.slice('name:'.length)));
      if (!held) recent.set(pattern, found[pattern]);
    }
    return found;
  };
}
