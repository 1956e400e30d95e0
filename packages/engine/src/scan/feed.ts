import { packageSubject, sha256 } from '@census/core';
import type { ReputationFeed, VerdictRequest, VerdictResult } from '@census/core/scan';
import type { Store } from '@census/store';

/** The published verdict of a package. Without `publicUrl` it has no page. */
export async function lookUpVerdict(
  store: Store,
  { ecosystem, name, version }: VerdictRequest,
  publicUrl?: string,
): Promise<VerdictResult> {
  const published = await store.scans.verdict(packageSubject({ kind: ecosystem, name }));
  if (!published) return { found: false, ecosystem, name };
  const { entry, scanId } = published;
  return {
    found: true,
    ...entry,
    versionMatches: version && entry.version ? version === entry.version : null,
    ...(publicUrl && { page: `${publicUrl}/package/${scanId}` }),
  };
}

/** The feed as JSON text with its ETag. It is built again only when a verdict has changed. */
export function createFeed(store: Store): () => Promise<{ text: string; etag: string }> {
  let held: { revision: string; text: string; etag: string } | undefined;
  return async () => {
    const revision = await store.scans.verdictsRevision();
    if (held?.revision === revision) return held;
    const entries = await store.scans.verdicts();
    // Dated by its newest entry, so that every replica serves the same bytes.
    const generatedAt = entries.reduce(
      (newest, { scannedAt }) => (scannedAt && scannedAt > newest ? scannedAt : newest),
      new Date(0).toISOString(),
    );
    const feed: ReputationFeed = { feed: 'census-reputation', v: 1, generatedAt, entries };
    const text = JSON.stringify(feed);
    held = { revision, text, etag: `"${sha256(text).slice(-32)}"` };
    return held;
  };
}
