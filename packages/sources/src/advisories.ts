import { type CensusError, type Fact, type PackageRef, packageSubject } from '@census/core';
import { isUnreachable } from './http/failure.ts';
import { npmAdvisories } from './npm/bulk-advisories.ts';
import { osvAdvisories } from './osv/advisories.ts';
import type { Upstream } from './upstream.ts';

/** With a null version only malware records are looked for, and no `advisory_check` is given. */
export type AdvisoryQuery = PackageRef & { version: string | null };

export type AdvisoryFact = Fact<'advisory' | 'advisory_check'>;

export interface AdvisoryAnswer {
  facts: AdvisoryFact[];
  failures: CensusError[];
}

type NpmQuery = AdvisoryQuery & { version: string };

/** Where the caller has a deadline, a hanging OSV must leave npm time to answer. */
const OSV_HEAD_START_MS = 1500;

const NOT_ASKED: AdvisoryAnswer = { facts: [], failures: [] };

/** Asks OSV, and npm's endpoint if OSV fails. A source that is not given is not asked. */
export async function findAdvisories(
  { osv, npm }: { osv?: Upstream; npm?: Upstream },
  given: AdvisoryQuery[],
  known: Fact<'advisory'>[],
): Promise<AdvisoryAnswer> {
  const queries = distinct(given, (query) => `${packageSubject(query)} ${query.version}`);
  const forNpm = queries.filter((query): query is NpmQuery => query.kind === 'npm' && query.version !== null);
  const askNpm = async (unneeded?: AbortSignal): Promise<AdvisoryAnswer> => {
    if (!npm || forNpm.length === 0 || unneeded?.aborted) return NOT_ASKED;
    const signal = AbortSignal.any([unneeded, npm.signal].filter((one) => one !== undefined));
    return npmAdvisories({ ...npm, signal }, forNpm, known).then(
      (facts) => ({ facts, failures: [] }),
      asFailure,
    );
  };
  if (!osv) return askNpm();

  const unneeded = new AbortController();
  let fallback: Promise<AdvisoryAnswer> | undefined;
  const hedge = () => {
    fallback = askNpm(unneeded.signal);
    // Nobody awaits it if OSV does answer.
    fallback.catch(() => undefined);
  };
  const timer = osv.signal && setTimeout(hedge, OSV_HEAD_START_MS);
  try {
    // Once OSV has named advisories, a clean answer from npm must not stand in for their missing records.
    const { facts, failures } = await osvAdvisories(osv, queries, known);
    return { facts: distinct(facts, (fact) => `${fact.subject} ${fact.kind} ${fact.key}`), failures };
  } catch (error) {
    clearTimeout(timer);
    const first = asFailure(error);
    const { facts, failures } = await (fallback ?? askNpm());
    return { facts, failures: [...first.failures, ...failures] };
  } finally {
    clearTimeout(timer);
    unneeded.abort();
  }
}

function asFailure(error: unknown): AdvisoryAnswer {
  if (!isUnreachable(error)) throw error;
  return { facts: [], failures: [error] };
}

function distinct<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
