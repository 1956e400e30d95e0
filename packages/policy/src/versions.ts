import type { Ecosystem, Launch, PackageInfo } from '@census/core';
import pep440 from '@renovatebot/pep440';
import Range from 'semver/classes/range.js';
import parseSemver from 'semver/functions/parse.js';

function semverOf(version: string) {
  // Advisories sometimes write a bound as `1.2`.
  const padded = /^\d+(\.\d+)?$/.test(version) ? `${version}.0.0`.split('.', 3).join('.') : version;
  return parseSemver(padded, { loose: true });
}

/**
 * Negative if `a` is older, or null if either is no version of that ecosystem.
 *
 * @example
 * compareVersions('npm', '1.9.0', '1.10.0'); // -1
 */
export function compareVersions(ecosystem: Ecosystem, a: string, b: string): number | null {
  if (ecosystem === 'pypi') return pep440.valid(a) && pep440.valid(b) ? pep440.compare(a, b) : null;
  const [left, right] = [semverOf(a), semverOf(b)];
  return left && right ? left.compare(right) : null;
}

function newest(ecosystem: Ecosystem, versions: string[]): string | null {
  let best: string | null = null;
  for (const version of versions) {
    if (best === null || (compareVersions(ecosystem, version, best) ?? 0) > 0) best = version;
  }
  return best;
}

function tagged(info: PackageInfo | undefined, tag: string): string | null {
  return info && Object.hasOwn(info.tags, tag) ? (info.tags[tag] ?? null) : null;
}

function npmRange(text: string): Range | null {
  try {
    return new Range(text, { loose: true });
  } catch {
    return null;
  }
}

/** As npm picks: the `latest` tag if it fits, else the highest that fits, deprecated versions last. */
function selectNpm({ pin, version }: Launch, info?: PackageInfo, installed?: string): string | null {
  if (pin === 'none') return installed ?? tagged(info, 'latest');
  if (pin === 'latest' || version === null) return tagged(info, 'latest');
  if (pin === 'tag') return tagged(info, version);
  if (pin === 'exact') return parseSemver(version, { loose: true })?.version ?? null;
  const range = npmRange(version);
  if (installed !== undefined && range?.test(installed)) return installed;
  if (!range || !info) return null;
  const isCurrent = (candidate: string) => info.versions[candidate]?.deprecated === undefined;
  const latest = tagged(info, 'latest');
  if (latest !== null && range.test(latest) && isCurrent(latest)) return latest;
  const fitting = Object.keys(info.versions).filter((candidate) => range.test(candidate));
  return newest('npm', fitting.filter(isCurrent)) ?? newest('npm', fitting);
}

/** As pip and uv pick: a yanked release only when pinned, a pre-release only when nothing else fits. */
function selectPypi({ pin, version }: Launch, info?: PackageInfo): string | null {
  const published = Object.keys(info?.versions ?? {});
  if (pin === 'exact' && version !== null) {
    const wanted = version.replace(/^=+\s*/, '');
    if (published.includes(wanted)) return wanted;
    return published.find((other) => compareVersions('pypi', other, wanted) === 0) ?? pep440.clean(wanted);
  }
  if (!info || pin === 'tag') return null;
  const isOffered = (candidate: string) => info.versions[candidate]?.yanked === undefined;
  const latest = tagged(info, 'latest');
  if (pin !== 'range' && latest !== null && isOffered(latest)) return latest;
  const offered = published.filter((candidate) => isOffered(candidate) && pep440.valid(candidate));
  const fitting = newest('pypi', pep440.filter(offered, pin === 'range' ? (version ?? '') : ''));
  return pin === 'range' ? fitting : (fitting ?? latest);
}

/**
 * The version that an npm or PyPI launch would run, or null if that cannot be told.
 *
 * @example
 * selectVersion(identifyLaunch({ command: 'npx', args: ['notes-mcp@^1'] }), fact.value); // '1.4.2'
 */
export function selectVersion(
  launch: Launch,
  info: PackageInfo | undefined,
  installed?: string,
): string | null {
  if (launch.kind === 'npm') return selectNpm(launch, info, installed);
  return launch.kind === 'pypi' ? selectPypi(launch, info) : null;
}
