/// <reference path="./npm-install-checks.d.ts" />
import type { PinnedPackage } from '@census/core';
import { checkPlatform } from 'npm-install-checks';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { type JsonObject, objectOf, stringsOf } from '../json.ts';
import { edgesOf } from '../trees/npm-releases.ts';
import { registrySpec } from '../trees/npm-tree.ts';
import type { Packuments } from './npm-registry.ts';
import { type InstallRequest, refused } from './request.ts';

/** A listed package that something asked for. */
export interface Reached {
  pinned: PinnedPackage;
  manifest: JsonObject;
  /** The place of the first package that asked for it. */
  via: string | undefined;
}

const NESTED = '/node_modules/';
const labelOf = ({ name, version }: PinnedPackage) => `${name}@${version}`;

/** The package that Node would find under `name` from the one at `place`. */
function visibleFrom(
  places: Map<string, PinnedPackage>,
  place: string,
  name: string,
): PinnedPackage | undefined {
  const parts = place.split(NESTED);
  for (let depth = parts.length; depth >= 0; depth--) {
    const found = places.get([...parts.slice(0, depth), name].join(NESTED));
    if (found) return found;
  }
  return undefined;
}

// A tag may have named any version on the day of the lock.
const fits = (pinned: PinnedPackage, { name, wanted }: { name: string; wanted: string }) =>
  pinned.name === name &&
  (wanted === '*' || !validRange(wanted, true) || satisfies(pinned.version, wanted, true));

/** Whether the package's own tarball holds that dependency. */
export function isBundledBy(manifest: JsonObject, name: string): boolean {
  const bundle = manifest.bundleDependencies ?? manifest.bundledDependencies;
  return bundle === true ? name in objectOf(manifest.dependencies) : stringsOf(bundle).includes(name);
}

function isForThisMachine(manifest: JsonObject): boolean {
  try {
    checkPlatform(manifest);
    return true;
  } catch {
    return false;
  }
}

/**
 * Follows the registry's own manifests through a list of packages, from those that the launch names.
 * Throws `lock_refused` where the list gives a package something other than what it asks for.
 * With `hereOnly`, optional packages for other platforms are left out, with all that only they need.
 */
export async function reach(
  packuments: Packuments,
  { roots }: InstallRequest,
  packages: PinnedPackage[],
  hereOnly = false,
): Promise<Reached[]> {
  const places = new Map(packages.map((one) => [one.place, one]));
  const reached = new Map<string, Reached>();
  async function enter(pinned: PinnedPackage, via: string | undefined, isOptional: boolean): Promise<void> {
    if (reached.has(pinned.place)) return;
    const manifest = pinned.bundled ? undefined : await packuments.manifest(pinned.name, pinned.version);
    if (!manifest) throw refused(`the registry has no ${labelOf(pinned)}`);
    if (!(hereOnly && isOptional) || isForThisMachine(manifest))
      reached.set(pinned.place, { pinned, manifest, via });
  }

  for (const root of roots) {
    const pinned = places.get(root.name);
    if (!pinned || !fits(pinned, root)) throw refused(`it has no ${root.name} that fits the entry`);
    await enter(pinned, undefined, false);
  }
  // A Map's iterator also meets what is added on the way.
  for (const { pinned: parent, manifest } of reached.values()) {
    const edges = edgesOf(manifest)
      .filter(({ name }) => !isBundledBy(manifest, name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const asked = edges.map((edge) => ({
      edge,
      spec: registrySpec(edge),
      child: visibleFrom(places, parent.place, edge.name),
    }));
    // Only what was asked for is fetched, so a list cannot make us name anything else to the registry.
    for (const { spec, child } of asked)
      if (spec && child && !child.bundled && fits(child, spec))
        packuments.get(child.name).catch(() => undefined);
    for (const { edge, spec, child } of asked) {
      const isPeer = !(edge.name in objectOf(manifest.dependencies)) && !edge.optional;
      const isBundledAbove =
        child?.bundled && parent.place.startsWith(child.place.slice(0, child.place.lastIndexOf(NESTED)));
      // npm lets a peer's range go unmet, and an optional package be absent.
      const mayGoUnmet = isPeer || (edge.optional && !child);
      if (isBundledAbove) continue;
      if (spec && child && fits(child, spec)) await enter(child, parent.place, edge.optional);
      else if (!mayGoUnmet)
        throw refused(
          `${labelOf(parent)} asks for ${edge.name}@${edge.spec}, and it has ${child ? labelOf(child) : 'none'}`,
        );
    }
  }
  return [...reached.values()];
}

/** The package whose tarball holds this bundled one. */
export function bundlerOf(reached: Reached[], { place }: PinnedPackage): Reached | undefined {
  return reached.findLast(
    ({ pinned, manifest }) =>
      place.startsWith(pinned.place + NESTED) &&
      (manifest.bundleDependencies ?? manifest.bundledDependencies),
  );
}

/** As npm writes it into a lockfile. Old releases have only a SHA-1. */
export function integrityOf(manifest: JsonObject): string[] {
  const { integrity, shasum } = objectOf(manifest.dist);
  if (typeof integrity === 'string' && integrity) return integrity.split(/\s+/);
  return typeof shasum === 'string' ? [`sha1-${Buffer.from(shasum, 'hex').toString('base64')}`] : [];
}

/** Throws `lock_refused` unless every package was asked for, within its range, and has the registry's digest. */
export async function verifyNpm(
  packuments: Packuments,
  request: InstallRequest,
  packages: PinnedPackage[],
): Promise<void> {
  const reached = await reach(packuments, request, packages);
  const asked = new Set(reached.map(({ pinned }) => pinned));
  const stranger = packages.find((one) => (one.bundled ? !bundlerOf(reached, one) : !asked.has(one)));
  if (stranger) throw refused(`no package asks for ${labelOf(stranger)}`);
  const other = reached.find(
    ({ pinned, manifest }) => !pinned.digests.some((digest) => integrityOf(manifest).includes(digest)),
  );
  if (other) throw refused(`the registry has another digest for ${labelOf(other.pinned)}`);
}
