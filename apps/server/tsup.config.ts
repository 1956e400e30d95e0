import { defineConfig } from 'tsup';
import { program } from '../../tsup.base.ts';

export default defineConfig({
  ...program,
  entry: ['src/bin.ts', 'src/analysis-process.ts', 'src/audit-worker.ts', 'src/drift-worker.ts'],
  clean: true,
});
