import type { ReasonCode } from './reason-catalogue.ts';

export type ReasonResult = 'block' | 'review' | 'unknown' | 'context';

/** Where and when a fact was seen. */
export interface Evidence {
  source: string;
  address: string | null;
  seen_at: string;
}

/** An observation about an entry, before a policy has weighed it. */
export interface Note {
  code: ReasonCode;
  /** Plain words. It may quote a config or a publisher, so escape it for wherever it is shown. */
  message: string;
  evidence?: Evidence;
  /** What to do next, where that is more exact than the catalogue's advice. */
  advice?: string;
  advisory_id?: string;
  /** For a dependency: each `name@version` from the launch's own package down to it. */
  via?: string[];
}

/** A note and what the policy makes of it. */
export interface Reason extends Note {
  result: ReasonResult;
  /** The waiver that lowered the result to `context`. */
  waiver?: { reason: string; expires: string; approved_by?: string; ticket?: string };
}
