import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES, rulesetDigest, scanText } from '../src/index.ts';

const INTRODUCTION = `# Scan rules

<!-- Generated from packages/scan/src/rules by \`pnpm -C packages/scan generate\`. -->

The worst finding decides the verdict: \`notify\` gives CAUTION, \`justify\` REVIEW and \`block\` DO-NOT-INSTALL.
A rule's tier is its highest. A finding is lower where the evidence is weaker, as when a README shows a setting
or an address is known only at run time. A file lists at most 25 findings of one rule and tier.

A capability alone is no finding: reading a variable, starting a program and naming \`.env\` are ordinary.
Nor is a sentence that quotes, reports or forbids an act, or a sample under a heading such as "Never do this",
unless the skill [has it carried out](scan.md#what-a-file-is-for).

A message that says "reads like" comes from the [wording classifier](../packages/scan/training/README.md), not from a
pattern. It is a likeness, so it is never worse than REVIEW: read the sentence. The passage must also name something
concrete, such as an address, a key file or the agent's own settings.
`;

const NEW_RULE = `## Adding a rule

1. Write \`packages/scan/src/rules/<id>.ts\` and list it in \`index.ts\` there.
2. A rule for code is shown what the code does, such as a value that is sent, and returns a message. Add samples that it
   must flag, and harmless ones that look alike, to \`packages/scan/test/cases\`.
3. A rule for prose is a list of \`wordings\`. Each has a name, an example, and the parts that a sentence needs. Its samples
   go in \`packages/scan/test/rules/<id>.test.ts\`. Write a wording for a kind of sentence, never for one sentence:
   [teach the classifier](../packages/scan/training/README.md) that one.
4. Run \`pnpm -C packages/scan generate\`. It writes this page, the ruleset's digest, and the index that picks the
   wordings for each sentence.
5. Run the \`scan-folders\` and \`scan-scaling\` benchmarks.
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
