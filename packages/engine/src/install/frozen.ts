import {
  digestOf,
  type LaunchPackage,
  type PinnedPackage,
  packageSubject,
  type ServerEntry,
} from '@census/core';
import { type LockedServer, packageLines } from '@census/lock';
import { selectVersion } from '@census/policy';
import { type RunnerCall, runnerCall } from '@census/resolve';
import type { InstallRequest } from '@census/sources/install';

/** A launch, held to an exact list of packages. */
export interface Frozen {
  call: RunnerCall;
  packages: PinnedPackage[];
  /** The server's own. */
  main: PinnedPackage;
  request: Omit<InstallRequest, 'projects'>;
  /** Names its install. Two launches with one key can share it. */
  key: string;
}

export type Pinned = Pick<LockedServer, 'packages' | 'python' | 'version'>;

export const rootsOf = (
  packages: PinnedPackage[],
  { kind, name }: Pick<LaunchPackage, 'kind' | 'name'>,
): PinnedPackage[] =>
  packages.filter(
    (one) =>
      one.via === undefined && packageSubject({ kind, name: one.name }) === packageSubject({ kind, name }),
  );

/** A launch that names no version, or only a tag, takes the locked one. */
function allows({ launch }: LaunchPackage, { version }: PinnedPackage): boolean {
  if (launch.pin !== 'exact' && launch.pin !== 'range') return true;
  return selectVersion(launch, { status: 'published', tags: {}, versions: { [version]: {} } }) === version;
}

/** What to ask npm or uv for: the settled version if there is one, else what the launch says. */
function wantedOf(
  { kind, launch: { version: asked, pin } }: LaunchPackage,
  settled: string | undefined,
): string {
  if (kind === 'npm') return settled ?? asked ?? '*';
  if (settled || pin === 'exact') return `==${settled ?? asked}`;
  return pin === 'range' ? (asked ?? '') : '';
}

export function requestOf(
  { packages }: RunnerCall,
  versionOf: (named: LaunchPackage) => string | undefined,
  python: string | undefined,
): Frozen['request'] {
  const [{ kind, launch }] = packages as [LaunchPackage];
  const roots = packages.map((named) => ({
    name: named.name,
    wanted: wantedOf(named, versionOf(named)),
    extras: named.launch.selection?.extras,
  }));
  return { kind, roots, python, selection: launch.selection ?? {} };
}

/** Undefined unless the record has packages, and they are those that the entry names. */
export function frozenOf({ packages, python, version }: Pinned, entry: ServerEntry): Frozen | undefined {
  const call = packages && runnerCall(entry);
  if (!call || !packages) return undefined;
  const roots = call.packages.map((named) => rootsOf(packages, named));
  const main = roots[0]?.[0];
  const isEachNamed = roots.every(
    (own, at) => own.length > 0 && own.every((one) => allows(call.packages[at] as LaunchPackage, one)),
  );
  const isNoneMore = packages.every((one) => one.via !== undefined || roots.flat().includes(one));
  if (!main || main.version !== version || roots[0]?.length !== 1 || !isEachNamed || !isNoneMore)
    return undefined;
  // A Python package may be locked at one version for each platform.
  function onlyVersion(named: LaunchPackage) {
    const own = rootsOf(packages ?? [], named);
    return own.length === 1 ? own[0]?.version : undefined;
  }
  const request = requestOf(call, onlyVersion, python);
  const runtime = request.kind === 'npm' ? process.versions.modules : [python, request.selection.python];
  const key = digestOf([
    request.kind,
    request.roots,
    packageLines(packages),
    process.platform,
    process.arch,
    runtime,
  ]).slice(-24);
  return { call, packages, main, request, key };
}

export const scriptsOf = ({ packages }: Frozen): string[] =>
  packages.flatMap(({ name, version, scripts }) => (scripts ? `${name}@${version}` : []));

export const listDigest = ({ packages = [] }: Pick<LockedServer, 'packages'>): string =>
  digestOf(packageLines(packages));

/** One that npm installs in two places counts once, as it does in an audit. */
export const countPackages = (packages: PinnedPackage[]): number =>
  new Set(packages.map(({ name, version }) => `${name}@${version}`)).size;
