import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES, rulesetDigest, scanText } from '../src/index.ts';

const INTRODUCTION = `# Scan rules

<!-- Generated from packages/scan/src/rules by \`pnpm exec vitest run packages/scan/test/catalogue --update\`. -->

The worst finding decides the verdict: \`notify\` gives CAUTION, \`justify\` REVIEW and \`block\` DO-NOT-INSTALL.
A rule's tier is its highest. A finding is lower where the evidence is weaker, as when a README shows a setting
or an address is known only at run time. A file lists at most 25 findings of one rule and tier.

A capability alone is no finding: reading a variable, starting a program and naming \`.env\` are ordinary.
Nor is a sentence that quotes, reports or forbids an act, or a sample under a heading such as "Never do this".

A message that says "reads like" comes from the [wording classifier](../packages/scan/training/README.md), not from a
pattern. It is a likeness, so it is never worse than REVIEW: read the sentence.
`;

const NEW_RULE = `## Adding a rule

1. Write \`packages/scan/src/rules/<id>.ts\` and list it in \`index.ts\` there. A rule is shown observations, such as a
   sentence or a value that is sent, and returns a message. A rule for prose names the \`cues\` that a sentence must hold.
2. Add samples that it must flag, and samples that look alike but are harmless, to \`packages/scan/test/cases\`.
3. For a technique in prose, also [teach the classifier](../packages/scan/training/README.md) and give the rule its \`resembling\` message.
4. Generate this page again, and run the \`scan-corpus\` and \`scan-scaling\` benchmarks.
`;

test('docs/rules.md is current', async () => {
  const rows = RULES.map(
    ({ id, tier, category, title }) => `| [\`${id}\`](#${id}) | ${tier} | ${category} | ${title} |\n`,
  );
  const table = `| Rule | Tier | Category | Finds |\n|---|---|---|---|\n${rows.join('')}`;
  const entries = RULES.map(
    ({ id, title, why, remedy }) => `## ${id}\n\n${title}. ${why}\n\n**Remedy.** ${remedy}\n`,
  );
  await expect([INTRODUCTION, table, ...entries, NEW_RULE].join('\n')).toMatchFileSnapshot(
    '../../../docs/rules.md',
  );
});

test('each rule has an id of its own, which names its file', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
  for (const { id } of RULES)
    expect(existsSync(new URL(`../src/rules/${id}.ts`, import.meta.url)), id).toBe(true);
});

test('a result names the ruleset that made it', async () => {
  expect(rulesetDigest()).toMatch(/^sha256:[\da-f]{64}$/);
  expect((await scanText('')).rulesetDigest).toBe(rulesetDigest());
});
