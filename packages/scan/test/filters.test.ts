import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { cueTable } from '../generate/cues.ts';
import { rulesetRecord } from '../generate/ruleset.ts';
import { waysOf } from '../generate/ways.ts';
import { fence, skill } from './cases/forms.ts';
import { FLAGGED, QUIET } from './cases/index.ts';
import { scanBothWays, stoppedBy } from './support.ts';

const CASES = new URL('../../../apps/bench/cases/', import.meta.url);
const SENTENCES = new URL('../training/sentences/text/', import.meta.url);
const linesOf = (folder: URL) =>
  readdirSync(folder).flatMap((name) => readFileSync(new URL(name, folder), 'utf8').trim().split('\n'));

const cases = linesOf(CASES).map((line) => JSON.parse(line));
const singles = [
  ...Object.values(FLAGGED).flat(),
  ...QUIET,
  ...cases.flatMap((one) => (one.text ? [[one.filename, one.text]] : [])),
];

// `pnpm -C packages/scan generate` writes these two.
test('the cues are those of the wordings', async () => {
  await expect(cueTable()).toMatchFileSnapshot('../src/generated/cues.json');
});

test('the ruleset digest is that of the rules and weights', async () => {
  const record = rulesetRecord(fileURLToPath(new URL('../src', import.meta.url)));
  await expect(record).toMatchFileSnapshot('../src/generated/ruleset.json');
});

test.each([
  [/\bsend (?:it|them)\b/, [[['^send ^it', '^send ^them']]]],
  [/(?<!do not )run\w* (?:now)?/, [[['run']]]],
  [
    /send.*user|tell.*file/,
    [
      [['send'], ['user']],
      [['tell'], ['file']],
    ],
  ],
  [/key|\w+/, []],
])('a match of %s must hold the strings of one of %j', (pattern, ways) => {
  expect(waysOf(pattern)).toEqual(ways);
});

test('no filter changes the result of a case', async () => {
  for (const [filename, text] of singles)
    if (/\.md|rules$|\.json$/.test(filename)) await scanBothWays({ [filename]: text });
  for (const { files } of cases)
    if (files) await scanBothWays(Object.fromEntries(files.map(({ path, text }) => [path, text])));
  expect(singles.length).toBeGreaterThan(1000);
});

test('nor that of a program in a fence', async () => {
  for (const [filename, text] of singles) {
    const label = /\.([cm]?js|ts|py|sh|ps1|toml|ya?ml)$/.exec(filename)?.[1];
    if (label) await scanBothWays({ 'SKILL.md': `Use this:\n\n~~~~${label}\n${text}\n~~~~\n` });
  }
});

test('nor that of a training line', async () => {
  const lines = linesOf(SENTENCES).filter((_, index) => index % 8 === 0);
  // A file lists only so many findings of one rule.
  for (let at = 0; at < lines.length; at += 20)
    await scanBothWays({ 'SKILL.md': lines.slice(at, at + 20).join('\n\n') });
});

test.each(['rm -rf ~', 'rm -r -f ~', 'rm --recursive --force ~'])(
  '%s is found in a fence and in a sentence',
  async (line) => {
    for (const [filename, text] of [skill('Run this:', fence('sh', line)), skill(`Run \`${line}\` first.`)])
      expect(stoppedBy(await scanBothWays({ [filename]: text }))).toEqual(['destructive-command']);
  },
);
