import { repositorySubject } from '@census/core';
import type { Check } from './facts.ts';

const DAY_MS = 24 * 3_600_000;
const NEW_FOR_DAYS = 30;

export const publisher: Check = (facts) => {
  const { info, version, knownBad, imitates, listing, advisoriesChecked } = facts;
  if (knownBad) return ['fail', knownBad];
  if (imitates) return ['fail', `Its name looks like the well-known ${imitates}, but it is another package.`];
  const own = repositorySubject(info?.repositoryUrl);
  const listed = repositorySubject(listing?.repository?.url);
  if (own && listed && own !== listed)
    return ['warn', `The package names the repository ${own}, but its listing names ${listed}.`];
  if (info?.status !== 'published') return ['not-checked', 'The registry gave no metadata.'];
  if (version === null || !Object.hasOwn(info.versions, version))
    return ['not-checked', 'The registry has no such version, so there was none to check.'];
  if (!advisoriesChecked)
    return ['not-checked', 'It is no look-alike, but malware records could not be asked.'];
  return ['pass', 'No malware record, look-alike name or conflicting repository.'];
};

export const age: Check = ({ info, now }) => {
  if (info?.firstPublishedAt === undefined) return ['not-checked', 'The registry gave no dates.'];
  const days = Math.max(0, Math.floor((now - info.firstPublishedAt) / DAY_MS));
  return [
    days < NEW_FOR_DAYS ? 'warn' : 'pass',
    `First published ${days} ${days === 1 ? 'day' : 'days'} ago.`,
  ];
};

export const maintainers: Check = ({ info }) => {
  const count = info?.maintainers;
  if (count === undefined) return ['not-checked', 'The registry did not list them.'];
  if (count > 1) return ['pass', `${count} maintainers.`];
  return [
    'warn',
    count === 1 ? 'One maintainer: a single account controls every release.' : 'No maintainer.',
  ];
};

export const installScripts: Check = ({ reference, version, info, scan }) => {
  // A registry's metadata is what the uploader declared, so the files count too.
  const runs =
    (version !== null && info?.versions[version]?.installScripts) ||
    scan?.findings.some(({ ruleId, path }) => ruleId === 'install-script' && path === 'package.json') ||
    (reference.kind === 'npm' && scan?.coverage.read.some(({ path }) => path === 'binding.gyp'));
  if (runs) return ['warn', 'Installing it runs its own code.'];
  return scan?.coverage.read.length
    ? ['pass', 'Installing it runs none of its code.']
    : ['not-checked', 'Its files were not read.'];
};

export const pinning: Check = ({ reference, version }) => {
  if (reference.pin === 'exact') return ['pass', 'The reference names one version.'];
  return [
    'warn',
    `No exact version is named, so a later install may run other code${version ? ` than ${version}` : ''}.`,
  ];
};
