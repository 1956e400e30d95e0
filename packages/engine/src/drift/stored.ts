import { driftRequest, type Tool } from '@census/core/drift';
import type { Store } from '@census/store';
import { type DriftReview, reviewRequest } from './review.ts';

/** A comparison takes real work, and a link to one is opened by many. Each holds two catalogs. */
const MOST_REMEMBERED = 16;

/** Compares two stored catalogs, by their digests. Null if either is not held. */
export function createStoredComparer(store: Pick<Store, 'getCatalog'>, compare = reviewRequest) {
  const remembered = new Map<string, DriftReview>();
  return async (from: string, to: string): Promise<DriftReview | null> => {
    const key = `${from} ${to}`;
    const earlier = remembered.get(key);
    if (earlier) return earlier;
    const [baseline, current] = await Promise.all([store.getCatalog(from), store.getCatalog(to)]);
    if (!baseline || !current) return null;
    const request = driftRequest(baseline.tools as Tool[], current.tools as Tool[]);
    // The two probes may have spoken different protocol versions.
    const review = await compare(request, { ignoreExecution: true });
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, review);
    return review;
  };
}
