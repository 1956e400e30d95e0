import { homedir } from 'node:os';
import type { DependencyTree } from '@census/core';
import pLimit from 'p-limit';
import type { Context } from '../context.ts';
import { ReleaseCache } from './npm-releases.ts';
import { npmTree } from './npm-tree.ts';
import type { TreeRequest } from './request.ts';

export interface TreeOptions {
  signal?: AbortSignal | undefined;
  /** Asked before each request to npm and each run of uv. False ends the trees that need it as `unfetched`. */
  mayFetch?: (() => boolean) | undefined;
}

/** Resolves trees. What one has fetched serves the next, so make one for each audit or sync. */
export type TreeResolver = (request: TreeRequest) => Promise<DependencyTree>;

const UV_RUNS_AT_ONCE = 4;

export function createTreeResolver(
  context: Context,
  { signal, mayFetch = () => true }: TreeOptions,
): TreeResolver {
  const inTurn = pLimit(UV_RUNS_AT_ONCE);
  let cache: ReleaseCache | undefined;

  async function withUv(request: TreeRequest): Promise<DependencyTree> {
    if (!mayFetch())
      return {
        packages: [],
        gaps: [{ kind: 'unfetched', parent: 0, why: 'the limit on requests was reached' }],
      };
    const [{ pypiTree }, { uvOptions }] = await Promise.all([
      import('./pypi-tree.ts'),
      import('../python/uv.ts'),
    ]);
    const uv = uvOptions({ env: context.env, home: context.home ?? homedir() }, request.projects ?? []);
    return pypiTree(context.upstream('pypi', signal), request, { ...uv, signal });
  }

  return (request) => {
    if (request.kind === 'pypi') return inTurn(() => withUv(request));
    cache ??= new ReleaseCache(context.upstream('npm', signal), mayFetch);
    return npmTree(cache, request);
  };
}
