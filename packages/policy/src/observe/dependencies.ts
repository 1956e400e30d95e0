import {
  chainOf,
  count,
  type DependencySummary,
  packageSubject,
  type ReasonCode,
  type TreeGap,
  type TreePackage,
} from '@census/core';
import { observeAdvisories } from './advisories.ts';
import { type Install, packageTarget } from './install.ts';
import { ago, dayOf, factsOf, isFresh, type Observation, type Scene } from './observation.ts';
import type { PackageState } from './package-state.ts';
import { RECENT_MS } from './release.ts';

/** A package that a launch does not name, and one install that has it. */
export interface Dependency extends TreePackage {
  install: Install;
  via(): string[];
}

const CODES: Partial<Record<ReasonCode, ReasonCode>> = {
  advisory_critical: 'dependency_advisory_critical',
  advisory_high: 'dependency_advisory_high',
  advisory_moderate: 'dependency_advisory_moderate',
};

/** The empty package that npm puts in place of a name that it holds. Honest packages depend on some, such as `fs`. */
const PLACEHOLDER = /^0\.0\.\d+-security(?:\.\d+)?$/;

/** Each once, however many of the installs have it. */
export function dependenciesOf(installs: Install[]): Dependency[] {
  const found = new Map<string, Dependency>();
  for (const install of installs) {
    const packages = install.tree?.packages ?? [];
    packages.forEach((one, index) => {
      const id = `${one.ecosystem}:${one.name}@${one.version}`;
      if (one.parent === null) return;
      // A fresh resolution knows since when a package has had scripts, and a copy on disk does not.
      const first = found.get(id) ?? { ...one, install, via: () => chainOf(packages, index) };
      found.set(id, Object.assign(first, { scriptsSince: first.scriptsSince ?? one.scriptsSince }));
    });
  }
  return [...found.values()];
}

function remedyFor({ install, name }: Dependency, { code, fixedIn, advisory_id }: Observation): string {
  const owner = install.launch.target;
  if (code === 'known_malicious') {
    const waiting =
      install.source === 'lock'
        ? `Run \`census update\` to move away from this ${name}`
        : `Do not start it until ${owner} no longer installs ${name}`;
    const removal = install.folder ? `Delete ${install.folder}` : waiting;
    return `${removal}. If it ever ran, replace every credential that it could read.`;
  }
  const moves = {
    lock: 'Run `census update`',
    registry: `Move to a release of ${owner} that takes it`,
    installed: `Install ${owner} afresh`,
  };
  const remedy = fixedIn
    ? `Fixed in ${fixedIn}. ${moves[install.source]}`
    : `No fixed version of ${name} is known. Remove the server`;
  return `${remedy}, or waive ${advisory_id} in census.toml.`;
}

function observeFlaws(
  dependency: Dependency,
  subject: string,
  check: PackageState['check'],
  scene: Scene,
): Observation[] {
  const { ecosystem: kind, name, version, install } = dependency;
  const about = packageTarget(kind, name, version);
  const where = install.where ? `a dependency ${install.where}` : 'a dependency';
  const state = { launch: about.launch, kind, name, subject, version, check, where };
  const namesVersion = ({ advisoryNames }: Observation) =>
    factsOf(scene, subject, 'advisory').some(
      ({ value }) => advisoryNames?.includes(value.id) && value.versions.includes(version),
    );
  return observeAdvisories(
    { ...state, metadata: undefined, isMetadataFresh: true, isVersionStale: false },
    scene,
  )
    .filter(
      (seen) =>
        seen.code !== 'known_malicious' ||
        !PLACEHOLDER.test(version) ||
        dependency.installScripts ||
        namesVersion(seen),
    )
    .map((seen) => ({
      ...seen,
      code: CODES[seen.code] ?? seen.code,
      advice: remedyFor(dependency, seen),
      via: dependency.via(),
      about,
    }));
}

function* observeScripts(
  dependency: Dependency,
  subject: string,
  { now, releaseAgeMs }: Scene,
): Generator<Observation> {
  const { ecosystem, name, version, scriptsSince } = dependency;
  if (scriptsSince === undefined || now - scriptsSince >= releaseAgeMs) return;
  yield {
    code: 'install_script_added',
    message: `${name} ${version} (a dependency) runs a script when it is installed, which it first did ${ago(scriptsSince, now)}.`,
    advice: `Read it with \`census scan ${subject}@${version}\` before the server next starts.`,
    via: dependency.via(),
    about: packageTarget(ecosystem, name, version),
  };
}

