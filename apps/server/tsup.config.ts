import { defineConfig } from 'tsup';
import { program } from '../../tsup.base.ts';
import { thirdPartyLicences } from '../../tsup.licences.ts';

export default defineConfig({
  ...program,
  entry: ['src/bin.ts', 'src/analysis-process.ts', 'src/audit-worker.ts', 'src/drift-worker.ts'],
  clean: true,
  esbuildPlugins: [thirdPartyLicences],
});
