import { setImmediate } from 'node:timers/promises';
import type { Tool } from '@census/core/drift';
import type { Tier } from '@census/core/scan';
import { newTexts } from '@census/drift';

export interface TextFinding {
  tool: string;
  /** JSON Pointer into the current tool. */
  path: string;
  ruleId: string;
  tier: Tier;
  message: string;
}

export interface TextScan {
  /** False if some text could not be scanned. */
  complete: boolean;
  findings: TextFinding[];
}

/** A keyword or a short name can carry no instruction. */
const PLAIN_WORD = /^[\w$.-]{0,20}$/;

/** Scans the text that each tool has gained. What was already approved is not raised again. */
export async function scanNewTexts(
  tools: { before: Tool | undefined; after: Tool | undefined }[],
): Promise<TextScan> {
  const scan: TextScan = { complete: true, findings: [] };
  for (const { before, after } of tools) {
    if (!after) continue;
    const texts = newTexts(before, after).filter(({ text }) => !PLAIN_WORD.test(text));
    if (texts.length === 0) continue;
    const { scanText } = await import('@census/scan');
    // One text to a line, so that a finding's line tells which text it is in.
    const lines = texts.map(({ text }) =>
      JSON.stringify({ name: after.name, description: text, inputSchema: {} }),
    );
    const { complete, findings } = await scanText(`{"tools":[${lines.join(',\n')}]}`, {
      filename: 'tools.json',
    });
    scan.complete &&= complete;
    for (const { line, ruleId, tier, message } of findings) {
      scan.findings.push({ tool: after.name, path: texts[line - 1]?.path ?? '', ruleId, tier, message });
    }
    await setImmediate();
  }
  return scan;
}
