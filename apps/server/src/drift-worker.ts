// The thread that compares catalogs: one hard schema takes a second, and the server has to go on answering.
import { parseStrictJson } from '@census/drift';
import { type CheckDriftOptions, checkDrift, findPoisonedTools, reviewRequest } from '@census/engine/drift';
import { offerWork } from './thread.ts';

export interface Comparison {
  /** A request body, as JSON text or parsed. */
  input: { text: string } | { body: unknown };
  options: Omit<CheckDriftOptions, 'signal'>;
}

const comparing =
  <Result>(compare: (body: unknown, options: CheckDriftOptions) => Result) =>
  ({ input, options }: Comparison, signal: AbortSignal) =>
    compare('text' in input ? parseStrictJson(input.text) : input.body, { ...options, signal });

const work = { check: comparing(checkDrift), review: comparing(reviewRequest), findPoisonedTools };
export type DriftWork = typeof work;

offerWork(work);
