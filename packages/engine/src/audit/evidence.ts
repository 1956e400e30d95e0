import {
  type DependencyTree,
  type Fact,
  type Outage,
  type PackageRef,
  type Row,
  urlSubject,
} from '@census/core';
import { isFresh, selectVersion } from '@census/policy';
import { packageRow } from '@census/resolve';
import type { Sources } from '@census/sources';
import type { Changes } from '@census/store';
import type { Planned } from './installs.ts';
import type { PackageUse } from './items.ts';
import { type InFlight, SourceRequests } from './source-requests.ts';
import { treeKey } from './tree-keys.ts';
import { treeFact } from './trees.ts';
import type { CensusView } from './view.ts';

export interface Gathering {
  view: CensusView;
  sources: Sources;
  inFlight: InFlight;
  now: number;
  refresh: boolean;
  deadlineMs: number;
  /** How long trees may take after that. Without it they share the deadline. */
  treeDeadlineMs: number | undefined;
  /** Asked before each request that a tree needs. Undefined where no tree is to be resolved. */
  mayFetch: (() => boolean) | undefined;
  isPrivate(ref: PackageRef): boolean;
  keep(changes: Changes): Promise<void>;
  onProgress: ((text: string) => void) | undefined;
}

/** An advisory check. `owner` is the subject of the launch's package that needs it. */
export interface Check {
  ref: PackageRef;
  subject: string;
  version: string | null;
  owner: string;
}

// A release from after the metadata was cached must not be called unpublished for a day.
const RECHECK_ABSENT_VERSION_MS = 60_000;

const QUIET_MS = 1000;
const NO_RESOLVER: DependencyTree = {
  packages: [],
  gaps: [{ kind: 'unresolvable', parent: 0, why: 'nothing here resolves them' }],
};

/** A release that is taken down leaves no trace in the registry, so the store keeps one. */
export function withRemoved(fact: Fact<'package'>, earlier: Fact<'package'> | undefined): Fact<'package'> {
  const known = [...(earlier?.value.removed ?? []), ...Object.keys(earlier?.value.versions ?? {})];
  const removed = known.filter((version) => !Object.hasOwn(fact.value.versions, version)).slice(-100);
  return removed.length > 0 ? { ...fact, value: { ...fact.value, removed } } : fact;
}

export class Evidence {
  readonly rows: Row[] = [];
  readonly requests: SourceRequests;
  readonly resolved = new Map<string, DependencyTree>();
  #keptFacts = 0;
  #keptRows = 0;
  readonly #checksAsked = new Set<string>();

  constructor(private readonly at: Gathering) {
    this.requests = new SourceRequests(at.sources, at.inFlight, at.refresh ? [] : at.view.outages, at.now);
  }

