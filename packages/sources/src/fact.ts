import { FACT_LIFETIME_MS, type SourceName } from '@census/core';

/** The fields of a fact that say where and when it was seen. */
export function seen(source: SourceName, address: string, seenAt: number, lifetime = FACT_LIFETIME_MS) {
  return { source, address, seenAt, expiresAt: seenAt + lifetime };
}
