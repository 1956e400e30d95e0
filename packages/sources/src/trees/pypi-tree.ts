import { type DependencyTree, isCensusError, type TreeGap, traitSince } from '@census/core';
import pep440 from '@renovatebot/pep440';
import { mapConcurrently } from '../concurrently.ts';
import { pypiReleases } from '../pypi/package-info.ts';
import {
  COMPILE,
  type Compiled,
  pythonName,
  readCompiled,
  requirementOf,
  selectionArgs,
} from '../python/compiled.ts';
import { isPublicIndex } from '../python/settings.ts';
import { isNetworkFault, runUv, type UvOptions, type UvResult } from '../python/uv.ts';
import type { Upstream } from '../upstream.ts';
import { type Described, layOut, PRIVATE_GAP } from './builder.ts';
import { MAX_PACKAGES, type TreeRequest } from './request.ts';

type Gap = Omit<TreeGap, 'parent'>;
type Node = Compiled & Partial<Described> & { gaps?: Gap[] };

const NEEDS_OTHER_PYTHON = /Python/;
const REQUESTS_AT_ONCE = 16;

async function compile(request: TreeRequest, uv: UvOptions): Promise<UvResult | undefined> {
  const { name, wanted, selection, oldestPython = '3.10' } = request;
  const files = { 'requirements.in': requirementOf(name, wanted, selection) };
  const run = (...args: string[]) => runUv([...COMPILE, ...selectionArgs(selection), ...args], files, uv);
  if (selection.python === undefined) return run('--universal', `--python-version=${oldestPython}`);
  if (selection.python !== 'default') return run(`--python-version=${selection.python}`);
  const result = await run();
  return result && !result.ok && NEEDS_OTHER_PYTHON.test(result.complaint)
    ? run(`--python-version=${oldestPython}`)
    : result;
}

function gapOf(result: UvResult | undefined, signal: AbortSignal | undefined): Gap {
  if (!result) return { kind: 'unresolvable', why: 'uv is not installed' };
  if (signal?.aborted) return { kind: 'unfetched', why: 'uv did not finish in time' };
  if (isNetworkFault(result)) return { kind: 'unfetched', why: 'uv could not reach the index' };
  // Its own words may name a private package.
  const needsBuild = /no usable wheels|building from source/i.test(result.complaint);
  return {
    kind: 'unresolvable',
    why: `uv could not resolve them${needsBuild ? ' without building a source package' : ''}`,
  };
}

/**
 * Told never to build, uv passes over a release that has no wheel, and a real install does not. So a newest release
 * of that kind is judged as well, though it is not known what it depends on.
 */
async function newerSourceRelease(pypi: Upstream, node: Node): Promise<Node[]> {
  const releases = Object.entries(await pypiReleases(pypi, node.name))
    .map(([version, release]) => ({ ...release, version }))
    .filter(
      ({ version, yanked }) =>
        !yanked && pep440.valid(version) && pep440.satisfies(version, `>=${node.version}`),
    )
    .sort((a, b) => pep440.compare(a.version, b.version));
  const newest = releases.at(-1);
  if (!newest?.installScripts || newest.version === node.version) return [];
  const { since } = traitSince(releases, newest, ({ installScripts }) => installScripts === true);
  const gaps: Gap[] = [{ kind: 'unresolvable', why: 'it has no wheel, and Census builds no source package' }];
  return [{ ...node, version: newest.version, installScripts: true, scriptsSince: since, gaps }];
}

/** What the user's own uv would install. Where uv gives no answer, the tree has a gap and no packages. */
export async function pypiTree(pypi: Upstream, request: TreeRequest, uv: UvOptions): Promise<DependencyTree> {
  const result = await compile(request, uv);
  if (!result?.ok) return { packages: [], gaps: [{ ...gapOf(result, uv.signal), parent: 0 }] };
  const all = readCompiled(result.stdout);
  if (all.length > MAX_PACKAGES)
    return {
      packages: [],
      gaps: [{ kind: 'unfetched', parent: 0, why: `the tree has more than ${MAX_PACKAGES} packages` }],
    };

  const isHidden = ({ name, index }: Compiled) =>
    request.isPrivate({ kind: 'pypi', name }) || (index !== undefined && !isPublicIndex(index, pypi.base));
  const isRoot = ({ name }: Compiled) => name === pythonName(request.name);
  const nodes: Node[] = all.filter((one) => isRoot(one) || !isHidden(one));
  const hidden = new Set(all.filter((one) => !nodes.includes(one)).map(({ name }) => name));
  const unbuilt = await mapConcurrently(
    nodes.filter((node) => !isRoot(node)),
    REQUESTS_AT_ONCE,
    (node) =>
      newerSourceRelease(pypi, node).catch((error) => {
        if (!isCensusError(error)) throw error;
        node.gaps = [{ kind: 'unfetched', why: `its releases could not be fetched (${error.message})` }];
        return [];
      }),
  );
  nodes.push(...unbuilt.flat());
  return layOut(
    nodes.filter(isRoot).reverse(),
    ({ name, version, installScripts, scriptsSince }) => ({
      ecosystem: 'pypi',
      name,
      version,
      installScripts,
      scriptsSince,
    }),
    (node) => ({
      // What only a private package asked for hangs from the root.
      children: nodes.filter(
        ({ via }) => via.includes(node.name) || (isRoot(node) && via.some((name) => hidden.has(name))),
      ),
      gaps: isRoot(node) && hidden.size > 0 ? [PRIVATE_GAP] : node.gaps,
    }),
  );
}
