import type { Ecosystem } from './facts.ts';

/** One package that an install holds. */
export interface TreePackage {
  ecosystem: Ecosystem;
  name: string;
  version: string;
  /** The index of the package that brought it in by the shortest way. Null for one that the launch names. */
  parent: number | null;
  /** No public source may hear its name. A tree in the store holds no such package. */
  private?: true;
  installScripts?: true;
  /** Since when its releases have had install scripts, in Unix milliseconds. */
  scriptsSince?: number;
}

/** Why a tree may lack packages. */
export interface TreeGap {
  /**
   * `unfetched`: a source failed or a limit was reached, so a later try may do better. `unresolvable`: nothing
   * here can tell. `external`: a git or URL dependency. `private`: a private package, which is not named.
   */
  kind: 'unfetched' | 'unresolvable' | 'external' | 'private';
  /** The index of the package whose dependency this concerns. */
  parent: number;
  /** A clause in plain words. */
  why: string;
  /** Since when that package's releases have had this external dependency, if an earlier one lacked it. */
  since?: number;
}

/** What installing one package brings. Parents stand before their children. */
export interface DependencyTree {
  packages: TreePackage[];
  gaps: TreeGap[];
}

/** Where a launch's packages were learned from: census.lock, a copy on this machine, or a fresh resolution. */
export type TreeSource = 'lock' | 'installed' | 'registry';

/**
 * Each `name@version` from the launch's own package down to the one at `index`.
 *
 * @example
 * chainOf(entry.packages, 7); // ['notes-mcp@1.0.0', 'express@5.1.0', 'qs@6.14.0']
 */
export function chainOf(packages: readonly TreePackage[], index: number): string[] {
  const chain: string[] = [];
  for (let at: number | null = index; at !== null; ) {
    const one: TreePackage | undefined = packages[at];
    if (!one) break;
    chain.unshift(`${one.name}@${one.version}`);
    // A parent that does not stand earlier would make a circle.
    at = one.parent !== null && one.parent < at ? one.parent : null;
  }
  return chain;
}

/** One package of an approved install, as census.lock holds it. */
export interface PinnedPackage {
  /** On npm, its folder below `node_modules`. On PyPI, its name, with its version where there are several. */
  place: string;
  name: string;
  version: string;
  /** npm's integrity string, or the SHA-256 of each file of a PyPI release. None for a bundled package. */
  digests: string[];
  /** The place of the package that brings it in. None for one that the launch names. */
  via?: string | undefined;
  scripts?: true | undefined;
  /** It comes inside another package's tarball. */
  bundled?: true | undefined;
  /** The platforms and Pythons that it is for, if not all. */
  marker?: string | undefined;
}
