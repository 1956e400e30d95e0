import type { Account, AuditList, Ledger, NewKey, StoredAudit } from '@census/core';
import { CensusError } from '@census/core';
import {
  type ApiKey,
  type AuditHeader,
  createKey,
  type Meter,
  type MeterStore,
  type Page,
} from '@census/meter';
import { iso } from '../iso.ts';
import { auditId } from './ids.ts';

export interface AccountsOptions {
  store: MeterStore;
  meter: Meter;
  now: () => number;
  /** What a visitor may get, and how often an address may ask in a UTC day. Null: nothing. */
  freeKey: { credits: number; perDay: number } | null;
}

/** What the holder of a key may read about it. */
export interface Accounts {
  account(key: ApiKey): Account;
  ledger(key: ApiKey, page: Page<number>): Promise<Ledger>;
  audits(key: ApiKey, page: Page<string>): Promise<AuditList>;
  /** Throws `not_found`, also for another key's audit. */
  audit(key: ApiKey, correlationId: string): Promise<StoredAudit>;
  /** Throws `free_keys_off` or `rate_limited`. */
  createFreeKey(address: string): Promise<NewKey>;
}

function account({
  id,
  label,
  balance,
  createdAt,
  role = 'member',
  expiresAt,
  policy = null,
}: ApiKey): Account {
  return {
    ok: true,
    key_id: id,
    label,
    credits: balance,
    created_at: iso(createdAt),
    role,
    expires_at: expiresAt ? iso(expiresAt) : null,
    policy_id: policy,
  };
}

function headerOf({ correlationId, at, configDigest, policy, summary, exitCode }: AuditHeader) {
  return {
    correlation_id: correlationId,
    as_of: iso(at),
    config_digest: configDigest,
    policy,
    summary,
    exit_code: exitCode,
  };
}

export function createAccounts({ store, meter, now, freeKey }: AccountsOptions): Accounts {
  return {
    account,
    async ledger(key, { limit, before }) {
      const found = await store.ledger(key.id, { limit: limit + 1, before });
      const entries = found.slice(0, limit).map((entry) => ({ ...entry, at: iso(entry.at) }));
      return { ok: true, entries, next: (found.length > limit && entries.at(-1)?.id) || null };
    },
    async audits(key, { limit, before }) {
      const found = await store.audits(key.id, { limit: limit + 1, before });
      const audits = found.slice(0, limit).map(headerOf);
      return { ok: true, audits, next: (found.length > limit && audits.at(-1)?.correlation_id) || null };
    },
    async audit(key, correlationId) {
      const audit = await store.audit(key.id, correlationId);
      if (!audit) throw new CensusError('not_found', 'This key has no audit with that correlation id.');
      const entries = audit.evaluations.map((evaluation, position) => ({
        kind: 'preflight_evaluation' as const,
        audit_id: auditId(correlationId, position),
        correlation_id: correlationId,
        alias: evaluation.alias,
        server_name: evaluation.serverName,
        version: evaluation.version,
        decision: evaluation.decision,
        reasons: evaluation.reasons,
        facts_digest: evaluation.factsDigest,
        decision_input_digest: evaluation.decisionInputDigest,
      }));
      return { ok: true, ...headerOf(audit), entries };
    },
    async createFreeKey(address) {
      if (!freeKey)
        throw new CensusError('free_keys_off', 'This server gives out no keys. Ask its operator for one.');
      await meter.admitFreeKey(address, freeKey.perDay);
      const { secret, key } = await createKey(store, {
        credits: freeKey.credits,
        label: 'free key',
        role: 'visitor',
        now: now(),
      });
      return { ...account(key), key: secret };
    },
  };
}
