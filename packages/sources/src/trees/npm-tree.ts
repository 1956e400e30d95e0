import { type DependencyTree, isCensusError, type TreeGap, traitSince } from '@census/core';
import npa from 'npm-package-arg';
import satisfies from 'semver/functions/satisfies.js';
import { cutoffOf, pick } from '../npm/pick.ts';
import { type Described, layOut, PRIVATE_GAP } from './builder.ts';
import type { Packed } from './npm-packed.ts';
import { type Edge, edgesOf, type Release, type ReleaseCache } from './npm-releases.ts';
import { MAX_PACKAGES, type TreeRequest } from './request.ts';

type Gap = Omit<TreeGap, 'parent'>;

interface Node {
  described: Described;
  children: Node[];
  gaps: Gap[];
}

/** The registry's name and range for an edge, through any alias. Undefined for git, a URL or a folder. */
export function registrySpec({ name, spec }: Pick<Edge, 'name' | 'spec'>) {
  try {
    const parsed = npa.resolve(name, spec || '*');
    const target = parsed.type === 'alias' ? (parsed as npa.AliasResult).subSpec : parsed;
    if (!target.registry || !target.name) return undefined;
    return { name: target.name, wanted: target.fetchSpec ?? '*', isExact: target.type === 'version' };
  } catch {
    return undefined;
  }
}

/**
 * Follows every range to the version that npm's picker takes for it. npm may then share one version between two
 * ranges, so it installs these packages or fewer.
 */
class Walk {
  readonly #nodes = new Map<string, Node>();
  readonly #pending: Promise<void>[] = [];
  readonly #picked = new Map<string, Promise<Release | undefined>>();

  constructor(
    private readonly cache: ReleaseCache,
    private readonly request: TreeRequest,
  ) {}

