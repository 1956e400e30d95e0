import type { Ecosystem } from '@census/core';
import pep440 from '@renovatebot/pep440';
import Range from 'semver/classes/range.js';
import { compareVersions } from './versions.ts';

/**
 * A test for the versions in a range as npm or pip writes it, or null if the text is no range. Pre-releases take
 * their place in the order, and a version that cannot be read fits: both err towards finding it.
 *
 * @example
 * versionTest('npm', '<6.14.1')?.('6.14.0'); // true
 */
export function versionTest(ecosystem: Ecosystem, range: string): ((version: string) => boolean) | null {
  const orUnreadable = (fits: (version: string) => boolean) => (version: string) =>
    compareVersions(ecosystem, version, version) === null || fits(version);
  if (ecosystem === 'pypi') {
    const specifier = /^\d/.test(range) ? `==${range}` : range;
    if (!pep440.validRange(specifier)) return null;
    return orUnreadable((version) => pep440.satisfies(version, specifier, { prereleases: true }));
  }
  try {
    const parsed = new Range(range, { includePrerelease: true });
    return orUnreadable((version) => parsed.test(version));
  } catch {
    return null;
  }
}
