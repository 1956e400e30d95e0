import { type CensusError, isCensusError, type PackageRef, type SourceName } from '@census/core';
import type { Sources } from '@census/sources';
import type { Store } from '@census/store';
import type { FindPoisonedTools } from '../../drift/poisoned.ts';
import type { Lane } from './plan.ts';

export interface SourceTrouble {
  source: SourceName;
  /** Of the last failure. */
  cause: string;
  failures: number;
  /** `rate_limit` and `subject` (it refused single names) are a source at work; `outage` is not. */
  kind: 'outage' | 'rate_limit' | 'subject';
}

/** What the lanes of one refresh share. */
export interface Run {
  store: Store;
  sources: Sources;
  breaker: Breaker;
  findPoisoned: FindPoisonedTools;
  now(): number;
  /** Whether a dependency's name must stay off public services. */
  isPrivate(ref: PackageRef): boolean;
  /** False once time is up. Work under way is finished, so that a deadline is never taken for a failure. */
  mayBegin(): boolean;
  signal?: AbortSignal;
  refreshed(lane: Lane, count: number): void;
  /** What was learned besides: packages checked for advisories, and URLs whose tools were listed. */
  counts: { checked: number; catalogs: number };
}

const FAILURES_IN_A_ROW = 10;

/** Counts each source's failures, and gives up on one that keeps failing or has had enough of us. */
export class Breaker {
  readonly troubles = new Map<SourceName, SourceTrouble>();
  readonly #inARow = new Map<SourceName, number>();

  constructor(
    private readonly sources: Sources,
    private readonly signal?: AbortSignal,
  ) {}

  allows(source: SourceName): boolean {
    return this.sources.enabled(source) && (this.#inARow.get(source) ?? 0) < FAILURES_IN_A_ROW;
  }

  /** Undefined if the source was not asked, or failed. */
  async ask<T>(source: SourceName, request: () => Promise<T>): Promise<T | undefined> {
    if (!this.allows(source)) return undefined;
    try {
      const answer = await request();
      if (this.allows(source)) this.#inARow.delete(source);
      return answer;
    } catch (error) {
      if (!isUnreachable(error)) throw error;
      const kind = this.note(source, error);
      const step = { outage: 1, rate_limit: FAILURES_IN_A_ROW, subject: 0 }[kind];
      this.#inARow.set(source, (this.#inARow.get(source) ?? 0) + step);
      return undefined;
    }
  }

  note(
    source: SourceName,
    { message: cause, details }: Pick<CensusError, 'message' | 'details'>,
  ): SourceTrouble['kind'] {
    const kind = details.status === 429 ? 'rate_limit' : details.scope === 'subject' ? 'subject' : 'outage';
    if (this.signal?.aborted) return kind;
    const before = this.troubles.get(source);
    const worst = before && kind === 'subject' ? before : ({ source, cause, kind } as const);
    this.troubles.set(source, { ...worst, failures: (before?.failures ?? 0) + 1 });
    return kind;
  }
}

export function isUnreachable(error: unknown): error is CensusError {
  return isCensusError(error) && error.code === 'source_unreachable';
}