  async run(): Promise<DependencyTree> {
    const { name, wanted } = this.request;
    const root = this.#node(name, wanted, async (node) => {
      const release = (await this.cache.get(name))?.versions[wanted];
      if (release) await this.#expand(node, release);
      else node.gaps.push({ kind: 'unfetched', why: 'npm does not list this version' });
    });
    // An array's iterator also meets the work that is added on the way.
    for (const work of this.#pending) await work;
    const byName = (a: Node, b: Node) =>
      a.described.name + a.described.version < b.described.name + b.described.version ? -1 : 1;
    return layOut(
      [root],
      ({ described }) => described,
      ({ children, gaps }) => ({
        children: children.sort(byName),
        gaps: gaps.sort((a, b) => (a.why < b.why ? -1 : 1)),
      }),
    );
  }

  #node(name: string, version: string, fill?: (node: Node) => Promise<void>): Node {
    const id = `${name}@${version}${fill ? '' : ' as it is'}`;
    const known = this.#nodes.get(id);
    if (known) return known;
    const node: Node = { described: { ecosystem: 'npm', name, version }, children: [], gaps: [] };
    this.#nodes.set(id, node);
    if (fill) this.#begin(node, name, () => fill(node));
    return node;
  }

  /** A failure costs the tree its wholeness, and nothing else. */
  #begin(node: Node, about: string, work: () => Promise<void>): void {
    const done = work().catch((error) => {
      if (!isCensusError(error)) throw error;
      node.gaps.push({ kind: 'unfetched', why: `${about} could not be fetched (${error.message})` });
    });
    // It is awaited later, in its turn.
    done.catch(() => undefined);
    this.#pending.push(done);
  }

  async #expand(node: Node, release: Release): Promise<void> {
    const { name } = node.described;
    if (release.installScripts) await this.#dateScripts(node);
    let edges = edgesOf(release.declared);
    if (release.isPacked) {
      const { packedIn } = await import('./npm-packed.ts');
      const packed = await this.cache.inTurn(() => packedIn(this.cache.npm, name, release));
      const byFolder = new Map<string, Packed[]>();
      for (const one of packed) {
        byFolder.set(one.folder, [...(byFolder.get(one.folder) ?? []), one]);
        this.#addPacked(node, one);
      }
      const isServed = (edge: Edge) =>
        byFolder
          .get(edge.name)
          ?.some(
            ({ version, isExternal }) =>
              isExternal || satisfies(version, registrySpec(edge)?.wanted ?? '*', true),
          );
      edges = [...edges, ...packed.flatMap((one) => one.edges)].filter((edge) => !isServed(edge));
    }
    for (const edge of edges) this.#begin(node, edge.name, () => this.#follow(node, edge));
  }

  #mayAdd(parent: Node, name: string): boolean {
    if (this.request.isPrivate({ kind: 'npm', name })) parent.gaps.push(PRIVATE_GAP);
    else if (this.#nodes.size < MAX_PACKAGES) return true;
    else parent.gaps.push({ kind: 'unfetched', why: `the tree has more than ${MAX_PACKAGES} packages` });
    return false;
  }

  #addPacked(parent: Node, { name, version, installScripts, isBundled, isExternal }: Packed): void {
    if (!this.#mayAdd(parent, name)) return;
    if (isExternal) {
      this.#begin(parent, name, () => this.#addExternal(parent, name, ({ isPacked }) => isPacked));
      return;
    }
    const node = this.#node(name, version);
    parent.children.push(node);
    if (installScripts) node.described.installScripts = true;
    if (installScripts && !isBundled) this.#begin(node, name, () => this.#dateScripts(node));
  }

  async #follow(parent: Node, edge: Edge): Promise<void> {
    const spec = registrySpec(edge);
    if (!this.#mayAdd(parent, spec?.name ?? edge.name)) return;
    if (!spec) {
      // A new commit of the same repository is no new dependency.
      const source = (one: Edge) => `${one.name} ${one.spec.split('#')[0]}`;
      const hasIt = ({ declared }: Release) =>
        edgesOf(declared).some((other) => source(other) === source(edge));
      return this.#addExternal(parent, edge.name, hasIt);
    }
    const { name, wanted, isExact } = spec;
    const release = await this.#pick(name, wanted);
    if (release) {
      parent.children.push(this.#node(name, release.version, (node) => this.#expand(node, release)));
    } else if (!edge.optional) {
      // A version that was taken down may have a malware record, which says more than its absence.
      if (isExact) parent.children.push(this.#node(name, wanted));
      parent.gaps.push({ kind: 'unfetched', why: `npm has no version of ${name} that fits ${wanted}` });
    }
  }

  #pick(name: string, wanted: string): Promise<Release | undefined> {
    const { selection } = this.request;
    const now = this.cache.npm.now();
    const choose = async () => {
      const cutoff = cutoffOf(name, selection, now) ?? Infinity;
      const brief = await this.cache.get(name);
      const releases = cutoff < (brief?.modified ?? Infinity) ? await this.cache.withDates(name) : brief;
      return releases && pick(releases, wanted, selection, now);
    };
    const picked = this.#picked.get(`${name}@${wanted}`) ?? choose();
    this.#picked.set(`${name}@${wanted}`, picked);
    return picked;
  }

  async #since({ described: { name, version } }: Node, hasTrait: (release: Release) => boolean) {
    const versions = (await this.cache.withDates(name))?.versions ?? {};
    const release = versions[version];
    return release && traitSince(Object.values(versions), release, hasTrait);
  }

  async #dateScripts(node: Node): Promise<void> {
    node.described.installScripts = true;
    const since = (await this.#since(node, ({ installScripts }) => installScripts))?.since;
    if (since !== undefined) node.described.scriptsSince = since;
  }

  async #addExternal(parent: Node, name: string, hasIt: (release: Release) => boolean): Promise<void> {
    const gap: Gap = { kind: 'external', why: `${name} comes from git or a URL` };
    parent.gaps.push(gap);
    const history = await this.#since(parent, hasIt);
    const isRoot = parent.described.name === this.request.name;
    // A dependency that is new as a whole counts too. A new server is a matter of its own.
    if (history?.since !== undefined && (history.isGained || !isRoot)) gap.since = history.since;
  }
}

/** What a fresh install of one version would get, from the registry's metadata. No code is run. */
export const npmTree = (cache: ReleaseCache, request: TreeRequest): Promise<DependencyTree> =>
  new Walk(cache, request).run();
