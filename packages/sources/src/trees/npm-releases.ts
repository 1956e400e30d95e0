import { CensusError } from '@census/core';
import pLimit from 'p-limit';
import QuickLRU from 'quick-lru';
import { type JsonObject, objectOf, stringsOf, textOf, timeOf } from '../json.ts';
import { fetchPackument, hasInstallScripts, type PackumentForm } from '../npm/packument.ts';
import type { Pickable } from '../npm/pick.ts';
import type { Upstream } from '../upstream.ts';

/** One dependency, as a manifest asks for it. */
export interface Edge {
  name: string;
  spec: string;
  optional: boolean;
}

/** What following a release needs of its manifest. */
export interface Release {
  version: string;
  publishedAt: number | undefined;
  engines: unknown;
  deprecated: boolean;
  installScripts: boolean;
  /** Its tarball holds packages, or a list of them, that overrule its ranges. */
  isPacked: boolean;
  tarball: string;
  declared: JsonObject;
}

export interface Releases extends Pickable<Release> {
  modified: number | undefined;
}

const REQUESTS_AT_ONCE = 16;
const HELD_PACKAGES = 1500;

/** Later kinds overrule earlier ones, as they do for npm. An optional peer is not installed for its own sake. */
export function edgesOf(manifest: JsonObject): Edge[] {
  const edges = new Map<string, Edge>();
  for (const field of ['peerDependencies', 'dependencies', 'optionalDependencies']) {
    for (const [name, spec] of Object.entries(objectOf(manifest[field]))) {
      if (field === 'peerDependencies' && objectOf(objectOf(manifest.peerDependenciesMeta)[name]).optional)
        continue;
      edges.set(name, { name, spec: String(spec ?? ''), optional: field === 'optionalDependencies' });
    }
  }
  return [...edges.values()];
}

function releaseOf(version: string, manifest: JsonObject, time: JsonObject): Release {
  const { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } = manifest;
  const bundled = manifest.bundleDependencies ?? manifest.bundledDependencies;
  return {
    version,
    publishedAt: timeOf(time[version]),
    engines: manifest.engines,
    deprecated: Boolean(manifest.deprecated),
    installScripts: hasInstallScripts(manifest),
    isPacked: manifest._hasShrinkwrap === true || bundled === true || stringsOf(bundled).length > 0,
    tarball: textOf(objectOf(manifest.dist).tarball, 4096) ?? '',
    declared: { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta },
  };
}

function releasesOf(name: string, packument: JsonObject): Releases {
  const time = objectOf(packument.time);
  const releases = Object.entries(objectOf(packument.versions)).map(([version, manifest]) =>
    releaseOf(version, objectOf(manifest), time),
  );
  return {
    name,
    'dist-tags': objectOf(packument['dist-tags']) as Record<string, string>,
    versions: Object.fromEntries(releases.map((release) => [release.version, release])),
    time: packument.time ? time : undefined,
    modified: timeOf(packument.modified),
  };
}

/** The registry's releases of each package, asked for once however many trees hold it. */
export class ReleaseCache {
  readonly #held = new QuickLRU<string, Promise<Releases | undefined>>({ maxSize: HELD_PACKAGES });
  readonly #limit = pLimit(REQUESTS_AT_ONCE);

  constructor(
    readonly npm: Upstream,
    /** Told of each request. False refuses it. */
    private readonly mayFetch: () => boolean,
  ) {}

  /** With dates only where the registry sends them unasked. */
  get(name: string): Promise<Releases | undefined> {
    return this.#fetch(name, 'abbreviated');
  }

  async withDates(name: string): Promise<Releases | undefined> {
    const releases = await this.get(name);
    return releases && !releases.time ? this.#fetch(name, 'full') : releases;
  }

  /** Runs a request in its turn, and within the budget. */
  inTurn<Answer>(request: () => Promise<Answer>): Promise<Answer> {
    return this.#limit(() => {
      if (this.npm.signal?.aborted) throw new CensusError('budget_spent', 'npm did not answer in time');
      if (!this.mayFetch()) throw new CensusError('budget_spent', 'the limit on requests to npm was reached');
      return request();
    });
  }

  #fetch(name: string, form: PackumentForm): Promise<Releases | undefined> {
    const key = `${form} ${name}`;
    const releases =
      this.#held.get(key) ??
      this.inTurn(() => fetchPackument(this.npm, name, form)).then(
        (found) => found && releasesOf(name, found),
      );
    this.#held.set(key, releases);
    return releases;
  }
}
