import { rmSync, writeFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { defineConfig } from 'tsup';
import { program } from '../../tsup.base.ts';
import { thirdPartyLicences } from '../../tsup.licences.ts';

// Two builds write here side by side, so neither may clean.
rmSync('dist', { recursive: true, force: true });

// CommonJS starts sooner than ES modules, and on Node 20 only it can use a code cache.
// esbuild splits only ES modules into chunks, so each chunk is converted afterwards.
const toCommonJs = {
  name: 'to-commonjs',
  renderChunk: (code: string) =>
    transform(code, {
      format: 'cjs',
      // Names stay, so that a stack trace can be read.
      minifyWhitespace: true,
      minifySyntax: true,
      banner: '"use strict";',
      supported: { 'dynamic-import': false },
      // createRequire, the one reader of this URL, takes a path as well.
      define: { 'import.meta.url': '__filename' },
    }),
};

const shared = { ...program, banner: {}, outExtension: () => ({ js: '.js' }) };

export default defineConfig([
  {
    ...shared,
    entry: ['src/main.ts', 'src/late-hook.ts'],
    plugins: [toCommonJs],
    esbuildPlugins: [thirdPartyLicences],
  },
  {
    ...shared,
    format: 'cjs',
    entry: ['src/bin.ts'],
    splitting: false,
    // Parsed before every tool call.
    minifyWhitespace: true,
    minifySyntax: true,
    onSuccess: async () => writeFileSync('dist/package.json', '{ "type": "commonjs" }\n'),
  },
]);
