import { isCensusError } from '@census/core';
import { collect, MEGABYTE } from '../http/body.ts';
import { wrongShape } from '../http/failure.ts';
import { objectOf, objectsOf } from '../json.ts';
import type { Upstream } from '../upstream.ts';
import { type Artifact, download } from './artifact.ts';

const ABSENT = [404, 409, 410, 422, 451];

export interface Commit {
  repository: 'public' | 'private' | 'missing';
  /** Null if there is no such branch, tag or commit. */
  id: string | null;
}

export async function githubCommit(github: Upstream, name: string, ref: string | null): Promise<Commit> {
  const { http, signal } = github;
  const request = { source: 'github', url: `${github.base}/repos/${name}`, expect: ABSENT, signal };
  const found = await http.json({ ...request, headers: github.headers });
  if (found.body === undefined) return { repository: 'missing', id: null };
  const repository = objectOf(found.body).private === true ? 'private' : 'public';
  const url = `${request.url}/commits/${(ref ?? 'HEAD').split('/').map(encodeURIComponent).join('/')}`;
  const headers = { ...github.headers, accept: 'application/vnd.github.sha' };
  const { status, body } = await http.request({ ...request, url, headers }, collect);
  if (status >= 300) return { repository, id: null };
  // A proxy may answer with the whole commit as JSON.
  const id = /^(?:\s*\{\s*"sha"\s*:\s*")?([\da-f]{40})\b/.exec(body.toString('utf8', 0, 200))?.[1];
  if (!id) throw wrongShape('github', 'a commit id');
  return { repository, id };
}

/** An archive is not the commit: `git archive` obeys `.gitattributes`, which can even leave itself out. */
async function filesOf(github: Upstream, name: string, commit: string): Promise<Artifact['commit']> {
  const { http, signal, headers } = github;
  const url = `${github.base}/repos/${name}/git/trees/${commit}?recursive=1`;
  try {
    const { body } = await http.json({ source: 'github', url, headers, signal, maxBytes: 32 * MEGABYTE });
    const { tree, truncated } = objectOf(body);
    if (!Array.isArray(tree) || truncated === true) return null;
    return objectsOf(tree)
      .filter(({ type }) => type !== 'tree')
      .map(({ path, sha, type }) => ({
        path: String(path),
        id: String(sha),
        isSubmodule: type === 'commit',
      }));
  } catch (error) {
    // The archive is still worth reading.
    if (isCensusError(error) && error.code === 'source_unreachable') return null;
    throw error;
  }
}

export async function githubArtifact(
  github: Upstream,
  name: string,
  commit: string,
  maxBytes: number,
): Promise<Artifact> {
  const url = `${github.base}/repos/${name}/tarball/${commit}`;
  const file = await download(
    github,
    { source: 'github', url, headers: github.headers, maxBytes },
    undefined,
  );
  return { ...file, hasTopFolder: true, alternatives: [], commit: await filesOf(github, name, commit) };
}
