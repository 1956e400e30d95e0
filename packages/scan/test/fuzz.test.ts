import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scanFiles, scanText } from '../src/index.ts';
import { FLAGGED, QUIET } from './cases/index.ts';

const SAMPLES = [...Object.values(FLAGGED).flat(), ...QUIET];
const NAMES = [
  'SKILL.md',
  'a.sh',
  'a.js',
  'a.tsx',
  'a.py',
  '.mcp.json',
  'a.toml',
  'a.yaml',
  'a.html',
  '.env',
  'a',
];
const MARKS = [
  '',
  '"',
  "'",
  '`',
  '```',
  '\n',
  '\\',
  '(',
  ')',
  '{',
  '}',
  '[',
  '$(',
  '<<',
  '<!--',
  '|',
  '#',
  '=',
  '\ud800',
  '\0',
  '\u200b',
  '\ufffc',
  '__proto__',
];
const settings = { seed: Number(process.env.FUZZ_SEED ?? 6), numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };

const edit = fc.tuple(
  fc.nat(),
  fc.nat(12),
  fc.oneof(
    fc.constantFrom(...MARKS),
    fc.constantFrom(...SAMPLES).map(([, text]) => text.slice(-60)),
  ),
);

test('damaged samples are scanned, and their findings point into them', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      fc.array(edit, { maxLength: 5 }),
      fc.option(fc.constantFrom(...NAMES), { freq: 2 }),
      async ([own, original], edits, other) => {
        const text = edits.reduce((current, [place, cut, insert]) => {
          const at = place % (current.length + 1);
          return current.slice(0, at) + insert + current.slice(at + cut);
        }, original);
        const { findings, complete, verdict } = await scanText(text, { filename: other ?? own });
        if (!complete) expect(['REVIEW', 'DO-NOT-INSTALL']).toContain(verdict);
        for (const { line, column, frame, message } of findings) {
          expect(column).toBeLessThanOrEqual(text.split('\n')[line - 1].length + 1);
          expect(frame.text + message).not.toMatch(/[\p{Cc}\p{Cf}]/u);
        }
      },
    ),
    settings,
  );
});

test('modules that import each other keep every finding that each has alone', async () => {
  const IMPORTS = { js: (n) => `\nconst m = require('./m${n}');`, py: (n) => `\nfrom m${n} import *\n` };
  const code = SAMPLES.filter(([name]) => name === 'index.js' || name === 'main.py');
  const places = ({ findings }) => findings.map(({ ruleId, path, line }) => `${ruleId} ${path}:${line}`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...code), { minLength: 2, maxLength: 4 }), async (samples) => {
      const files = samples.map(([name, text], n) => ({
        path: `m${n}.${name.slice(-2)}`,
        bytes: new TextEncoder().encode(text + IMPORTS[name.slice(-2)]((n + 1) % samples.length)),
      }));
      const together = places(await scanFiles(files));
      for (const file of files)
        expect(together).toEqual(expect.arrayContaining(places(await scanFiles([file]))));
    }),
    { ...settings, numRuns: settings.numRuns / 10 },
  );
});

test('any bytes are either read or listed as skipped', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...NAMES), fc.uint8Array({ maxLength: 300 }), async (path, bytes) => {
      const { coverage } = await scanFiles([{ path, bytes }]);
      expect(coverage.read.length + coverage.skipped.length).toBeGreaterThan(0);
    }),
    { ...settings, numRuns: settings.numRuns / 5 },
  );
});
