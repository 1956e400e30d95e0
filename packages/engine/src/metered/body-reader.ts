import { sha256 } from '@census/core';
import QuickLRU from 'quick-lru';
import { type AuditBody, readAuditBytes } from './body.ts';

const MOST_BODIES = 200;
const LARGEST_BODY = 16 * 1024;

/**
 * Makes the reader of request bodies: JSON, with comments too, or TOML. Hooks send the same bytes all day, so it
 * remembers what it read twice lately, by digest. Results are shared and must not be changed.
 */
export function createBodyReader(): (bytes: Uint8Array, mediaType: string) => AuditBody {
  const recent = new QuickLRU<string, AuditBody | null>({ maxSize: MOST_BODIES });
  return (bytes, mediaType) => {
    if (bytes.length > LARGEST_BODY) return readAuditBytes(bytes, mediaType);
    const key = sha256(bytes) + mediaType;
    const known = recent.get(key);
    if (known) return known;
    const body = readAuditBytes(bytes, mediaType);
    // Most bodies come once, and keeping them would only make work for the garbage collector.
    recent.set(key, known === null ? body : null);
    return body;
  };
}
