import { type Fact, type PackageInfo, packageSubject, type VersionInfo } from '@census/core';
import { seen } from '../fact.ts';
import { shownBase } from '../http/address.ts';
import { wrongShape } from '../http/failure.ts';
import { earliest, isObject, type JsonObject, objectOf, objectsOf, textOf, timeOf } from '../json.ts';
import type { Upstream } from '../upstream.ts';
import { fetchPackument, hasInstallScripts, packumentPath } from './packument.ts';

export async function npmPackageInfo(npm: Upstream, name: string): Promise<Fact<'package'>> {
  // The abbreviated form lacks dates, maintainers and `mcpName`, so the full one is asked for.
  const packument = await fetchPackument(npm, name, 'full');
  return {
    subject: packageSubject({ kind: 'npm', name }),
    kind: 'package',
    key: '',
    value: packument ? readPackument(packument) : notPublished(),
    ...seen('npm', shownBase(npm.base) + packumentPath(name), npm.now()),
  };
}

function notPublished(): PackageInfo {
  return { status: 'not_published', tags: {}, versions: {} };
}

function readPackument(packument: JsonObject): PackageInfo {
  const time = objectOf(packument.time);
  const manifests = Object.entries(objectOf(packument.versions));
  if (manifests.length === 0) {
    if (time.unpublished || isObject(packument.versions)) return notPublished();
    throw wrongShape('npm', 'a list of versions');
  }
  const tags = Object.entries(objectOf(packument['dist-tags'])).filter(
    (tag): tag is [string, string] => typeof tag[1] === 'string',
  );
  const latestVersion = tags.find(([tag]) => tag === 'latest')?.[1] ?? '';
  const latest = objectOf(objectOf(packument.versions)[latestVersion]);
  const versions = manifests.map(
    ([version, manifest]) =>
      [version, { ...readManifest(objectOf(manifest)), publishedAt: timeOf(time[version]) }] as const,
  );
  const description = textOf(latest.description ?? packument.description);
  const repository = latest.repository ?? packument.repository;
  const maintainers = packument.maintainers ?? latest.maintainers;
  return {
    status: isSecurityHold(latestVersion, description) ? 'withheld' : 'published',
    deprecated: versions.every(([, info]) => info.deprecated) ? readManifest(latest).deprecated : undefined,
    description,
    firstPublishedAt: earliest(Object.values(time)),
    repositoryUrl: textOf(isObject(repository) ? repository.url : repository),
    maintainers: Array.isArray(maintainers) ? maintainers.length : undefined,
    maintainerNames: Array.isArray(maintainers)
      ? objectsOf(maintainers)
          .flatMap(({ name }) => textOf(name, 100) ?? [])
          .slice(0, 20)
      : undefined,
    detailed: true,
    claimedName: textOf(latest.mcpName, 200),
    tags: Object.fromEntries(tags),
    versions: Object.fromEntries(versions),
  };
}

function isSecurityHold(latestVersion: string, description: string | undefined): boolean {
  return (
    /^0\.0\.\d+-security\b/.test(latestVersion) || /^security holding package\.?$/i.test(description ?? '')
  );
}

const DEPENDENCY_FIELDS = [
  'dependencies',
  'optionalDependencies',
  'peerDependencies',
  'bundleDependencies',
  'bundledDependencies',
];

function readManifest(manifest: JsonObject): VersionInfo {
  const dist = objectOf(manifest.dist);
  const user = objectOf(manifest._npmUser);
  const engines = ['node', 'npm'].flatMap((engine) => {
    const range = textOf(objectOf(manifest.engines)[engine], 300);
    return range ? [[engine, range]] : [];
  });
  const hasDependencies =
    manifest._hasShrinkwrap === true ||
    DEPENDENCY_FIELDS.some((field) => Object.keys(manifest[field] ?? {}).length > 0);
  const hasProvenance = objectOf(dist.attestations).provenance !== undefined;
  return {
    deprecated: manifest.deprecated === true ? 'Deprecated' : textOf(manifest.deprecated, 300),
    installScripts: hasInstallScripts(manifest) || undefined,
    integrity: textOf(dist.integrity, 300),
    engines: engines.length > 0 ? Object.fromEntries(engines) : undefined,
    standalone: !hasDependencies || undefined,
    publisher: textOf(user.name, 100),
    trust: user.trustedPublisher ? 'trusted_publisher' : hasProvenance ? 'provenance' : undefined,
  };
}
