import {
  count,
  type Evidence,
  FACT_LIFETIME_MS,
  type Fact,
  type FactKind,
  isDatedAhead,
  type Note,
  type ReasonCode,
  type ReasonResult,
} from '@census/core';
import type { WellKnown } from '../lookalike/index.ts';
import type { Target } from '../patterns.ts';

/** A note, with what only weighing it needs. */
export interface Observation extends Note {
  /** The result where the policy sets none, if it is not the catalogue's. */
  usual?: ReasonResult;
  /** Every id of the advisory, so that a waiver may name any. */
  advisoryNames?: string[];
  /** The first release that this advisory no longer covers. */
  fixedIn?: string | undefined;
  /** Codes that make this one needless to say, so long as they still ask for a decision. */
  explainedBy?: ReasonCode[];
  /** The other package that it concerns, which a waiver may name in place of the server. */
  about?: Target;
}

/** The facts at hand, and a record of those that a judgement rests on. */
export interface Scene {
  /** By subject. */
  facts: Map<string, Fact[]>;
  used: Set<Fact>;
  /** Facts that limit how long a judgement holds, and say nothing else of note. */
  dating: Fact[];
  releaseAgeMs: number;
  now: number;
  wellKnown: WellKnown;
}

export function expiryOf(fact: Fact): number {
  return Math.min(fact.expiresAt, fact.seenAt + FACT_LIFETIME_MS);
}

/**
 * The starter list never stands in for a check, and nor does a fact from a clock that ran ahead.
 *
 * @example
 * const expired = facts.filter((fact) => !isFresh(fact, Date.now()));
 */
export function isFresh(fact: Fact, now: number): boolean {
  return fact.source !== 'starter' && expiryOf(fact) > now && !isDatedAhead(fact, now);
}

export function factsOf<K extends FactKind>(scene: Scene, subject: string | null, kind: K): Fact<K>[] {
  if (subject === null) return [];
  return (scene.facts.get(subject) ?? []).filter((fact) => fact.kind === kind) as Fact<K>[];
}

export function bySubject(facts: Fact[]): Scene['facts'] {
  const map: Scene['facts'] = new Map();
  for (const fact of facts) map.get(fact.subject)?.push(fact) ?? map.set(fact.subject, [fact]);
  return map;
}

/** The newest such fact, recorded as used. */
export function take<K extends FactKind>(scene: Scene, subject: string | null, kind: K, key = '') {
  let found: Fact<K> | undefined;
  for (const fact of factsOf(scene, subject, kind)) {
    if (fact.key === key && (!found || fact.seenAt >= found.seenAt)) found = fact;
  }
  if (found) scene.used.add(found as Fact);
  return found;
}

export function evidenceOf(seen: { source: string; address: string | null; seenAt: number }): Evidence {
  return { source: seen.source, address: seen.address, seen_at: new Date(seen.seenAt).toISOString() };
}

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Such as `3 hours ago`. */
export function ago(time: number, now: number): string {
  const hours = Math.floor((now - time) / 3_600_000);
  if (hours < 1) return 'under an hour ago';
  return `${hours < 48 ? count(hours, 'hour') : count(Math.floor(hours / 24), 'day')} ago`;
}

const QUOTE_LENGTH = 200;

/** A sentence, ended by a publisher's own words if there are any, cut to one short line. */
export function quoting(sentence: string, words: string | undefined): string {
  const line = words?.replace(/\s+/g, ' ').trim();
  if (!line) return `${sentence}.`;
  return `${sentence}: "${line.length > QUOTE_LENGTH ? `${line.slice(0, QUOTE_LENGTH)}…` : line}"`;
}
