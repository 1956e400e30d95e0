import {
  bareLaunch,
  type Fact,
  type PackageLaunch,
  type PackageRef,
  packageSubject,
  type Selection,
} from '@census/core';
import { type AdvisoryQuery, mapConcurrently, type TreeResolver } from '@census/sources';
import { readTreeKey, treeKey } from '../../audit/tree-keys.ts';
import { treeFact } from '../../audit/trees.ts';
import { loadChooser } from '../../audit/versions.ts';
import type { Run } from './run.ts';

/** Of the trees that audits once asked for, the most recently seen are kept fresh. */
const MAX_EARLIER_TREES = 30;
const TREES_AT_ONCE = 4;

export interface TreeTask {
  ref: PackageRef;
  metadata: Fact<'package'>;
  /** The versions that someone is likely to run, beside the one that a bare name gets. */
  versions: string[];
  held: Fact<'tree'>[];
}

interface Wanted {
  ref: PackageRef;
  wanted: string;
  selection: Selection;
  oldestPython?: string | undefined;
}

async function wantedOf({ ref, metadata, versions, held }: TreeTask, now: number): Promise<Wanted[]> {
  const bare = bareLaunch(ref);
  const choose = await loadChooser([bare], now);
  const launches = [bare, ...versions.map((version): PackageLaunch => ({ ...bare, version, pin: 'exact' }))];
  const usual = launches.flatMap((launch) =>
    choose(launch, metadata.value, {}).flatMap(({ version, ...choice }) => {
      const release = version === null ? undefined : metadata.value.versions[version];
      const wanted = ref.kind === 'npm' ? `${version}` : launch.pin === 'exact' ? `==${version}` : '';
      return release && !release.standalone ? { ...choice, ref, wanted } : [];
    }),
  );
  const earlier = held
    .toSorted((a, b) => b.seenAt - a.seenAt)
    .slice(0, MAX_EARLIER_TREES)
    .flatMap(({ key }) => readTreeKey(ref.kind, key) ?? []);
  const all: Wanted[] = [...earlier.map((one) => ({ ...one, ref })), ...usual];
  return [...new Map(all.map((one) => [treeKey(one.wanted, one.selection), one])).values()];
}

/** Resolves the packages' trees again, and says which versions need an advisory check on their account. */
export async function refreshTrees(
  run: Run,
  tasks: TreeTask[],
  resolve: TreeResolver | undefined,
): Promise<{ facts: Fact[]; queries: AdvisoryQuery[] }> {
  const wanted = (await Promise.all(tasks.map((task) => wantedOf(task, run.now())))).flat();
  const resolved = await mapConcurrently(wanted, TREES_AT_ONCE, async ({ ref, ...request }) => {
    if (!resolve || !run.mayBegin() || !run.breaker.allows(ref.kind)) return [];
    const tree = await resolve({ ...ref, ...request, isPrivate: run.isPrivate });
    return treeFact(ref, treeKey(request.wanted, request.selection), tree, run.now());
  });
  const facts = resolved.flat();
  // A tree that could not be resolved again still says what its users run.
  const packages = [...facts, ...tasks.flatMap(({ held }) => held)].flatMap(({ value }) => value.packages);
  const queries = packages
    .map(({ ecosystem: kind, name, version }) => ({ kind, name, version }))
    .filter((one) => !run.isPrivate(one));
  return {
    facts,
    queries: [...new Map(queries.map((one) => [`${packageSubject(one)}@${one.version}`, one])).values()],
  };
}
