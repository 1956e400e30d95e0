import type { DependencySummary, Fact, Note, Reason, TreePackage, TreeSource } from '@census/core';
import { observeAdvisories } from './observe/advisories.ts';
import { type Dependency, dependenciesOf, observeDependencies } from './observe/dependencies.ts';
import { type Install, packageTarget } from './observe/install.ts';
import { bySubject, type Observation, type Scene } from './observe/observation.ts';
import { observePackage } from './observe/package.ts';
import { type PackageState, packageState } from './observe/package-state.ts';
import { privacyOf, type Target } from './patterns.ts';
import type { Policy } from './policy.ts';
import { observeDenied, weigh } from './weigh.ts';

const NEAREST_FIRST: TreeSource[] = ['lock', 'installed', 'registry'];

/** A further package of the launch, or a further version of its own. What the launch asks for is said once. */
function observeFurther(install: Install, policy: Policy, scene: Scene): Observation[] {
  const { launch, version, folder } = install;
  const privacy = privacyOf(policy, launch, install.isPrivate);
  if (privacy === 'hidden') return [];
  const state = packageState(launch, scene, install) as PackageState;
  const about = packageTarget(launch.kind, launch.target, version);
  const removal = folder && `Delete ${folder}.`;
  return (privacy === 'public' ? observePackage(state, scene) : observeAdvisories(state, scene))
    .filter(({ code }) => code !== 'unpinned_version')
    .map((seen) => ({
      ...seen,
      about,
      ...(removal &&
        seen.advisory_id && {
          advice:
            seen.code === 'known_malicious'
              ? `${removal} If it ever ran, replace every credential that it could read.`
              : removal,
        }),
    }));
}

function* deniable(further: Install[], dependencies: Dependency[]) {
  for (const { launch, version } of further)
    yield { target: packageTarget(launch.kind, launch.target, version) };
  for (const { ecosystem, name, version, via } of dependencies)
    yield { target: packageTarget(ecosystem, name, version), via };
}

/** Judges all that a launch installs besides `main`, which is the version of its own package that is reported. */
export function judgeInstalls(
  installs: Install[],
  main: Install | undefined,
  { policy, target }: { policy: Policy; target: Target },
  scene: Scene,
): { reasons: Reason[]; dependencies: DependencySummary } {
  const further = installs.filter(
    (install) => install !== main && !(install.role === main?.role && install.version === main.version),
  );
  const stateOf = (install: Install) =>
    packageState(install.launch, { ...scene, used: new Set() }, install) as PackageState;
  const open = installs.filter(({ launch, isPrivate }) => privacyOf(policy, launch, isPrivate) === 'public');
  // Where a package itself is unknown, that is what is said.
  const resolvable = open.filter((install) => {
    const { metadata, version, isMetadataFresh } = stateOf(install);
    return install.tree || (isMetadataFresh && version !== null && metadata?.value.versions[version]);
  });
  const isOlderEvidence = resolvable.every(
    (install) => stateOf(install).metadata && !stateOf(install).metadata?.value.detailed,
  );
  const dependencies = dependenciesOf(resolvable);
  const { observations, summary } = observeDependencies(resolvable, dependencies, isOlderEvidence, scene);
  const seen = [
    ...further.flatMap((install) => observeFurther(install, policy, scene)),
    ...observations,
    ...observeDenied(policy, deniable(further, dependencies)),
  ];
  return {
    reasons: weigh(policy, seen, target, scene.now),
    dependencies: {
      count: summary.count,
      complete: summary.complete && resolvable.length === installs.length,
      source:
        NEAREST_FIRST.find((source) => installs.some((install) => install.source === source)) ?? 'registry',
    },
  };
}

/**
 * What the facts say of one package as somebody's dependency, before any policy has weighed it.
 * Give a note its `via`, and `rejudge` adds it to the entry of a server that has the package.
 *
 * @example
 * dependencyNotes({ ecosystem: 'npm', name: 'qs', version: '6.5.0' }, facts, Date.now());
 */
export function dependencyNotes(
  one: Pick<TreePackage, 'ecosystem' | 'name' | 'version'>,
  facts: Fact[],
  now: number,
): Note[] {
  const launch = {
    ...packageTarget(one.ecosystem, 'the server', null).launch,
    kind: one.ecosystem,
    target: 'the server',
  };
  const install: Install = { launch, role: 'server', version: null, source: 'registry' };
  const scene = {
    facts: bySubject(facts),
    used: new Set<Fact>(),
    dating: [],
    now,
    releaseAgeMs: 0,
    wellKnown: { npm: [], pypi: [], hosts: [] },
  };
  return observeDependencies(
    [],
    [{ ...one, parent: 0, install, via: () => [] }],
    false,
    scene,
  ).observations.map(
    ({
      about: _about,
      advisoryNames: _names,
      fixedIn: _fixedIn,
      explainedBy: _explained,
      via: _via,
      ...note
    }) => note,
  );
}
