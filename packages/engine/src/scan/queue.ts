import { CensusError } from '@census/core';

const RETRY_SECONDS = 30;

/** Runs one job at a time. `admit` is asked only once there is a place, so a busy refusal costs nothing. */
export function createQueue(maxWaiting: number) {
  let size = 0;
  let last: Promise<unknown> = Promise.resolve();
  return async function enqueue<T>(admit: () => Promise<void>, job: () => Promise<T>): Promise<T> {
    if (size > maxWaiting) {
      throw new CensusError('scanner_busy', `The scanner is busy. Try again in ${RETRY_SECONDS} s.`, {
        details: { retry_after_seconds: RETRY_SECONDS },
      });
    }
    size++;
    try {
      await admit();
      const done = last.then(job);
      last = done.catch(() => {});
      return await done;
    } finally {
      size--;
    }
  };
}
