import { createHash } from 'node:crypto';
import { type Loopback, startLoopback } from './loopback.ts';
import { LONG_AGO } from './npm.ts';

export interface PypiRelease {
  /** Default: long ago. */
  publishedAt?: string;
  /** True, or the reason. */
  yanked?: boolean | string;
  /** The files' bytes, served with their true digests. With neither, the release has a stand-in wheel. */
  wheel?: Uint8Array;
  sdist?: Uint8Array;
  requiresPython?: string;
  /** Other fields of `info`: `summary`, `description`, `project_urls`… */
  [field: string]: unknown;
}

export interface PypiUpstream extends Loopback {
  /** The last version published, and not yanked, is the latest. */
  publish(name: string, version: string, release?: PypiRelease): void;
  /** Adds a file to a release, as PyPI allows for 14 days. */
  addFile(name: string, version: string, filename: string, bytes: Uint8Array): void;
  setStatus(
    name: string,
    status: 'active' | 'archived' | 'deprecated' | 'quarantined',
    reason?: string,
  ): void;
}

interface Release {
  info: { version: string; yanked: boolean };
  files: ReturnType<typeof describeFile>[];
}

const normalise = (name: string) => name.toLowerCase().replace(/[-_.]+/g, '-');

export async function startPypi(): Promise<PypiUpstream> {
  const projects = new Map<string, Release[]>();
  const statuses = new Map<string, { status: string; reason?: string }>();

  const server = await startLoopback(({ headers }, { pathname }) => {
    const [, route, spelled = '', version] =
      /^\/(simple|pypi)\/([^/]+)\/(?:([^/]+)\/json|json)?$/.exec(pathname) ?? [];
    const name = normalise(spelled);
    const status = statuses.get(name);
    const quarantined = status?.status === 'quarantined';
    const releases = quarantined ? [] : projects.get(name);
    if (!releases) return undefined;
    if (route === 'pypi') return releasePage(releases, version);
    if (!headers.accept?.includes('json'))
      return { headers: { 'content-type': 'text/html' }, body: '<html></html>' };
    const versions = releases.map(({ info }) => info.version);
    const files = releases.flatMap((release) => release.files.map(({ simple }) => simple));
    return {
      headers: { 'content-type': 'application/vnd.pypi.simple.v1+json' },
      json: { meta: { 'api-version': '1.4' }, name, versions, files, 'project-status': status },
    };
  });

  return {
    ...server,
    publish(
      name,
      version,
      { publishedAt = LONG_AGO, yanked = false, wheel, sdist, requiresPython, ...fields } = {},
    ) {
      const stem = `${normalise(name).replaceAll('-', '_')}-${version}`;
      const contents = [
        [`${stem}-py3-none-any.whl`, wheel ?? (sdist ? undefined : Buffer.from(stem))],
        [`${stem}.tar.gz`, sdist],
      ] as const;
      const files = contents.flatMap(([filename, bytes]) =>
        bytes ? [describeFile(server.serve(`/packages/${filename}`, bytes), bytes, publishedAt, yanked)] : [],
      );
      for (const { simple } of files) Object.assign(simple, { 'requires-python': requiresPython });
      const info = { name, version, ...fields, yanked: Boolean(yanked) };
      const others =
        projects.get(normalise(name))?.filter((release) => release.info.version !== version) ?? [];
      projects.set(normalise(name), [...others, { info, files }]);
    },
    addFile(name, version, filename, bytes) {
      const release = projects.get(normalise(name))?.find(({ info }) => info.version === version);
      release?.files.push(describeFile(server.serve(`/packages/${filename}`, bytes), bytes, LONG_AGO, false));
    },
    setStatus(name, status, reason) {
      statuses.set(normalise(name), { status, reason });
    },
  };
}

function releasePage(releases: Release[], version: string | undefined) {
  const release = version
    ? releases.find(({ info }) => info.version === version)
    : (releases.findLast(({ info }) => !info.yanked) ?? releases.at(-1));
  return (
    release && {
      json: { info: release.info, urls: release.files.map(({ json }) => json), vulnerabilities: [] },
    }
  );
}

/** One file, as each of the two APIs lists it. */
function describeFile(url: string, bytes: Uint8Array, time: string, yanked: boolean | string) {
  const common = { url, filename: url.split('/').at(-1), size: bytes.length };
  const digests = { sha256: createHash('sha256').update(bytes).digest('hex') };
  const packagetype = url.endsWith('.whl') ? 'bdist_wheel' : 'sdist';
  return {
    simple: { ...common, hashes: digests, 'upload-time': time, yanked },
    json: { ...common, digests, packagetype, upload_time_iso_8601: time, yanked: Boolean(yanked) },
  };
}
