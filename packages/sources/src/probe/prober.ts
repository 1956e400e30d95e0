import {
  FACT_LIFETIME_MS,
  type Fact,
  isCensusError,
  type Liveness,
  RETRY_AFTER_MS,
  urlSubject,
} from '@census/core';
import { seen } from '../fact.ts';
import { addressOf } from '../http/address.ts';
import { withDeadline } from '../http/deadline.ts';
import { causesOf, describeFailure, unreachable } from '../http/failure.ts';
import type { Env } from '../settings.ts';
import { connectGuarded, type Fetch } from './fetch.ts';
import { type Guard, hostOf, isLoopback } from './guard.ts';
import { type Knock, knock } from './knock.ts';

export interface ProberOptions extends Guard {
  env: Env;
  now: () => number;
  timeoutMs: number;
  /** Does some public host answer? Asked before a silence is held against a server. */
  reachesInternet: (signal?: AbortSignal) => Promise<boolean>;
}

export interface Prober {
  fetch: Fetch;
  liveness(url: string, previous?: Liveness, signal?: AbortSignal): Promise<Fact<'liveness'>>;
  close(): Promise<void>;
}

const FAILURES_UNTIL_DEAD = 2;
const NETWORK_PROOF_MS = 10_000;

export async function createProber(options: ProberOptions): Promise<Prober> {
  const { fetch, close } = await connectGuarded(options.env, options).catch((error) => {
    throw unreachable('probe', describeFailure(error).cause);
  });
  let networkSeenAt = Number.NEGATIVE_INFINITY;

  async function networkIsUp(signal?: AbortSignal): Promise<boolean> {
    if (performance.now() - networkSeenAt < NETWORK_PROOF_MS) return true;
    if (!(await options.reachesInternet(signal))) return false;
    networkSeenAt = performance.now();
    return true;
  }

  async function probe(url: string, signal?: AbortSignal): Promise<Knock> {
    if (/[{}]/.test(url) || !URL.canParse(url)) return notProbed('the address is a template or is not valid');
    const local = isLoopback(hostOf(new URL(url)));
    try {
      const result = await withDeadline(options.timeoutMs, signal, (deadline) => knock(fetch, url, deadline));
      if (!local) networkSeenAt = performance.now();
      return result;
    } catch (error) {
      const { cause } = describeFailure(error);
      if (causesOf(error).some((link) => isCensusError(link) && link.code === 'probe_refused'))
        return notProbed(cause);
      // Neither the caller's deadline nor a proxy's refusal is the server's doing.
      if (signal?.aborted || cause.startsWith('the proxy')) return { outcome: 'unknown', detail: cause };
      if (local || (await networkIsUp(signal))) return { outcome: 'failed', detail: cause };
      throw unreachable('probe', `${cause}, and this machine may be cut off from the internet`);
    }
  }

  return {
    fetch,
    close,
    async liveness(url, previous, signal) {
      const value = nextLiveness(previous, await probe(url, signal));
      const dated = seen('probe', addressOf(url), options.now(), lifetimeOf(value));
      return { subject: urlSubject(url), kind: 'liveness', key: '', value, ...dated };
    },
  };
}

function notProbed(reason: string): Knock {
  return { outcome: 'unknown', detail: `not probed: ${reason}` };
}

function nextLiveness(previous: Liveness | undefined, { outcome, detail, needsAuth }: Knock): Liveness {
  if (outcome === 'answered') return { state: 'live', detail, needsAuth, failures: 0 };
  const failures = (previous?.failures ?? 0) + (outcome === 'failed' ? 1 : 0);
  return {
    state: outcome === 'failed' && failures >= FAILURES_UNTIL_DEAD ? 'dead' : 'unsure',
    detail,
    failures,
  };
}

/** The longer a server has been dead, the longer that is believed. */
function lifetimeOf({ state, failures }: Liveness): number {
  if (state === 'live') return FACT_LIFETIME_MS;
  return state === 'dead' ? Math.min(RETRY_AFTER_MS * 4 ** (failures - 1), FACT_LIFETIME_MS) : RETRY_AFTER_MS;
}
