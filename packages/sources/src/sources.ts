import { CensusError, type Fact, type PackageRef, packageSubject, type SourceName } from '@census/core';
import type { AdvisoryFact, AdvisoryQuery } from './advisories.ts';
import { type Context, createContext, type SourcesOptions } from './context.ts';
import type { Registry } from './mcp-registry/client.ts';
import type { SnapshotDownload } from './snapshot.ts';
import type { ListedCatalog } from './tools/catalog.ts';
import type { TreeOptions, TreeResolver } from './trees/resolver.ts';

export interface AskOptions {
  signal?: AbortSignal;
}

export interface AdvisoriesOptions extends AskOptions {
  /** Advisories already held for these packages. They save requests, and are checked for withdrawal. */
  known?: Fact<'advisory'>[];
  /** Sources not to ask this time, such as one that was just found unreachable. */
  skip?: SourceName[];
  /** Hears of each source that failed, also when another then answered. */
  onFailure?: (error: CensusError) => void;
}

export interface RegistryOptions extends AskOptions {
  url?: string;
  /** Hears of each pause before a request is tried again. */
  onWait?: (ms: number, cause: string) => void;
}

const CATALOG_TIMEOUT_MS = 30_000;

/** A source that gives no usable answer throws `source_unreachable`, with `details.source` and the cause as its message. */
export interface Sources {
  enabled(name: SourceName): boolean;
  /** Is it under a scope that the user's npm fetches from a private registry? Nobody is asked about such a package. */
  isPrivate(ref: PackageRef): boolean;
  packageInfo(ref: PackageRef, options?: AskOptions): Promise<Fact<'package'>>;
  /** Only a version that was wholly checked gets an `advisory_check`. Throws if a failure left nothing learned. */
  advisories(queries: AdvisoryQuery[], options?: AdvisoriesOptions): Promise<AdvisoryFact[]>;
  /** Resolves what fresh installs would get. A failure is a gap in the tree. Without it, dependencies go unchecked. */
  trees?(options?: TreeOptions): Promise<TreeResolver>;
  /** Whether the user's own Python index at this address may have the project. Only a plain "no" is false. */
  indexMayHave?(index: string, name: string, options?: AskOptions): Promise<boolean>;
  /** A server's failure is a fact. It throws only when our own network may be down. */
  liveness(rowUrl: string, options?: AskOptions & { previous?: Fact<'liveness'> }): Promise<Fact<'liveness'>>;
  /** `subject` comes from `repositorySubject`. */
  repository(subject: string, options?: AskOptions): Promise<Fact<'repository'>>;
  /** The catalog of a row's URL, asked with no credentials and under the rules for probes. Throws as `/tools` does. */
  tools(rowUrl: string, options?: AskOptions): Promise<ListedCatalog>;
  /** The MCP registry of the settings, or the one at `url`. */
  registry(options?: RegistryOptions): Promise<Registry>;
  /** Saves the snapshot that a Census server offers. */
  downloadSnapshot(download: SnapshotDownload): Promise<void>;
  close(): Promise<void>;
}

/** Each source's code is loaded when it is first asked, so an offline run pays for none of it. */
export function createSources(options: SourcesOptions): Sources {
  const context = createContext(options);
  return {
    enabled: context.enabled,
    isPrivate: (ref) => isPrivate(context, ref),
    packageInfo: (ref, { signal } = {}) => packageInfo(context, ref, signal),
    advisories: (queries, asked = {}) => advisories(context, queries, asked),
    trees: async (asked = {}) => (await import('./trees/resolver.ts')).createTreeResolver(context, asked),
    async indexMayHave(index, name, { signal } = {}) {
      if (!context.enabled('pypi') || !/^https?:/.test(index)) return true;
      const url = `${index.replace(/\/+$/, '')}/${packageSubject({ kind: 'pypi', name }).slice('pypi:'.length)}/`;
      // An index that redirects to PyPI would hand it the name.
      const request = { source: 'pypi', url, attempts: 1, redirect: 'manual', signal } as const;
      return context
        .anyHost()
        .request({ ...request, expect: [404] }, async (_, status) => status)
        .then(
          ({ body }) => body !== 404,
          () => true,
        );
    },
    async liveness(rowUrl, { previous, signal } = {}) {
      return (await context.prober()).liveness(rowUrl, previous?.value, signal);
    },
    async repository(subject, { signal } = {}) {
      const { repositoryState } = await import('./github/repository.ts');
      return repositoryState(context.upstream('github', signal), subject);
    },
    async tools(rowUrl, { signal } = {}) {
      const [{ fetch }, { listOverHttp }] = await Promise.all([
        context.prober(),
        import('./tools/over-http.ts'),
      ]);
      return listOverHttp(fetch, new URL(rowUrl), {
        signal,
        timeoutMs: options.timeoutMs ?? CATALOG_TIMEOUT_MS,
      });
    },
    async registry({ url, signal, onWait } = {}) {
      const { createRegistry } = await import('./mcp-registry/client.ts');
      return createRegistry(context.upstream('mcp-registry', signal, url), onWait);
    },
    async downloadSnapshot(download) {
      return (await import('./snapshot.ts')).downloadSnapshot(context.anyHost(), download);
    },
    close: context.close,
  };
}

function isPrivate(context: Context, { kind, name }: PackageRef): boolean {
  return kind === 'npm' && name.startsWith('@') && context.npmConfig().isPrivate(name);
}

async function packageInfo(
  context: Context,
  ref: PackageRef,
  signal?: AbortSignal,
): Promise<Fact<'package'>> {
  if (isPrivate(context, ref)) {
    throw new CensusError(
      'private_package',
      `${ref.name} is in a private scope, so no registry is asked about it.`,
    );
  }
  const upstream = context.upstream(ref.kind, signal);
  if (ref.kind === 'npm') return (await import('./npm/package-info.ts')).npmPackageInfo(upstream, ref.name);
  return (await import('./pypi/package-info.ts')).pypiPackageInfo(upstream, ref.name);
}

async function advisories(
  context: Context,
  queries: AdvisoryQuery[],
  { known = [], skip = [], signal, onFailure }: AdvisoriesOptions,
): Promise<AdvisoryFact[]> {
  const asked = queries.filter((query) => !isPrivate(context, query));
  if (asked.length === 0) return [];
  const { findAdvisories } = await import('./advisories.ts');
  const usable = (name: 'osv' | 'npm') =>
    context.enabled(name) && !skip.includes(name) ? context.upstream(name, signal) : undefined;
  const upstreams = { osv: usable('osv'), npm: usable('npm') };
  const { facts, failures } = await findAdvisories(upstreams, asked, known);
  for (const failure of failures) onFailure?.(failure);
  if (facts.length === 0 && failures[0]) throw failures[0];
  return facts;
}
