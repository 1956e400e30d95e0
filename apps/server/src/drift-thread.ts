import type { CheckDriftOptions } from '@census/engine/drift';
import type { Comparison, DriftWork } from './drift-worker.ts';
import { createThread } from './thread.ts';

// The same file from src/ and from dist/.
const PROGRAM = new URL('../dist/drift-worker.js', import.meta.url);

/** Compares and scans catalogs on a worker thread. */
export function createDriftThread() {
  const thread = createThread<DriftWork>(PROGRAM);
  const run = <Name extends 'check' | 'review'>(
    name: Name,
    input: Comparison['input'],
    { signal, ...options }: CheckDriftOptions = {},
  ) => thread.run(name, { input, options }, signal);
  return {
    run,
    check: (body: unknown, options?: CheckDriftOptions) => run('check', { body }, options),
    review: (body: unknown, options?: CheckDriftOptions) => run('review', { body }, options),
    findPoisoned: (tools: readonly unknown[]) => thread.run('findPoisonedTools', tools),
    close: () => thread.close(),
  };
}
