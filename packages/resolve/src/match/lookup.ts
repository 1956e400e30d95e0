import { type Fact, type PackageRef, packageSubject, type Row } from '@census/core';
import { nameKey, packageKey, rowKeys } from './keys.ts';

/** Rows by the keys of `rowKeys`. */
export interface Lookup {
  find(key: string): readonly Row[];
}

const NONE: readonly Row[] = [];
const RANK: Record<Row['origin'], number> = { registry: 0, package: 1, starter: 2 };

/**
 * A lookup over rows in memory, laid over `base` if given. Rows of one name are merged: the registry's
 * status wins, and URLs and packages are united.
 *
 * @example
 * const lookup = createMemoryLookup(STARTER_ROWS);
 */
export function createMemoryLookup(rows: Iterable<Row>, base?: Lookup): Lookup {
  const index = new Map<string, Row[]>();
  for (const row of rows) {
    for (const key of rowKeys(row)) {
      const filed = index.get(key);
      if (filed) filed.push(row);
      else index.set(key, [row]);
    }
  }
  const filedUnder = (key: string): readonly Row[] => {
    const own = index.get(key);
    const inherited = base?.find(key) ?? NONE;
    return own ? own.concat(inherited) : inherited;
  };
  return {
    find(key) {
      const found = filedUnder(key);
      if (found.length === 0) return found;
      const namesakes = found.length === 1 && found[0] ? filedUnder(nameKey(found[0].name)) : NONE;
      if (namesakes.length === 1) return namesakes;
      const isListed = found.some((row) => row.origin === 'registry');
      const real = new Set(found.filter((row) => row.origin !== 'starter').map((row) => row.name));
      return [...new Set(found.map((row) => row.name))].map((name) => {
        const row = filedUnder(nameKey(name)).reduce(mergeRows);
        // Merging must not pass a starter's listing off as the registry's, and so make a real one ambiguous.
        return isListed && !real.has(name) ? { ...row, origin: 'starter' } : row;
      });
    },
  };
}

function mergeRows(a: Row, b: Row): Row {
  const aWins = RANK[a.origin] === RANK[b.origin] ? a.seenAt >= b.seenAt : RANK[a.origin] < RANK[b.origin];
  const [winner, other] = aWins ? [a, b] : [b, a];
  if (winner.origin === other.origin) return winner;
  return {
    ...other,
    ...winner,
    remotes: unite(winner.remotes, other.remotes, ({ url }) => url),
    packages: unite(winner.packages, other.packages, ({ kind, name }) => packageKey(kind, name)),
  };
}

function unite<T>(first: T[], second: T[], keyOf: (item: T) => string): T[] {
  const held = new Set(first.map(keyOf));
  return [...first, ...second.filter((item) => !held.has(keyOf(item)))];
}

/**
 * The `npm:<name>` or `pypi:<name>` row of a published package.
 *
 * @example
 * const ref = { kind: 'npm', name: 'notes-mcp' } as const;
 * const row = packageRow(ref, await sources.packageInfo(ref));
 */
export function packageRow(ref: PackageRef, fact: Fact<'package'>): Row {
  const { description, repositoryUrl, claimedName, tags } = fact.value;
  return {
    name: packageSubject(ref),
    origin: 'package',
    status: 'active',
    ...(description && { description }),
    ...(tags.latest && { version: tags.latest }),
    ...(repositoryUrl && { repository: { url: repositoryUrl } }),
    remotes: [],
    packages: [{ kind: ref.kind, name: ref.name }],
    ...(claimedName && { claimedName }),
    address: fact.address,
    seenAt: fact.seenAt,
  };
}
