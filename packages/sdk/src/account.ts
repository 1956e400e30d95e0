import type { Account, AuditList, Ledger, NewKey, Pricing, StoredAudit } from '@census/core';
import type { CallOptions, Transport } from './transport.ts';

export interface PageOptions<Cursor> extends CallOptions {
  limit?: number;
  /** The `next` of the page before. */
  before?: Cursor;
}

/** The client's methods for its own key. */
export interface AccountMethods {
  /**
   * The key and its balance.
   *
   * @example
   * console.log(await census.account());
   */
  account(options?: CallOptions): Promise<Account>;
  /** Each charge and top-up, newest first. */
  ledger(page?: PageOptions<number>): Promise<Ledger>;
  /** The audits that were made with this key, newest first. */
  audits(page?: PageOptions<string>): Promise<AuditList>;
  /** One of them, whole. */
  storedAudit(correlationId: string, options?: CallOptions): Promise<StoredAudit>;
  /** A new key, where the server gives them out. Its secret is shown only this once. */
  createFreeKey(options?: CallOptions): Promise<NewKey>;
  /** What calls cost on this server. */
  pricing(options?: CallOptions): Promise<Pricing>;
}

export function accountMethods({ json }: Transport): AccountMethods {
  return {
    account: ({ signal } = {}) => json({ path: '/v1/account', signal }),
    ledger: ({ signal, ...query } = {}) => json({ path: '/v1/account/ledger', query, signal }),
    audits: ({ signal, ...query } = {}) => json({ path: '/v1/audits', query, signal }),
    storedAudit: (correlationId, { signal } = {}) =>
      json({ path: `/v1/audits/${encodeURIComponent(correlationId)}`, signal }),
    createFreeKey: ({ signal } = {}) => json({ path: '/v1/keys', body: '{}', retry: false, signal }),
    pricing: ({ signal } = {}) => json({ path: '/v1/pricing', signal }),
  };
}
