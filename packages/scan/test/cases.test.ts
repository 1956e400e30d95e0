import { expect, test } from 'vitest';
import { RULES, scanText } from '../src/index.ts';
import { FLAGGED, QUIET } from './cases/index.ts';

const flagged = Object.entries(FLAGGED).flatMap(([rule, samples]) =>
  samples.map((sample, index) => [rule, index, ...sample]),
);

test.each(flagged)('%s flags its sample %i', async (rule, _index, filename, text) => {
  const { findings, complete } = await scanText(text, { filename });
  expect(complete).toBe(true);
  expect(
    findings.filter(({ tier }) => tier !== 'notify').map(({ ruleId }) => ruleId),
    text,
  ).toContain(rule);
});

test.each(QUIET.map((sample, index) => [index, ...sample]))(
  'quiet sample %i stays below REVIEW',
  async (_index, filename, text) => {
    const { verdict, findings } = await scanText(text, { filename });
    expect(
      findings.filter(({ tier }) => tier !== 'notify'),
      text,
    ).toEqual([]);
    expect(['CLEAN', 'CAUTION']).toContain(verdict);
  },
);

test('no finding has a higher tier than its rule', async () => {
  const rank = ['notify', 'justify', 'block'];
  for (const [filename, text] of Object.values(FLAGGED).flat()) {
    for (const { ruleId, tier } of (await scanText(text, { filename })).findings) {
      expect(rank.indexOf(tier)).toBeLessThanOrEqual(
        rank.indexOf(RULES.find(({ id }) => id === ruleId).tier),
      );
    }
  }
});
