import type { Account, AuditList, Ledger, NewKey, Pricing, StoredAudit } from '@census/core';
import type { CallOptions, Transport } from './transport.ts';

export interface PageOptions<Cursor> extends CallOptions {
  limit?: number;
  /** The `next` of the page before. */
  before?: Cursor;
}

/** The client's methods for its own key. */
export function accountMethods({ json }: Transport) {
  return {
    account: ({ signal }: CallOptions = {}) => json<Account>({ path: '/v1/account', signal }),
    ledger: ({ signal, ...query }: PageOptions<number> = {}) =>
      json<Ledger>({ path: '/v1/account/ledger', query, signal }),
    audits: ({ signal, ...query }: PageOptions<string> = {}) =>
      json<AuditList>({ path: '/v1/audits', query, signal }),
    storedAudit: (correlationId: string, { signal }: CallOptions = {}) =>
      json<StoredAudit>({ path: `/v1/audits/${encodeURIComponent(correlationId)}`, signal }),
    createFreeKey: ({ signal }: CallOptions = {}) =>
      json<NewKey>({ path: '/v1/keys', body: '{}', retry: false, signal }),
    pricing: ({ signal }: CallOptions = {}) => json<Pricing>({ path: '/v1/pricing', signal }),
  };
}
