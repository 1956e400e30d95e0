import { type Fact, type Row, type SourceGap, urlSubject } from '@census/core';
import { isFresh, selectVersion } from '@census/policy';
import { packageRow } from '@census/resolve';
import type { Sources } from '@census/sources';
import type { Changes } from '@census/store';
import { Asking, type InFlight } from './asking.ts';
import type { PackageUse } from './items.ts';
import type { CensusView } from './view.ts';

export interface Needs {
  packages: PackageUse[];
  /** URLs as rows list them. An address that only a config names is never probed. */
  urls: string[];
}

export interface Gathering {
  view: CensusView;
  sources: Sources;
  inFlight: InFlight;
  now: number;
  refresh: boolean;
  deadlineMs: number;
}

// Advisories need the version, so a slow registry must leave them some of the time.
const METADATA_SHARE = 0.65;
// A release from after the metadata was cached must not be called unpublished for a day.
const RECHECK_ABSENT_VERSION_MS = 60_000;

class Evidence {
  readonly rows: Row[] = [];
  readonly asking: Asking;
  readonly #checksAsked = new Set<string>();

  constructor(private readonly at: Gathering) {
    this.asking = new Asking(at.sources, at.inFlight, at.refresh ? [] : at.view.outages, at.now);
  }

  #holds(fact: Fact | undefined): boolean {
    return fact !== undefined && !this.at.refresh && isFresh(fact, this.at.now);
  }

  #versionOf({ launch, subject, installedVersion }: PackageUse): string | null {
    return selectVersion(launch, this.at.view.find(subject, 'package')?.value, installedVersion);
  }

  #holdsMetadata(use: PackageUse): boolean {
    const fact = this.at.view.find(use.subject, 'package');
    if (!fact || !this.#holds(fact)) return false;
    const version = this.#versionOf(use);
    const isListed = version !== null && Object.hasOwn(fact.value.versions, version);
    return (
      isListed || !this.asking.mayAsk(use.ref.kind) || this.at.now - fact.seenAt < RECHECK_ABSENT_VERSION_MS
    );
  }

  async metadata(use: PackageUse, signal: AbortSignal): Promise<void> {
    if (this.#holdsMetadata(use)) return;
    const { ref, subject } = use;
    const request = async () => [await this.at.sources.packageInfo(ref, { signal })];
    const [fact] = this.asking.mayAsk(ref.kind) ? await this.asking.ask(subject, request) : [];
    if (fact?.kind !== 'package') return this.asking.noteGap(ref.kind, [subject]);
    const rows = fact.value.status === 'not_published' ? [] : [packageRow(ref, fact)];
    this.rows.push(...rows);
    this.at.view.add({ rows, facts: [fact] });
  }

  async liveness(url: string, signal: AbortSignal): Promise<void> {
    const subject = urlSubject(url);
    const previous = this.at.view.find(subject, 'liveness');
    if (this.#holds(previous)) return;
    const request = async () => [await this.at.sources.liveness(url, { previous, signal })];
    const facts = this.asking.mayAsk('probe') ? await this.asking.ask(subject, request) : [];
    if (facts.length === 0) this.asking.noteGap('probe', [subject]);
    this.at.view.add({ facts });
  }

  async advisories(uses: PackageUse[], signal: AbortSignal): Promise<void> {
    const { view, sources } = this.at;
    const { asking } = this;
    const wanted = uses
      .map((use) => ({ ...use, version: this.#versionOf(use) }))
      .map((use) => ({ ...use, id: `${use.subject}@${use.version}` }))
      .filter(
        ({ subject, version }) =>
          version === null || !this.#holds(view.find(subject, 'advisory_check', version)),
      )
      .filter(({ id }) => !this.#checksAsked.has(id) && this.#checksAsked.add(id));
    if (wanted.length === 0) return;
    const skip = (['osv', 'npm'] as const).filter((source) => !asking.mayAsk(source));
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
              if (error.details.source === 'osv') asking.noteFailure(error);
              else fallback = `; npm's advisory endpoint failed too (${error.message})`;
            },
          },
        )
        .catch((error) => {
          if (error?.details?.source === 'npm') return [];
          throw error;
        });
    const facts = skip.length < 2 ? await asking.ask(wanted.map(({ id }) => id).join(' '), request) : [];
    view.add({ facts });
    const unchecked = wanted.filter(({ subject, version }) =>
      version === null
        ? !asking.mayAsk('osv') || asking.causeOf('osv') !== undefined
        : !facts.some(
            (fact) => fact.kind === 'advisory_check' && fact.subject === subject && fact.key === version,
          ),
    );
    if (unchecked.length === 0 && asking.causeOf('osv') === undefined) return;
    asking.noteGap(
      'osv',
      unchecked.map(({ subject }) => subject),
      fallback,
    );
  }
}

/** Fetches the missing and expired facts side by side under one deadline, and adds them to the view. */
export async function gatherEvidence(
  needs: Needs,
  at: Gathering,
): Promise<{ changes: Changes; gaps: SourceGap[] }> {
  const evidence = new Evidence(at);
  const signal = AbortSignal.timeout(at.deadlineMs);
  const sooner = AbortSignal.timeout(Math.round(at.deadlineMs * METADATA_SHARE));
  const packages = needs.packages.filter(({ isPrivate }) => !isPrivate);
  await Promise.all([
    evidence.advisories(
      packages.filter(({ launch }) => launch.pin === 'exact'),
      signal,
    ),
    Promise.all(packages.map((use) => evidence.metadata(use, sooner))).then(() =>
      evidence.advisories(packages, signal),
    ),
    ...[...new Set(needs.urls)].map((url) => evidence.liveness(url, signal)),
  ]);
  const { asking, rows } = evidence;
  return {
    changes: { rows, facts: [...new Set(asking.learned)], outages: asking.outages() },
    gaps: asking.gaps(),
  };
}
