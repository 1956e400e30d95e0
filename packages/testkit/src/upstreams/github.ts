import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { type Loopback, startLoopback } from './loopback.ts';
import { LONG_AGO } from './npm.ts';

export interface GithubRepository {
  /** The archive of every ref. */
  tarball?: Uint8Array;
  /** What the Git trees API answers. Default: the files of `tarball`. */
  tree?: { tree: { path: string; type: string; sha: string }[]; truncated?: boolean };
  /** The commit that every ref points at. */
  commit?: string;
  /** Other fields of the API's answer: `id`, `archived`, `pushed_at`… */
  [field: string]: unknown;
}

export interface GithubUpstream extends Loopback {
  /** Adds or replaces `owner/repo`. */
  add(fullName: string, repository?: GithubRepository): void;
  /** Makes the old name answer 301. */
  rename(from: string, to: string): void;
}

/** The regular files of a plain gzipped tar, without its top folder. */
function blobsOf(tarball: Uint8Array) {
  const tar = gunzipSync(tarball);
  const field = (at: number, length: number) => tar.toString('utf8', at, at + length).replace(/\0.*/s, '');
  const blobs = [];
  for (let at = 0, size = 0; tar[at]; at += 512 + Math.ceil(size / 512) * 512) {
    size = Number.parseInt(field(at + 124, 12), 8);
    const hash = createHash('sha1')
      .update(`blob ${size}\0`)
      .update(tar.subarray(at + 512, at + 512 + size));
    if (field(at + 156, 1) === '0')
      blobs.push({ path: field(at, 100).replace(/^[^/]*\//, ''), type: 'blob', sha: hash.digest('hex') });
  }
  return blobs;
}

export async function startGithub(): Promise<GithubUpstream> {
  const repositories = new Map<string, GithubRepository>();
  const renamed = new Map<string, string>();

  const server = await startLoopback(({ headers }, { pathname }) => {
    if (!headers['user-agent']) return { status: 403 };
    const [, area, spelled = '', route, rest = ''] =
      /^\/(repos|codeload)\/([^/]+\/[^/]+)(?:\/([^/]+))?(.*)$/.exec(pathname) ?? [];
    const name = spelled.toLowerCase();
    const newName = renamed.get(name);
    if (newName) return { status: 301, headers: { location: pathname.replace(spelled, newName) } };
    const repository = repositories.get(name);
    if (!repository) return undefined;
    const { tarball, tree, commit = '1'.repeat(40), ...json } = repository;
    if (area === 'codeload') return tarball && { body: tarball };
    if (route === 'tarball') return { status: 302, headers: { location: `/codeload/${name}/tar.gz${rest}` } };
    if (route === 'git' && tarball) return { json: tree ?? { tree: blobsOf(tarball), truncated: false } };
    if (route === 'commits')
      return headers.accept?.endsWith('.sha') ? { body: commit } : { json: { sha: commit } };
    return route ? undefined : { json };
  });

  return {
    ...server,
    add(fullName, repository) {
      const defaults = {
        id: repositories.size + 1,
        archived: false,
        pushed_at: LONG_AGO,
        default_branch: 'main',
      };
      repositories.set(fullName.toLowerCase(), { ...defaults, full_name: fullName, ...repository });
    },
    rename(from, to) {
      repositories.set(to.toLowerCase(), { ...repositories.get(from.toLowerCase()), full_name: to });
      renamed.set(from.toLowerCase(), to);
    },
  };
}
