import { defineConfig } from 'tsup';
import { program } from '../../../tsup.base.ts';

export default defineConfig({
  ...program,
  entry: ['training/main.ts'],
  outDir: 'node_modules/.cache/training',
  outExtension: () => ({ js: '.mjs' }),
  noExternal: [/./],
  clean: true,
});
