// The thread that compares catalogs: one hard schema takes a second, and the server has to go on answering.
import { parentPort } from 'node:worker_threads';
import { isCensusError } from '@census/core';
import { parseStrictJson } from '@census/drift';
import { checkDrift, findPoisonedTools, reviewRequest } from '@census/engine/drift';
import type { Job, Reply } from './drift-thread.ts';

const WORK = {
  check: checkDrift,
  review: reviewRequest,
  poisoned: (tools: unknown) => findPoisonedTools(tools as unknown[]),
};
const underWay = new Map<number, AbortController>();

async function replyTo({ id, work, input, options }: Job, signal: AbortSignal): Promise<Reply> {
  try {
    const body = 'text' in input ? parseStrictJson(input.text) : input.body;
    return { id, result: await WORK[work](body, { ...options, signal }) };
  } catch (error) {
    // Any other error's message may quote a catalog, so it stays here.
    if (!isCensusError(error)) return { id };
    return { id, refusal: { code: error.code, message: error.message, details: error.details } };
  }
}

parentPort?.on('message', async (job: Job | { cancel: number }) => {
  if ('cancel' in job) return underWay.get(job.cancel)?.abort();
  const controller = new AbortController();
  underWay.set(job.id, controller);
  parentPort?.postMessage(await replyTo(job, controller.signal));
  underWay.delete(job.id);
});
