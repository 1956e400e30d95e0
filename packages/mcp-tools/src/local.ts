import type { ScanResult } from '@census/core/scan';
import { requireStamp } from '@census/engine/metered';
import type { Census } from '@census/engine/project';
import { scanText } from '@census/scan';
import { formatReference } from '@census/scan/packages';
import { auditTool } from './audit.ts';
import { driftTools } from './drift.ts';
import { queryTools } from './query.ts';
import { scanTools } from './scan.ts';
import type { CensusTool } from './tool.ts';

/** A model reads the answer, so a finding gives its place but none of the text, which may be an order to it. */
function findingsOf({ findings }: ScanResult) {
  return findings.map(({ ruleId, category, tier, path, line }) => ({
    threatId: ruleId,
    category,
    tier,
    relativePath: path || null,
    line,
  }));
}

function localScanTools(census: Census): CensusTool[] {
  return scanTools({
    async paste({ text, filename }) {
      const result = await scanText(text, { filename });
      const { verdict, complete, launches } = result;
      return {
        verdict,
        complete,
        findings: findingsOf(result),
        mcp: launches.length > 0 ? { launches } : null,
      };
    },
    async package({ ref }) {
      const scan = await census.scanPackage(ref);
      const { reference, version, analysed, complete, verdict, knownBad, notes, checks } = scan;
      return {
        ref: formatReference(reference),
        ...{ version, analysed, complete, verdict, knownBad, notes },
        findings: findingsOf(scan),
        mcp: checks && { checks },
      };
    },
    verdict: census.publishedVerdict,
  });
}

/**
 * Every Census tool, working on this machine. Each call reads the policy anew.
 *
 * @example
 * const tools = await localTools(await openCensus({ cwd: process.cwd() }));
 * serveStdio(() => createToolServer({ version: '1.0.0', tools }));
 */
export async function localTools(census: Census): Promise<CensusTool[]> {
  // A faulty policy is said at once, not at the first call.
  await census.policy();
  const tools = [
    auditTool(async ({ policyId, warnings, ...request }) => ({
      ...(await census.auditEntries(request, policyId)),
      warnings,
    })),
    ...queryTools({
      queries: await census.queries(),
      stamp: async (name, policyId) => requireStamp(await census.stamp(name, policyId)),
    }),
    ...localScanTools(census),
    ...driftTools(),
  ];
  return tools.map((tool) => ({
    ...tool,
    run(args) {
      census.reload();
      return tool.run(args);
    },
  }));
}
