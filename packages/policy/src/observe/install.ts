import type { DependencyTree, Fact, Launch, PackageLaunch, TreeSource } from '@census/core';
import type { Target } from '../patterns.ts';

/** One version of one of a launch's packages that may run, and what comes with it. */
export interface Install {
  /** From `packagesOf`. */
  launch: PackageLaunch;
  role: 'server' | 'bridge' | 'extra';
  /** Null if it cannot be told. */
  version: string | null;
  source: TreeSource;
  /** When or where it is the one that runs, such as `on Node 20` or `in npx's cache`. */
  where?: string | undefined;
  /** The folder of a copy that can simply be deleted. */
  folder?: string | undefined;
  /** Its first package is this one. */
  tree?: DependencyTree | undefined;
  /** The fact that the tree is from. */
  treeFact?: Fact<'tree'> | undefined;
  /** The user's runner fetches it from a private registry. */
  isPrivate?: boolean | undefined;
}

/** What patterns see of a package that is not the launch's own. */
export function packageTarget(kind: Launch['kind'], name: string, version: string | null): Target {
  return { launch: { kind, target: name, version, pin: 'exact', runner: null, modifiers: [] }, version };
}
