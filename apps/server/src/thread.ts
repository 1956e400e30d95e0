import { parentPort, Worker } from 'node:worker_threads';
import { CensusError, isCensusError } from '@census/core';

/** What a thread can do, by name. Inputs and results are copied between threads. */
type Work = Record<string, (input: never, signal: AbortSignal) => unknown>;

interface Job {
  id: number;
  name: string;
  input: unknown;
}

interface Reply {
  id: number;
  done?: { result: unknown };
  refusal?: Pick<CensusError, 'code' | 'message' | 'details' | 'line' | 'column'>;
  /** Why the thread died. */
  cause?: unknown;
}

/** Runs a program on a worker thread, which starts on first use and again after it has died. */
export function createThread<Offered extends Work>(program: URL, workerData?: unknown) {
  const waiting = new Map<number, (reply: Reply) => void>();
  let worker: Worker | undefined;
  let lastId = 0;

  function start(): Worker {
    let cause: unknown;
    const started = new Worker(program, { execArgv: [], workerData })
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

  async function run<Name extends keyof Offered & string>(
    name: Name,
    input: Parameters<Offered[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const id = ++lastId;
    worker ??= start();
    worker.postMessage({ id, name, input } satisfies Job);
    const cancel = () => worker?.postMessage({ cancel: id });
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    const { done, refusal, cause } = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
    waiting.delete(id);
    signal?.removeEventListener('abort', cancel);
    if (done) return done.result as Awaited<ReturnType<Offered[Name]>>;
    if (refusal) throw new CensusError(refusal.code, refusal.message, refusal);
    throw new Error(`The work "${name}" failed on its thread.`, { cause });
  }

  return {
    run,
    /** `tidyUp` is run first, if the thread was started. */
    async close(tidyUp?: () => Promise<unknown>) {
      worker?.ref();
      if (worker) await tidyUp?.().catch(() => {});
      await worker?.terminate();
    },
  };
}

/** The thread's own side. */
export function offerWork(work: Work): void {
  const underWay = new Map<number, AbortController>();

  async function replyTo({ id, name, input }: Job, signal: AbortSignal): Promise<Reply> {
    try {
      return { id, done: { result: await work[name]?.(input as never, signal) } };
    } catch (error) {
      // Any other error's message may quote a request, so it stays here.
      if (!isCensusError(error)) return { id };
      const { code, message, details, line, column } = error;
      return { id, refusal: { code, message, details, line, column } };
    }
  }

  parentPort?.on('message', async (job: Job | { cancel: number }) => {
    if ('cancel' in job) return underWay.get(job.cancel)?.abort();
    const controller = new AbortController();
    underWay.set(job.id, controller);
    parentPort?.postMessage(await replyTo(job, controller.signal));
    underWay.delete(job.id);
  });
}
