import {
  type CensusError,
  type Fact,
  isCensusError,
  type Outage,
  RETRY_AFTER_MS,
  type SourceGap,
  type SourceName,
} from '@census/core';
import type { Sources } from '@census/sources';

/** Requests under way, so that audits at the same moment ask each question once. */
export type InFlight = Map<string, Promise<Fact[]>>;

/** One audit's dealings with the sources: which may be asked, what they said, and why some did not. */
export class SourceRequests {
  readonly learned: Fact[] = [];
  readonly #failures = new Map<SourceName, CensusError>();
  readonly #gaps = new Map<SourceName, Omit<SourceGap, 'subjects'> & { subjects: Set<string> }>();
  readonly #remembered: Outage[];

  constructor(
    readonly sources: Sources,
    private readonly inFlight: InFlight,
    outages: Outage[],
    private readonly now: number,
  ) {
    this.#remembered = outages.filter(({ seenAt }) => seenAt <= now && now - seenAt < RETRY_AFTER_MS);
  }

  mayAsk(source: SourceName): boolean {
    return this.sources.enabled(source) && !this.#remembered.some((outage) => outage.source === source);
  }

  /** A source's failure is no error here: it gives no facts, and its cause is kept. */
  async ask(question: string, request: () => Promise<Fact[]>): Promise<Fact[]> {
    const pending = this.inFlight.get(question) ?? request().finally(() => this.inFlight.delete(question));
    this.inFlight.set(question, pending);
    try {
      const facts = await pending;
      for (const fact of facts) this.learned.push(fact);
      return facts;
    } catch (error) {
      if (!isCensusError(error) || error.code !== 'source_unreachable') throw error;
      this.noteFailure(error);
      return [];
    }
  }

  noteFailure(error: CensusError): void {
    const source = error.details.source as SourceName;
    if (!this.#failures.has(source)) this.#failures.set(source, error);
  }

  /** Why a source gave no answer, if it was tried now or lately. */
  causeOf(source: SourceName): string | undefined {
    return (
      this.#failures.get(source)?.message ??
      this.#remembered.find((outage) => outage.source === source)?.cause
    );
  }

  /** Records that a source was needed and did not answer, and what therefore went unchecked. */
  noteGap(source: SourceName, subjects: string[], addition = ''): void {
    const gap = this.#gaps.get(source) ?? {
      source,
      state: this.sources.enabled(source) ? 'unreachable' : 'off',
      cause:
        (this.sources.enabled(source)
          ? (this.causeOf(source) ?? 'it gave no answer')
          : 'that source is switched off') + addition,
      subjects: new Set<string>(),
    };
    for (const subject of subjects) gap.subjects.add(subject);
    this.#gaps.set(source, gap);
  }

  gaps(): SourceGap[] {
    return [...this.#gaps.values()].map((gap) => ({ ...gap, subjects: [...gap.subjects] }));
  }

  /** Sources to leave alone for a while. One that answered anything, or failed over one name, is not down. */
  outages(): Outage[] {
    return [...this.#failures]
      .filter(
        ([source, error]) =>
          error.details.scope !== 'subject' && !this.learned.some((fact) => fact.source === source),
      )
      .map(([source, error]) => ({ source, cause: error.message, seenAt: this.now }));
  }
}
