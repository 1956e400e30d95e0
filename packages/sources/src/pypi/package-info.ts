import { type Fact, type PackageInfo, packageSubject, repositorySubject } from '@census/core';
import { seen } from '../fact.ts';
import { addressOf } from '../http/address.ts';
import { MEGABYTE } from '../http/body.ts';
import { wrongShape } from '../http/failure.ts';
import { earliest, isObject, type JsonObject, objectOf, objectsOf, stringsOf, textOf } from '../json.ts';
import { NAME_REFUSALS, type Upstream } from '../upstream.ts';
import { readReleases } from './releases.ts';

const POSSIBLE_NAME = /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/;

async function ask({ http, base, signal }: Upstream, name: string, path: string, accept: string) {
  if (!POSSIBLE_NAME.test(name)) return { address: addressOf(base), body: undefined };
  const request = { url: `${base}${path}`, headers: { accept }, signal, maxBytes: 64 * MEGABYTE };
  return http.json({ source: 'pypi', ...request, expect: [404], refusals: NAME_REFUSALS });
}

const askIndex = (pypi: Upstream, name: string) =>
  ask(pypi, name, `/simple/${name}/`, 'application/vnd.pypi.simple.v1+json');

/** The releases of a project, by its normalised name. */
export async function pypiReleases(pypi: Upstream, name: string): Promise<PackageInfo['versions']> {
  const index = objectOf((await askIndex(pypi, name)).body);
  return readReleases(stringsOf(index.versions), objectsOf(index.files));
}

export async function pypiPackageInfo(pypi: Upstream, name: string): Promise<Fact<'package'>> {
  const subject = packageSubject({ kind: 'pypi', name });
  const normal = subject.slice('pypi:'.length);
  // Only the simple index knows of quarantine; only the JSON route has the description and the latest version.
  const [index, project] = await Promise.all([
    askIndex(pypi, normal),
    ask(pypi, normal, `/pypi/${normal}/json`, 'application/json'),
  ]);
  const value = readProject(index.body, project.body);
  return { subject, kind: 'package', key: '', value, ...seen('pypi', index.address, pypi.now()) };
}

/** Either answer is undefined if it was a 404. */
function readProject(index: unknown, project: unknown): PackageInfo {
  if (index === undefined && project === undefined)
    return { status: 'not_published', tags: {}, versions: {} };
  if (!isObject(index) || !Array.isArray(index.files)) throw wrongShape('pypi', "a project's list of files");
  const { status, reason } = objectOf(index['project-status']);
  if (status === 'quarantined') return { status: 'withheld', tags: {}, versions: {} };
  const info = objectOf(objectOf(project).info);
  const latest = textOf(info.version, 256);
  if (project !== undefined && !latest) throw wrongShape('pypi', "a project's metadata");
  const files = objectsOf(index.files);
  const versions = readReleases(stringsOf(index.versions), files);
  const retired = status === 'archived' || status === 'deprecated';
  return {
    status: Object.keys(versions).length > 0 ? 'published' : 'not_published',
    deprecated: retired ? (textOf(reason, 300) ?? `The project is ${status}`) : undefined,
    description: textOf(info.summary),
    firstPublishedAt: earliest(files.map((file) => file['upload-time'])),
    repositoryUrl: repositoryOf(info),
    claimedName: claimedNameIn(info.description),
    detailed: true,
    tags: latest ? { latest } : {},
    versions,
  };
}

function repositoryOf(info: JsonObject): string | undefined {
  const links = Object.entries(objectOf(info.project_urls));
  const labelled = links.find(([label]) => /^(source( ?code)?|repository|code|github)$/i.test(label))?.[1];
  const others = stringsOf([...links.map(([, url]) => url), info.home_page]);
  return textOf(labelled ?? others.find((url) => repositorySubject(url) && !url.includes('/sponsors/')));
}

function claimedNameIn(readme: unknown): string | undefined {
  if (typeof readme !== 'string') return undefined;
  return /mcp-name: {0,8}([a-zA-Z0-9.-]{1,200}\/[\w.-]{1,200}?)(?=\s|-->|[<`*"')]|$)/.exec(readme)?.[1];
}
