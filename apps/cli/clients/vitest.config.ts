import { defineConfig } from 'vitest/config';
import { SOURCE_CONDITION } from '../../../tsup.base.ts';

export default defineConfig({
  cacheDir: process.env.TMPDIR,
  ssr: { resolve: { conditions: [SOURCE_CONDITION, 'node'] } },
  test: { include: ['*.test.ts'], testTimeout: 900_000, maxWorkers: 1, reporters: ['verbose'] },
});
