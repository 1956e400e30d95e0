import type { PoisonedTool } from '@census/core';
import type { Tool } from '@census/core/drift';

/** Enough to name in a message, and to keep in a fact. */
const MOST_KEPT = 20;

export type FindPoisonedTools = (tools: readonly unknown[]) => Promise<PoisonedTool[]>;

/** The block-tier findings in the text of a catalog, one for each tool. The scanner loads on first use. */
export const findPoisonedTools: FindPoisonedTools = async (tools) => {
  const { scanNewTexts } = await import('./scan-texts.ts');
  // A server can list anything, and a model reads a malformed tool too.
  const listed = tools.map(
    (tool): Tool => ({ ...Object(tool), name: String(Object(tool).name).slice(0, 128) }),
  );
  const { findings } = await scanNewTexts(listed.map((after) => ({ before: undefined, after })));
  const worst = findings.filter(({ tier }) => tier === 'block');
  const byTool = new Map(worst.toReversed().map(({ tool, ruleId }) => [tool, { tool, ruleId }]));
  return [...byTool.values()].reverse().slice(0, MOST_KEPT);
};