  #holds(fact: Fact | undefined): boolean {
    return fact !== undefined && !this.at.refresh && isFresh(fact, this.at.now);
  }

  #holdsMetadata(use: PackageUse): boolean {
    const fact = this.at.view.find(use.subject, 'package');
    if (!fact || !this.#holds(fact)) return false;
    const version = selectVersion(use.launch, fact.value, use.local.installedVersion);
    const isListed = version !== null && Object.hasOwn(fact.value.versions, version);
    if (!this.requests.mayAsk(use.ref.kind) || this.at.now - fact.seenAt < RECHECK_ABSENT_VERSION_MS)
      return true;
    return isListed && fact.value.detailed === true;
  }

  async metadata(use: PackageUse, signal: AbortSignal): Promise<void> {
    if (this.#holdsMetadata(use)) return;
    const { ref, subject } = use;
    const held = this.at.view.find(subject, 'package');
    const request = async () => [withRemoved(await this.at.sources.packageInfo(ref, { signal }), held)];
    const [fact] = this.requests.mayAsk(ref.kind) ? await this.requests.ask(subject, request) : [];
    if (fact?.kind !== 'package')
      return this.#holds(held) && !held?.value.detailed
        ? undefined
        : this.requests.noteGap(ref.kind, [subject]);
    const rows = fact.value.status === 'not_published' ? [] : [packageRow(ref, fact)];
    this.rows.push(...rows);
    this.at.view.add({ rows, facts: [fact] });
  }

  async liveness(url: string, signal: AbortSignal): Promise<void> {
    const subject = urlSubject(url);
    const previous = this.at.view.find(subject, 'liveness');
    if (this.#holds(previous)) return;
    const request = async () => [await this.at.sources.liveness(url, { previous, signal })];
    const facts = this.requests.mayAsk('probe') ? await this.requests.ask(subject, request) : [];
    if (facts.length === 0) this.requests.noteGap('probe', [subject]);
    this.at.view.add({ facts });
  }

  async advisories(checks: Check[], signal: AbortSignal): Promise<void> {
    const { view, sources } = this.at;
    const { requests } = this;
    const wanted = checks
      .filter(
        ({ subject, version }) =>
          version === null || !this.#holds(view.find(subject, 'advisory_check', version)),
      )
      .map((check) => ({ ...check, id: `${check.subject}@${check.version}` }))
      .filter(({ id }) => !this.#checksAsked.has(id) && this.#checksAsked.add(id));
    if (wanted.length === 0) return;
    const skip = (['osv', 'npm'] as const).filter((source) => !requests.mayAsk(source));
    let fallback = '';
    const request = () =>
      sources
        .advisories(
          wanted.map(({ ref, version }) => ({ ...ref, version })),
          {
            known: wanted.flatMap(({ subject }) =>
              view.factsOf(subject).filter((fact) => fact.kind === 'advisory'),
            ),
            skip,
            signal,
            // A mirror often refuses npm's advisory endpoint while it serves packages well.
            onFailure: (error) => {
              if (error.details.source === 'osv') requests.noteFailure(error);
              else fallback = `; npm's advisory endpoint failed too (${error.message})`;
            },
          },
        )
        .catch((error) => {
          if (error?.details?.source === 'npm') return [];
          throw error;
        });
    const facts = skip.length < 2 ? await requests.ask(wanted.map(({ id }) => id).join(' '), request) : [];
    view.add({ facts });
    const checked = new Set(
      facts.flatMap(({ kind, subject, key }) => (kind === 'advisory_check' ? `${subject}@${key}` : [])),
    );
    const unchecked = wanted.filter(({ id, version }) =>
      version === null ? !requests.mayAsk('osv') || requests.causeOf('osv') !== undefined : !checked.has(id),
    );
    if (unchecked.length === 0 && requests.causeOf('osv') === undefined) return;
    requests.noteGap(
      'osv',
      unchecked.map(({ owner }) => owner),
      fallback,
    );
  }

  /** Resolves the trees that the store lacks. One that ends early is judged as far as it goes, and not kept. */
  async trees(plans: Planned[], signal: AbortSignal): Promise<void> {
    const { view, sources, mayFetch, isPrivate, now } = this.at;
    const lacking = plans.filter(
      ({ use, key, hasTree }) => hasTree && !this.#holds(view.find(use.subject, 'tree', key)),
    );
    const wanted = new Map(
      lacking
        .filter(({ use }) => this.requests.mayAsk(use.ref.kind))
        .map((one) => [`${one.use.subject} ${one.key}`, one]),
    );
    if (wanted.size === 0 || !mayFetch) return;
    let fetched = 0;
    const began = performance.now();
    const counted = () => {
      if (++fetched && performance.now() - began > QUIET_MS)
        this.at.onProgress?.(`Reading dependencies: ${fetched} packages`);
      return mayFetch();
    };
    const resolve = await sources.trees?.({ signal, mayFetch: counted });
    await Promise.all(
      [...wanted].map(async ([id, { use, key, wanted, selection, oldestPython }]) => {
        const request = {
          ...use.ref,
          wanted,
          selection,
          oldestPython,
          isPrivate,
          projects: use.local.projects,
        };
        const tree = (await resolve?.(request)) ?? NO_RESOLVER;
        this.resolved.set(id, tree);
        const [root, second] = tree.packages;
        // `fix` pins the version that uv picked, and an offline audit of that pin needs the same tree.
        const pinned =
          use.ref.kind === 'pypi' && root && second?.parent !== null
            ? [treeKey(`==${root.version}`, selection)]
            : [];
        this.requests.learned.push(
          ...[...new Set([key, ...pinned])].flatMap((one) => treeFact(use.ref, one, tree, now)),
        );
      }),
    );
  }

  /** Stores what was learned since the last call. */
  async keep(outages: Outage[] = []): Promise<void> {
    const facts = [...new Set(this.requests.learned.slice(this.#keptFacts))];
    const rows = this.rows.slice(this.#keptRows);
    [this.#keptFacts, this.#keptRows] = [this.requests.learned.length, this.rows.length];
    if (facts.length + outages.length > 0) await this.at.keep({ rows, facts, outages });
  }
}
