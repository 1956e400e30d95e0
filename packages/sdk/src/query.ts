import type { HistoryResult, LookupResult, PolicyList, SearchResult, Stamp } from '@census/core';
import { maskUrl } from '@census/core';
import type { CallOptions, Transport } from './transport.ts';

const withoutSecrets = (text: string) => (text.includes('://') ? maskUrl(text) : text);

/** The client's methods that read the Census. */
export function queryMethods({ json }: Transport) {
  return {
    /** By name, URL or package. */
    lookup: (text: string, { signal }: CallOptions = {}) =>
      json<LookupResult>({ path: '/v1/lookup', query: { q: withoutSecrets(text) }, signal }),
    search: (words: string, { limit, signal }: CallOptions & { limit?: number } = {}) =>
      json<SearchResult>({ path: '/v1/search', query: { q: words, limit }, signal }),
    history: (name: string, { limit, signal }: CallOptions & { limit?: number } = {}) =>
      json<HistoryResult>({ path: '/v1/history', query: { name: withoutSecrets(name), limit }, signal }),
    /** The decision for one exact name. Throws `not_found` if it is nobody's. */
    stamp: (name: string, { policyId, signal }: CallOptions & { policyId?: string } = {}) =>
      json<Stamp>({ path: '/v1/stamp', query: { name, policy_id: policyId }, signal }),
    policies: ({ signal }: CallOptions = {}) => json<PolicyList>({ path: '/v1/policies', signal }),
  };
}
