import {
  bareLaunch,
  DAY_MS,
  type DependencyTree,
  FACT_LIFETIME_MS,
  type Fact,
  type PackageRef,
  packageSubject,
} from '@census/core';
import { isPrivate, type Policy } from '@census/policy';
import type { Sources } from '@census/sources';
import { cutShort } from './tree-keys.ts';

/** Whether a dependency's name must stay off public services. */
export function privacyTest(policy: Policy | undefined, sources: Sources): (ref: PackageRef) => boolean {
  const hasRules = policy !== undefined && policy.private.length > 0;
  return (ref) => sources.isPrivate(ref) || (hasRules && isPrivate(policy, bareLaunch(ref)));
}

/** The fact of a tree, unless a later try may do better. */
export function treeFact(ref: PackageRef, key: string, tree: DependencyTree, now: number): Fact<'tree'>[] {
  if (tree.packages.length === 0 || tree.gaps.some(({ kind }) => kind === 'unfetched')) return [];
  const isCut = tree.gaps.some(({ kind }) => kind === 'private');
  const seen = { source: ref.kind, address: null, seenAt: now, expiresAt: now + FACT_LIFETIME_MS };
  return [
    { subject: packageSubject(ref), kind: 'tree', key: isCut ? cutShort(key) : key, value: tree, ...seen },
  ];
}

/** A test that passes `most` times in each period. */
export function allowance(most: number, now: () => number, periodMs = DAY_MS): () => boolean {
  let [left, renewal] = [0, 0];
  return () => {
    if (now() >= renewal) [left, renewal] = [most, now() + periodMs];
    return left-- > 0;
  };
}
