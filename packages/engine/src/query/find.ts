import { packageSubject, type Row, repositorySubject, urlSubject } from '@census/core';
import { createMemoryLookup, type Lookup, queryKeys } from '@census/resolve';
import { STARTER_ROWS } from '@census/resolve/starter';
import type { Store } from '@census/store';
import { starterLookup } from '../audit/view.ts';

export interface Found {
  rows: Row[];
  byHost: boolean;
  /** The subjects of the packages that the text could name, whether or not a row lists them. */
  packages: string[];
}

const nameKeys = (rows: readonly Row[]) => rows.flatMap((row) => queryKeys(row.name).slice(0, 1));

/** The starter list with the stored rows of these keys over it. */
async function lookupOf(store: Store, keys: string[]): Promise<Lookup> {
  const base = starterLookup();
  // A stored row of a starter's name may no longer list what the starter does, and still decides its status.
  const { rows } = await store.read({ keys: [...keys, ...nameKeys(keys.flatMap((key) => base.find(key)))] });
  return createMemoryLookup(rows, base);
}

/** These rows as a look-up by name would show them: the starter's and the stored one merged. */
export async function mergedRows(store: Store, rows: readonly Row[]): Promise<Row[]> {
  const keys = [...new Set(nameKeys(rows))];
  const lookup = await lookupOf(store, keys);
  return keys.flatMap((key) => lookup.find(key));
}

/** A package's own row adds nothing beside a registry's row for it, unless the package disowns that row. */
function withoutRepeats(rows: readonly Row[], key: string): readonly Row[] {
  const own = rows.find((row) => row.name === key);
  const others = rows.filter((row) => row !== own);
  return others.some((row) => row.name === (own?.claimedName ?? row.name)) ? others : rows;
}

const byName = (a: Row, b: Row) => (a.name < b.name ? -1 : 1);

/** The rows that give this GitHub repository as their source. That is their own claim, and anyone can make it. */
async function rowsIn(store: Store, text: string): Promise<Row[]> {
  const repository = repositorySubject(
    text.trim().replace(/^(?:github\.com\/|github:)/i, 'https://github.com/'),
  );
  if (repository === null) return [];
  const { rows } = await store.read({ keys: [repository] });
  const namesake = STARTER_ROWS.filter(
    ({ name }) => name.toLowerCase().replace('io.github.', 'github:') === repository,
  );
  const listings = [...namesake, ...rows.filter(({ origin }) => origin === 'registry')];
  return mergedRows(store, listings.length > 0 ? listings : rows);
}

/** The rows for a name, URL, package or repository: those of the most exact key that has any. */
export async function findRows(store: Store, text: string): Promise<Found> {
  const keys = queryKeys(text);
  const lookup = await lookupOf(store, keys);
  const packages = keys.filter((key) => /^(npm|pypi):/.test(key));
  const first = keys.find((key) => lookup.find(key).length > 0);
  const inRepository = first === undefined || first.startsWith('host:') ? await rowsIn(store, text) : [];
  if (inRepository.length > 0) return { rows: inRepository.sort(byName), byHost: false, packages: [] };
  if (first === undefined) return { rows: [], byHost: false, packages };
  // npm and PyPI can each have a package of one name, and neither is the better guess.
  const fitting = packages.includes(first) ? packages : [first];
  const rows = fitting.flatMap((key) => withoutRepeats(lookup.find(key), key));
  return {
    rows: [...new Map(rows.map((row) => [row.name, row])).values()].sort(byName),
    byHost: first.startsWith('host:') && text.includes('/'),
    packages,
  };
}

/** The subjects under which facts about a row are filed. */
export function subjectsOf(row: Row): string[] {
  const packages = row.packages.flatMap(({ kind, name }) =>
    kind === 'npm' || kind === 'pypi' ? packageSubject({ kind, name }) : [],
  );
  const urls = row.remotes.map(({ url }) => urlSubject(url));
  const repository = repositorySubject(row.repository?.url);
  return [...new Set([...packages, ...urls, ...(repository ? [repository] : [])])];
}
