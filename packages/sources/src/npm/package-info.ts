import { type Fact, type PackageInfo, packageSubject, type VersionInfo } from '@census/core';
import { seen } from '../fact.ts';
import { shownBase } from '../http/address.ts';
import { MEGABYTE } from '../http/body.ts';
import { wrongShape } from '../http/failure.ts';
import { earliest, isObject, type JsonObject, objectOf, textOf } from '../json.ts';
import { NAME_REFUSALS, type Upstream } from '../upstream.ts';

const MAX_BYTES = 96 * MEGABYTE;
const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall'];
// Wider than what npm accepts today, since old names stay installable.
const POSSIBLE_NAME = /^(@[\w.~!*'()-]+\/)?[\w~!*'()-][\w.~!*'()-]*$/;

export async function npmPackageInfo(npm: Upstream, name: string): Promise<Fact<'package'>> {
  const { http, base, headers, signal } = npm;
  const path = `/${name.replace('/', '%2f')}`;
  // The abbreviated form lacks dates, maintainers and `mcpName`, so the full one is asked for.
  const answer = POSSIBLE_NAME.test(name)
    ? await http.json({
        source: 'npm',
        url: base + path,
        headers,
        signal,
        expect: [404],
        refusals: NAME_REFUSALS,
        maxBytes: MAX_BYTES,
      })
    : { status: 404, body: undefined };
  return {
    subject: packageSubject({ kind: 'npm', name }),
    kind: 'package',
    key: '',
    value: answer.status === 404 ? notPublished() : readPackument(answer.body, name),
    ...seen('npm', shownBase(base) + path, npm.now()),
  };
}

function notPublished(): PackageInfo {
  return { status: 'not_published', tags: {}, versions: {} };
}

function readPackument(packument: unknown, name: string): PackageInfo {
  if (!isObject(packument) || String(packument.name).toLowerCase() !== name.toLowerCase()) {
    throw wrongShape('npm', "that package's metadata");
  }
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
    ([version, manifest]) => [version, readManifest(objectOf(manifest))] as const,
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

function readManifest(manifest: JsonObject): VersionInfo {
  const scripts = objectOf(manifest.scripts);
  const runsScripts = manifest.hasInstallScript === true || INSTALL_SCRIPTS.some((name) => scripts[name]);
  return {
    deprecated: manifest.deprecated === true ? 'Deprecated' : textOf(manifest.deprecated, 300),
    installScripts: runsScripts || undefined,
    integrity: textOf(objectOf(manifest.dist).integrity, 300),
  };
}
