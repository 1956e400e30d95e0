/// <reference path="./npm-pick-manifest.d.ts" />
import { DAY_MS, matchesGlob, type PackageInfo, type Selection } from '@census/core';
import pickManifest from 'npm-pick-manifest';

export interface Pickable<Manifest> {
  name: string;
  'dist-tags': Record<string, string>;
  versions: Record<string, Manifest>;
  time?: Record<string, unknown> | undefined;
}

/** The moment after which npm ignores this package's releases, if its settings name one. */
export function cutoffOf(name: string, selection: Selection, now: number): number | undefined {
  const { before, minReleaseAge, releaseAgeExclude } = selection;
  if (releaseAgeExclude?.split(',').some((glob) => matchesGlob(glob, name))) return undefined;
  const cutoff = before ? Date.parse(before) : now - Number(minReleaseAge) * DAY_MS;
  return Number.isNaN(cutoff) ? undefined : cutoff;
}

/** The release that npm's own picker takes, or undefined if none fits. */
export function pick<Manifest>(
  packument: Pickable<Manifest>,
  wanted: string,
  selection: Selection,
  now: number,
): Manifest | undefined {
  const { node = 'any', npm = null, tag = 'latest' } = selection;
  const cutoff = cutoffOf(packument.name, selection, now);
  try {
    return pickManifest(packument, wanted, {
      defaultTag: tag,
      nodeVersion: node === 'any' ? null : node,
      npmVersion: npm,
      ...(cutoff !== undefined && { before: new Date(cutoff) }),
    });
  } catch (error) {
    // Its refusals have codes: no version fits, or what is wanted is no range or tag.
    if (!(error as NodeJS.ErrnoException).code) throw error;
    return undefined;
  }
}

/**
 * The version that npm would install, from a package's fact. `wanted` is a range or a tag.
 *
 * @example
 * pickNpmVersion('notes-mcp', fact.value, '*', { node: '20.19.0' }, Date.now()); // '1.4.2'
 */
export function pickNpmVersion(
  name: string,
  info: PackageInfo,
  wanted: string,
  selection: Selection,
  now: number,
): string | null {
  const releases = Object.entries(info.versions);
  const packument = {
    name,
    'dist-tags': info.tags,
    versions: Object.fromEntries(releases.map(([version, release]) => [version, { ...release, version }])),
    time: Object.fromEntries(
      releases.map(([version, { publishedAt }]) => [
        version,
        publishedAt && new Date(publishedAt).toISOString(),
      ]),
    ),
  };
  return pick(packument, wanted, selection, now)?.version ?? null;
}
