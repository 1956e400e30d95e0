import type { DependencyTree, Fact, PackageRef, TreePackage } from '@census/core';
import { type Install, isFresh, selectVersion } from '@census/policy';
import type { PackageUse } from './items.ts';
import { nearestTrees, treeKey } from './tree-keys.ts';
import type { Choice, Chooser } from './versions.ts';
import type { CensusView } from './view.ts';

/** A fresh install that a package's use may lead to, and the tree that says what it gets. */
export interface Planned extends Choice {
  use: PackageUse;
  /** On npm the version. On PyPI the specifier, since uv has the last word on the version. */
  wanted: string;
  key: string;
  /** Whether there is a tree to look for. */
  hasTree: boolean;
}

function specifierOf({ launch }: PackageUse, version: string | null): string {
  if (launch.pin === 'exact') return `==${version}`;
  return launch.pin === 'range' ? (launch.version ?? '').replace(/^(?=\d)/, '==') : '';
}

/** The fresh installs of one use. There are none where the runner would take a copy on this machine. */
export function planInstalls(use: PackageUse, view: CensusView, choose: Chooser): Planned[] {
  const { launch, local, subject, ref, isPrivate } = use;
  if (local.copies?.some(({ isSettled }) => isSettled)) return [];
  const info = view.find(subject, 'package')?.value;
  const { installedVersion: installed } = local;
  const isReused = installed !== undefined && selectVersion(launch, undefined, installed) === installed;
  const asked = isReused ? { ...launch, version: installed, pin: 'exact' as const } : launch;
  return choose(asked, isPrivate ? undefined : info, { ...local.selection, ...launch.selection }).map(
    (choice) => {
      const wanted = ref.kind === 'npm' ? (choice.version ?? '') : specifierOf(use, choice.version);
      const release = choice.version === null || isPrivate ? undefined : info?.versions[choice.version];
      const hasTree = info?.status === 'published' && release !== undefined && !release.standalone;
      return { ...choice, use, wanted, key: treeKey(wanted, choice.selection), hasTree };
    },
  );
}

const alone = ({ kind, name }: PackageRef, version: string): DependencyTree => ({
  packages: [{ ecosystem: kind, name, version, parent: null }],
  gaps: [],
});

/** Of the trees in the store, the fresh ones if there are any. */
function heldTrees({ use, key, version, selection }: Planned, view: CensusView, now: number): Fact<'tree'>[] {
  const all = view.factsOf(use.subject).filter((fact) => fact.kind === 'tree');
  const fresh = all.filter((fact) => isFresh(fact, now));
  // The tree of one PyPI version serves whether that version was asked for or picked.
  const keys = use.ref.kind === 'pypi' ? [key, treeKey(`==${version}`, selection)] : [key];
  return (
    [fresh, all]
      .flatMap((trees) => keys.map((one) => nearestTrees(trees, one)))
      .find((found) => found.length > 0) ?? []
  );
}

export interface Known {
  view: CensusView;
  /** What this audit has just resolved, whole or not, by subject and key. */
  resolved: Map<string, DependencyTree>;
  isPrivate(ref: PackageRef): boolean;
  now: number;
}

function freshInstalls(planned: Planned, { view, resolved, now }: Known): Install[] {
  const { use, version, key, hasTree } = planned;
  const base = { launch: use.launch, role: use.role, source: 'registry', version } as const;
  if (version === null) return [base];
  const info = view.find(use.subject, 'package')?.value;
  if (!hasTree) return [{ ...base, tree: info?.versions[version]?.standalone && alone(use.ref, version) }];

  const own = resolved.get(`${use.subject} ${key}`);
  const isWhole = own?.packages.length && !own.gaps.some(({ kind }) => kind === 'unfetched');
  const held = isWhole ? [] : heldTrees(planned, view, now);
  // What was fetched before a failure may hold malware, so it counts unless a fresh tree stands in for it.
  const isOwnNeeded = own && !held.some((fact) => isFresh(fact, now));
  const trees = [
    ...(isOwnNeeded ? [{ tree: own }] : []),
    ...held.map((treeFact) => ({ tree: treeFact.value, treeFact })),
  ];
  if (trees.length === 0) return [base];
  return trees.flatMap((found) => {
    const roots = found.tree.packages.filter(({ parent }) => parent === null).map((root) => root.version);
    // uv passes over a release that it would have to build, and a real install does not.
    const unbuilt =
      !roots.includes(version) && info?.versions[version]?.installScripts && use.ref.kind === 'pypi';
    const gaps = [
      {
        kind: 'unresolvable',
        parent: 0,
        why: 'it has no wheel, and Census builds no source package',
      } as const,
    ];
    if (roots.length === 0 || unbuilt)
      return {
        ...base,
        tree: { ...alone(use.ref, version), gaps: roots.length === 0 ? found.tree.gaps : gaps },
      };
    return roots.map((root) => ({ ...base, ...found, version: root }));
  });
}

function markPrivate(tree: DependencyTree | undefined, { isPrivate }: Known): DependencyTree | undefined {
  const isHidden = ({ ecosystem, name }: TreePackage) => isPrivate({ kind: ecosystem, name });
  if (!tree?.packages.some(isHidden)) return tree;
  return { ...tree, packages: tree.packages.map((one) => (isHidden(one) ? { ...one, private: true } : one)) };
}

/** Every version of one use that may run, the likeliest first. */
export function installsOf(use: PackageUse, plans: Planned[], known: Known): Install[] {
  const copies = (use.local.copies ?? []).map(
    ({ tree, source, where, folder }): Install => ({
      ...{ launch: use.launch, role: use.role, source, where, tree },
      version: tree.packages[0]?.version ?? null,
      folder,
    }),
  );
  const differ = new Set(plans.map(({ version }) => version)).size > 1;
  // The newest Node first: its version is the one that most people get.
  const fresh = plans.toReversed().flatMap((planned) => {
    const nodes = plans
      .filter(({ version }) => version === planned.version)
      .map(({ selection }) => selection.node?.split('.')[0]);
    return freshInstalls(planned, known).map((install) =>
      differ ? { ...install, where: `on Node ${nodes.join(' and ')}` } : install,
    );
  });
  return [...fresh, ...copies].map((install) => ({ ...install, tree: markPrivate(install.tree, known) }));
}

/** The installs' packages as one list, each once. */
export function packagesIn(installs: Install[]): TreePackage[] {
  const list: TreePackage[] = [];
  const places = new Map<string, number>();
  for (const { launch, version, tree, isPrivate } of installs) {
    const own = tree?.packages.length
      ? tree.packages
      : version === null
        ? []
        : alone({ kind: launch.kind, name: launch.target }, version).packages;
    const moved: number[] = [];
    for (const one of own) {
      const id = `${one.ecosystem}:${one.name}@${one.version}`;
      const parent = one.parent === null ? null : (moved[one.parent] ?? null);
      if (!places.has(id))
        places.set(id, list.push({ ...one, parent, ...(isPrivate && { private: true }) }) - 1);
      moved.push(places.get(id) as number);
    }
  }
  return list;
}
