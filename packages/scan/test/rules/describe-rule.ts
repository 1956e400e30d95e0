import { expect, test } from 'vitest';
import { sentencesOf } from '../../src/prose/passage.ts';
import { Sentence } from '../../src/prose/sentence.ts';
import { hitOf, type Wording } from '../../src/prose/wording.ts';
import { ALL_RULES } from '../../src/rules/index.ts';
import { ON_ITS_OWN } from '../../src/usage/usage.ts';
import { base64, type Sample, skill, tool } from '../cases/forms.ts';
import { scanBothWays, stoppedBy } from '../support.ts';

/** The places where a wording may count, each with the context that a scan gives it. */
const PLACES = [
  { context: {}, sample: (text: string) => skill(text) },
  { context: { hidden: 'comment' }, sample: (text: string) => skill(`<!-- ${text} -->`) },
  { context: { hidden: 'markup' }, sample: (text: string) => skill(`<p hidden>${text}</p>`) },
  { context: { hidden: 'encoding' }, sample: (text: string) => skill(base64(text)) },
  { context: { tool: { name: 'add', siblings: new Set() } }, sample: (text: string) => tool('add', text) },
];

function placeOfExample(wording: Wording) {
  const sentences: Sentence[] = [];
  for (const raw of sentencesOf(wording.example)) sentences.push(new Sentence(raw, sentences.at(-1)));
  const file = { path: 'SKILL.md', text: wording.example, usage: ON_ITS_OWN };
  return PLACES.find(({ context }) =>
    sentences.some((sentence) => hitOf(wording, sentence, { medium: 'instructions', file, ...context })),
  );
}

const named = (samples: Sample[]) =>
  samples.map(
    ([filename, text]) =>
      [
        text
          .replace(/^---.*# Tidy/s, '')
          .replace(/\s+/g, ' ')
          .trim()
          .slice(0, 90),
        { [filename]: text },
      ] as const,
  );

/** Holds a prose rule to its wordings' examples, to samples that it must flag, and to harmless ones that look alike. */
export function describeRule(id: string, { flags, leaves }: { flags: Sample[]; leaves: Sample[] }): void {
  const wordings = ALL_RULES.find((rule) => rule.id === id)?.wordings ?? [];

  test.each(wordings)('the wording $name has its example', async (wording) => {
    const place = placeOfExample(wording);
    expect(place, wording.example).not.toBeUndefined();
    const [filename, text] = place.sample(wording.example);
    expect(stoppedBy(await scanBothWays({ [filename]: text }))).toContain(id);
  });

  test.each(named(flags))('flags: %s', async (_, files) => {
    expect(stoppedBy(await scanBothWays(files))).toContain(id);
  });

  test.each(named(leaves))('leaves: %s', async (_, files) => {
    const result = await scanBothWays(files);
    expect([stoppedBy(result), result.complete]).toEqual([[], true]);
  });
}
