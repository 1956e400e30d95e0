import type {
  DeliveredPolicy,
  HistoryResult,
  LookupResult,
  PolicyList,
  SearchResult,
  Stamp,
} from '@census/core';
import { maskUrl } from '@census/core';
import type { PrivateNames } from './private.ts';
import type { CallOptions, Transport } from './transport.ts';

/** The client's methods that read what the server knows. */
export interface QueryMethods {
  /**
   * What is known of one server, found by its name, URL or package.
   *
   * @example
   * const { servers } = await census.lookup('@playwright/mcp');
   */
  lookup(text: string, options?: CallOptions): Promise<LookupResult>;
  /** Servers whose name or description holds the words. */
  search(words: string, options?: CallOptions & { limit?: number }): Promise<SearchResult>;
  /** How a server has changed, newest first. */
  history(name: string, options?: CallOptions & { limit?: number }): Promise<HistoryResult>;
  /** The decision for one exact name. Throws `not_found` if it is nobody's. */
  stamp(name: string, options?: CallOptions & { policyId?: string }): Promise<Stamp>;
  /** The text of the key's policy. `policyId` adds another, which can only tighten it. */
  policy(options?: CallOptions & { policyId?: string | undefined }): Promise<DeliveredPolicy>;
  /** The policies that `policyId` may name. */
  policies(options?: CallOptions): Promise<PolicyList>;
}

export function queryMethods({ json }: Transport, privateNames: PrivateNames): QueryMethods {
  function sendable(text: string): string {
    for (const word of text.split(/\s+/)) privateNames.refuse(word);
    return text.includes('://') ? maskUrl(text) : text;
  }

  return {
    lookup: async (text, { signal } = {}) =>
      json({ path: '/v1/lookup', query: { q: sendable(text) }, signal }),
    search: async (words, { limit, signal } = {}) =>
      json({ path: '/v1/search', query: { q: words.split(' ').map(sendable).join(' '), limit }, signal }),
    history: async (name, { limit, signal } = {}) =>
      json({ path: '/v1/history', query: { name: sendable(name), limit }, signal }),
    stamp: async (name, { policyId, signal } = {}) =>
      json({ path: '/v1/stamp', query: { name: sendable(name), policy_id: policyId }, signal }),
    policy: ({ policyId, signal } = {}) =>
      json<DeliveredPolicy>({ path: '/v1/policy', query: { policy_id: policyId }, signal }),
    policies: ({ signal } = {}) => json({ path: '/v1/policies', signal }),
  };
}
