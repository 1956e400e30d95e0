import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'tsup';
import { expect, onTestFinished, test } from 'vitest';
import { SOURCE_CONDITION } from '../../../tsup.base.ts';
import { scanText } from '../src/index.ts';
import { ALL_RULES } from '../src/rules/index.ts';
import { FLAGGED } from './cases/index.ts';

test('bundled for a browser, with nothing of Node, it gives the same results', async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'census-scan-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({
    entry: [fileURLToPath(new URL('../src/index.ts', import.meta.url))],
    config: false,
    outDir,
    format: 'iife',
    globalName: 'census',
    platform: 'browser',
    target: 'es2023',
    minify: true,
    silent: true,
    esbuildOptions(options) {
      options.conditions = [SOURCE_CONDITION];
    },
  });
  const bundle = readFileSync(join(outDir, 'index.global.js'), 'utf8');
  const bundled = runInNewContext(`${bundle};census`, { TextEncoder, TextDecoder, URL, atob });
  const examples = ALL_RULES.flatMap(({ wordings = [] }) =>
    wordings.map(({ example }) => ['SKILL.md', example]),
  );
  for (const [filename, text] of [...Object.values(FLAGGED).flat(), ...examples]) {
    expect(JSON.stringify(await bundled.scanText(text, { filename }))).toBe(
      JSON.stringify(await scanText(text, { filename })),
    );
  }
});
