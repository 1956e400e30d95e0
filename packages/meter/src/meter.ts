import { nextMidnight, utcDay } from './day.ts';
import { authenticate } from './keys.ts';
import { AUDIT_COST, type Bucket, DEFAULT_LIMITS, type Limits } from './limits.ts';
import {
  dailyLimit,
  expiredKey,
  invalidKey,
  noCredits,
  noMoreFreeKeys,
  tooFast,
  tooLargeWithoutKey,
  tooManyEntries,
} from './refusals.ts';
import type { ApiKey, AuditRecord, MeterStore } from './store.ts';

const MINUTE_MS = 60_000;

type Digest = () => string | Promise<string>;

export interface Caller {
  /** What keyless limits count by: an IPv4 address or an IPv6 network. */
  address: string;
  key: ApiKey | null;
}

/** The `meter` field of an audit's answer. */
export type MeterState =
  | { mode: 'credits'; charged: number; credits_remaining: number | null; resets_at: string }
  | { mode: 'keyless'; limit: number; used: number; remaining: number; repeat: boolean; resets_at: string }
  | { mode: 'credits' | 'keyless'; unmetered: true };

export interface MeterOptions {
  store: MeterStore;
  now: () => number;
  limits?: Partial<Limits>;
  /** With `false` nothing is charged or limited, but keys are checked and their audits recorded. */
  enabled?: boolean;
}

/** Each refusal is a `CensusError`. */
export interface Meter {
  readonly limits: Limits;
  readonly enabled: boolean;
  /** A wrong key is refused, never taken for no key. */
  identify(address: string, secret: string | undefined): Promise<Caller>;
  /** Applies the entry limit and the burst guard. */
  admitResolve(caller: Caller, entries: number): Promise<void>;
  /** The same, and refuses early what `settleAudit` would refuse. Charges nothing, and rarely needs the digest. */
  admitAudit(caller: Caller, entries: number, configDigest: Digest): Promise<void>;
  /** Charges for a finished audit and, for a keyed caller, records it. One without entries is free. */
  settleAudit(caller: Caller, audit: AuditRecord): Promise<MeterState>;
  /** Counts one free key against the address's allowance for the UTC day. */
  admitFreeKey(address: string, perDay: number): Promise<void>;
  /** Takes one token from the bucket of `identity`. */
  take(bucket: Bucket, identity: string): Promise<void>;
}

/**
 * What per-caller limits count by.
 *
 * @example
 * const sameCaller = identityOf(first) === identityOf(second);
 */
export function identityOf({ key, address }: Caller): string {
  return key ? `key:${key.id}` : `ip:${address}`;
}

/**
 * Counts what callers use, charges their keys, and refuses what is over a limit.
 *
 * @example
 * const meter = createMeter({ store: createMemoryMeterStore(), now: Date.now });
 */
