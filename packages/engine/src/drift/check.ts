import { setImmediate } from 'node:timers/promises';
import { CensusError } from '@census/core';
import type { DriftResult } from '@census/core/drift';
import { type CompareRequestOptions, compareRequest } from '@census/drift';

const SLICE_MS = 10;

export type CheckDriftOptions = CompareRequestOptions & { signal?: AbortSignal };

/** The verdict on an `mcp-drift/1` request body. Other work gets its turn between schemas. */
export async function checkDrift(body: unknown, options: CheckDriftOptions = {}): Promise<DriftResult> {
  const steps = compareRequest(body, options);
  for (let sliceEnd = performance.now() + SLICE_MS; ; ) {
    if (options.signal?.aborted) throw new CensusError('cancelled', 'The comparison was cancelled.');
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
