import { Worker } from 'node:worker_threads';
import { CensusError, type PoisonedTool } from '@census/core';
import type { DriftResult } from '@census/core/drift';
import type { CheckDriftOptions, DriftReview } from '@census/engine/drift';

interface Results {
  check: DriftResult;
  review: DriftReview;
  poisoned: PoisonedTool[];
}

export interface Job {
  id: number;
  work: keyof Results;
  /** A request body, as JSON text or parsed. */
  input: { text: string } | { body: unknown };
  options: Omit<CheckDriftOptions, 'signal'>;
}

export interface Reply {
  id: number;
  result?: Results[keyof Results];
  refusal?: Pick<CensusError, 'code' | 'message' | 'details'>;
  /** Why the thread died. */
  cause?: unknown;
}

// The same file from src/ and from dist/.
const PROGRAM = new URL('../dist/drift-worker.js', import.meta.url);

/** Compares and scans catalogs on a worker thread, which starts on first use and again after it has died. */
export function createDriftThread() {
  const waiting = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let lastId = 0;

  function start(): Worker {
    let cause: unknown;
    const started = new Worker(PROGRAM, { execArgv: [] })
      .on('message', (reply: Reply) => waiting.get(reply.id)?.(reply))
      .on('error', (error) => {
        cause = error;
      })
      .on('exit', () => {
        worker = undefined;
        for (const [id, settle] of waiting) settle({ id, cause });
      });
    // A request that waits keeps the process alive by its connection.
    started.unref();
    return started;
  }

  async function run<Work extends keyof Results>(
    work: Work,
    input: Job['input'],
    { signal, ...options }: CheckDriftOptions = {},
  ): Promise<Results[Work]> {
    const id = ++lastId;
    worker ??= start();
    worker.postMessage({ id, work, input, options } satisfies Job);
    const cancel = () => worker?.postMessage({ cancel: id });
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    const { result, refusal, cause } = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
    waiting.delete(id);
    signal?.removeEventListener('abort', cancel);
    if (result) return result as Results[Work];
    if (refusal) throw new CensusError(refusal.code, refusal.message, { details: refusal.details });
    throw new Error('The comparison of two catalogs failed.', { cause });
  }

  return {
    run,
    check: (body: unknown, options?: CheckDriftOptions) => run('check', { body }, options),
    review: (body: unknown, options?: CheckDriftOptions) => run('review', { body }, options),
    findPoisoned: (tools: readonly unknown[]) => run('poisoned', { body: tools }),
    async close() {
      await worker?.terminate();
    },
  };
}