export function createMeter({ store, now, enabled = true, ...options }: MeterOptions): Meter {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const purchase = (key: ApiKey, digest: string, time: number) => ({
    keyId: key.id,
    day: utcDay(time),
    subject: `audit:${digest}`,
  });
  const keylessSet = (caller: Caller, time: number) => `audit:${utcDay(time)}:ip:${caller.address}`;
  const dayIsUsed = (time: number) => dailyLimit(limits.keylessConfigsPerDay, nextMidnight(time) - time);

  function checkEntries(caller: Caller, entries: number): void {
    if (entries > limits.entries) throw tooManyEntries(entries, limits.entries);
    if (enabled && !caller.key && entries > limits.keylessEntries) throw tooLargeWithoutKey(entries, limits);
  }

  async function guardBurst(name: string, limit: number): Promise<void> {
    const time = now();
    const { count, endsAt } = await store.count(name, time, MINUTE_MS);
    if (count > limit) throw tooFast('burst_limit', limit, endsAt - time);
  }

  async function admitKeyed(key: ApiKey, digest: Digest): Promise<void> {
    if (key.balance === null || key.balance >= AUDIT_COST) return;
    if (!(await store.hasPaid(purchase(key, await digest(), now())))) throw noCredits();
  }

  async function admitKeyless(caller: Caller, digest: Digest): Promise<void> {
    const time = now();
    const seen = await store.members(keylessSet(caller, time));
    if (seen.length >= limits.keylessConfigsPerDay && !seen.includes(await digest())) throw dayIsUsed(time);
  }

  async function settleKeyed(key: ApiKey, audit: AuditRecord): Promise<MeterState> {
    const at = now();
    const cost = enabled && audit.evaluations.length > 0 ? AUDIT_COST : 0;
    const { outcome, balance } = await store.charge({
      ...purchase(key, audit.configDigest, at),
      cost,
      at,
      audit,
    });
    if (outcome === 'revoked') throw invalidKey();
    if (outcome === 'insufficient') throw noCredits();
    if (!enabled) return { mode: 'credits', unmetered: true };
    return {
      mode: 'credits',
      charged: outcome === 'charged' ? cost : 0,
      credits_remaining: balance,
      resets_at: new Date(nextMidnight(at)).toISOString(),
    };
  }

  async function settleKeyless(caller: Caller, audit: AuditRecord): Promise<MeterState> {
    if (!enabled) return { mode: 'keyless', unmetered: true };
    const time = now();
    const limit = limits.keylessConfigsPerDay;
    const expiresAt = nextMidnight(time);
    const set = keylessSet(caller, time);
    const { outcome, size } =
      audit.evaluations.length > 0
        ? await store.claim({ set, member: audit.configDigest, limit, expiresAt })
        : { outcome: 'free', size: (await store.members(set)).length };
    if (outcome === 'full') throw dayIsUsed(time);
    return {
      mode: 'keyless',
      limit,
      used: size,
      remaining: Math.max(0, limit - size),
      repeat: outcome === 'repeat',
      resets_at: new Date(expiresAt).toISOString(),
    };
  }

  return {
    limits,
    enabled,
    async identify(address, secret) {
      if (secret === undefined) return { address, key: null };
      const key = await authenticate(store, secret);
      if (!key) throw invalidKey();
      if (key.expiresAt && key.expiresAt <= now()) throw expiredKey(key.expiresAt);
      return { address, key };
    },
    async admitResolve(caller, entries) {
      checkEntries(caller, entries);
      if (enabled) await guardBurst(`burst:${identityOf(caller)}`, limits.burstPerMinute);
    },
    async admitAudit(caller, entries, digest) {
      checkEntries(caller, entries);
      if (!enabled) return;
      await (caller.key
        ? guardBurst(`audits:key:${caller.key.id}`, limits.keyedAuditsPerMinute)
        : guardBurst(`burst:${identityOf(caller)}`, limits.burstPerMinute));
      if (entries > 0) await (caller.key ? admitKeyed(caller.key, digest) : admitKeyless(caller, digest));
    },
    settleAudit(caller, audit) {
      return caller.key ? settleKeyed(caller.key, audit) : settleKeyless(caller, audit);
    },
    async admitFreeKey(address, perDay) {
      if (!enabled) return;
      const time = now();
      const { count, endsAt } = await store.count(`free-keys:ip:${address}`, time, nextMidnight(time) - time);
      if (count > perDay) throw noMoreFreeKeys(perDay, endsAt - time);
    },
    async take({ name, capacity, periodMs }, identity) {
      if (!enabled) return;
      // Whole milliseconds keep the sums exact, so a full bucket gives exactly its capacity.
      const tokenMs = Math.max(1, Math.round(periodMs / capacity));
      const wait = await store.take(`${name}:${identity}`, now(), tokenMs, tokenMs * capacity);
      if (wait > 0) throw tooFast('bucket_empty', capacity, wait);
    },
  };
}
