import { existsSync, readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { SOURCE_CONDITION } from './tsup.base.ts';
import { thirdPartyLicences } from './tsup.licences.ts';

// Every library builds from this file: its entries are the sources that its manifest names.
function entriesOf(target: unknown): [string, string][] {
  if (typeof target !== 'object' || target === null) return [];
  const conditions = target as Record<string, unknown>;
  const source = conditions[SOURCE_CONDITION];
  if (typeof source !== 'string') return Object.values(conditions).flatMap(entriesOf);
  if (!existsSync(source)) return [];
  return [[String(conditions.default).replace(/^\.\/dist\/|\.js$/g, ''), source]];
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

export default defineConfig({
  entry: Object.fromEntries(entriesOf([manifest.exports, manifest.imports])),
  format: 'esm',
  target: 'es2023',
  external: [/^#/, /^node:/],
  removeNodeProtocol: false,
  clean: true,
  platform: 'neutral',
  // A library inlines what it uses of its devDependencies, which keeps its install light.
  esbuildPlugins: [thirdPartyLicences],
  silent: true,
  // Other packages' built declarations are quicker to read; a package's own `#` imports have none yet.
  dts: !manifest.private && { compilerOptions: manifest.imports ? {} : { customConditions: [] } },
});
