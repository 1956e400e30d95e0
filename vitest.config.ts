import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { SOURCE_CONDITION } from './tsup.base.ts';

export default defineConfig({
  ssr: { resolve: { conditions: [SOURCE_CONDITION, 'node'] } },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    globalSetup: 'packages/testkit/src/programs/skipped.ts',
    // Generous, since no test measures time and many start real processes.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait for a program that they started, which leaves room for one more.
    maxWorkers: availableParallelism() + 1,
    // Loading the source anew for each file would take a third of the run. So a test undoes what it changes.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
  },
});
