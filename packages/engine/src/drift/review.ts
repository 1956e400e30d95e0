import type { DriftFinding, DriftRequest, DriftResult, Tool } from '@census/core/drift';
import { type CheckDriftOptions, checkDrift } from './check.ts';
import { scanNewTexts, type TextScan } from './scan-texts.ts';

/** A tool with findings, as each catalog has it. */
export interface ToolReview {
  name: string;
  before: Tool | undefined;
  after: Tool | undefined;
  findings: DriftFinding[];
}

/** A verdict with what a person needs to judge it. The worst tool comes first. */
export interface DriftReview {
  result: DriftResult;
  tools: ToolReview[];
  scan: TextScan;
}

/** The wire's result, and `text_scan` if the scan of changed text has something to say. */
export type DriftReport = DriftResult & { text_scan?: TextScan };

/** `checkDrift`, then `reviewOf`. */
export async function reviewRequest(body: unknown, options?: CheckDriftOptions): Promise<DriftReview> {
  const result = await checkDrift(body, options);
  const { baseline, current } = body as DriftRequest;
  return reviewOf(result, baseline.tools, current.tools);
}

/** Groups the result that two catalogs gave by tool, and scans the text that changed. */
export async function reviewOf(
  result: DriftResult,
  baseline: readonly Tool[],
  current: readonly Tool[],
): Promise<DriftReview> {
  const byName = (tools: readonly Tool[]) => new Map(tools.map((tool) => [tool.name, tool]));
  const [before, after] = [byName(baseline), byName(current)];
  const tools = new Map<string, ToolReview>();
  for (const finding of result.findings) {
    const name = finding.tool;
    const review = tools.get(name) ?? {
      name,
      before: before.get(name),
      after: after.get(name),
      findings: [],
    };
    review.findings.push(finding);
    tools.set(name, review);
  }
  const scan = await scanNewTexts([...tools.values()]);
  scan.complete &&= !result.coverage.truncated;
  return { result, tools: [...tools.values()], scan };
}

export function driftReport({ result, scan }: DriftReview): DriftReport {
  return scan.complete && scan.findings.length === 0 ? result : { ...result, text_scan: scan };
}
