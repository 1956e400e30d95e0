import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { SOURCE_CONDITION } from './tsup.base.ts';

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

/** Core inlines the few functions that it uses of these, which keeps every small library's install light. */
const INLINED = manifest.name === '@census/core' ? ['@exodus/bytes', '@noble/hashes'] : [];

async function writeLicences(): Promise<void> {
  const texts = INLINED.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`);
  if (texts.length > 0) writeFileSync('dist/THIRD-PARTY-LICENSES', texts.join('\n\n'));
}

export default defineConfig({
  entry: Object.fromEntries(entriesOf([manifest.exports, manifest.imports])),
  format: 'esm',
  target: 'es2023',
  external: [/^#/, /^node:/],
  removeNodeProtocol: false,
  clean: true,
  platform: 'neutral',
  onSuccess: writeLicences,
  silent: true,
  // Other packages' built declarations are quicker to read; a package's own `#` imports have none yet.
  dts: !manifest.private && { compilerOptions: manifest.imports ? {} : { customConditions: [] } },
});