function* observeExternal({ tree }: Install, { now, releaseAgeMs }: Scene): Generator<Observation> {
  for (const { kind, parent, why, since } of tree?.gaps ?? []) {
    const owner = tree?.packages[parent];
    if (kind !== 'external' || since === undefined || !owner) continue;
    if (now - since >= (owner.parent === null ? RECENT_MS : releaseAgeMs)) continue;
    yield {
      code: 'unchecked_dependency_added',
      message: `${owner.name} ${owner.version} gained a dependency ${ago(since, now)} that cannot be checked: ${why}.`,
      ...(owner.parent !== null && { via: chainOf(tree.packages, parent) }),
      about: packageTarget(owner.ecosystem, owner.name, owner.version),
    };
  }
}

interface Shortfall {
  kind: TreeGap['kind'];
  why: string;
}

function shortfallsOf({ tree, treeFact }: Install, now: number): Shortfall[] {
  if (!tree) return [{ kind: 'unfetched', why: 'they were not resolved' }];
  const gaps = tree.gaps.map(({ kind, parent, why }) => {
    const owner = tree.packages[parent];
    return { kind, why: owner && parent > 0 ? `under ${owner.name} ${owner.version}, ${why}` : why };
  });
  const isExpired = treeFact && !isFresh(treeFact, now);
  return isExpired
    ? [{ kind: 'unfetched', why: `the list of ${dayOf(treeFact.seenAt)} has expired` }, ...gaps]
    : gaps;
}

function inWords(shortfalls: Shortfall[]): string {
  const whys = [...new Set(shortfalls.map(({ why }) => why))];
  return whys.slice(0, 3).join('; ') + (whys.length > 3 ? `; and ${whys.length - 3} more` : '');
}

export interface SeenDependencies {
  observations: Observation[];
  summary: Pick<DependencySummary, 'count' | 'complete'>;
}

/**
 * All that is known of what the installs depend on. `isOlderEvidence`: the launch's facts are from before trees
 * were kept, so that a missing tree is no failure.
 */
export function observeDependencies(
  installs: Install[],
  dependencies: Dependency[],
  isOlderEvidence: boolean,
  scene: Scene,
): SeenDependencies {
  const observations = installs.flatMap((install) => [...observeExternal(install, scene)]);
  const shortfalls = installs.flatMap((install) => shortfallsOf(install, scene.now));
  scene.dating.push(...installs.flatMap(({ treeFact }) => treeFact ?? []));
  let unchecked = 0;
  for (const dependency of dependencies) {
    const subject = packageSubject({ kind: dependency.ecosystem, name: dependency.name });
    const check = factsOf(scene, subject, 'advisory_check').find(({ key }) => key === dependency.version);
    if (dependency.private)
      shortfalls.push({ kind: 'private', why: 'no public source was asked about the private ones' });
    else if (check && isFresh(check, scene.now)) scene.dating.push(check);
    else unchecked++;
    if (check?.value.ids.length || factsOf(scene, subject, 'advisory').length > 0)
      observations.push(...observeFlaws(dependency, subject, check, scene));
    observations.push(...observeScripts(dependency, subject, scene));
  }
  if (unchecked > 0)
    shortfalls.push({
      kind: 'unfetched',
      why: `the advisories of ${count(unchecked, 'package')} were not checked`,
    });

  const missing = isOlderEvidence ? [] : shortfalls.filter(({ kind }) => kind === 'unfetched');
  const others = shortfalls.filter((one) => !missing.includes(one));
  if (missing.length > 0) {
    const message = `Its dependencies were not fully checked: ${inWords(missing)}.`;
    observations.push({ code: 'minimum_evidence_missing', message, explainedBy: ['known_malicious'] });
  }
  if (others.length > 0) {
    const isServerOnly = isOlderEvidence || dependencies.length === 0;
    const why = isOlderEvidence ? 'the stored evidence is from before Census kept them' : inWords(others);
    const message = `${isServerOnly ? 'Checked: server only. Its' : 'Some of its'} dependencies were not checked: ${why}.`;
    observations.push({ code: 'dependencies_not_checked', message });
  }
  return { observations, summary: { count: dependencies.length, complete: shortfalls.length === 0 } };
}
