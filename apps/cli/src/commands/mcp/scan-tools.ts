import type { ScanResult } from '@census/core/scan';
import { lookUpVerdict } from '@census/engine/scan';
import { type CensusTool, scanTools } from '@census/mcp-tools';
import { scanText } from '@census/scan';
import { formatReference, parseReference } from '@census/scan/packages';
import type { LocalCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { withScanner } from '../scan/scanner.ts';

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

/** The scan tools, working on this machine. */
export function localScanTools(context: Context, census: LocalCensus): CensusTool[] {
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
      const reference = parseReference(ref);
      const offline = !census.sources.enabled(reference.kind);
      const scan = await withScanner(context, census, { offline }, (scanner) => scanner.scan(reference));
      const { version, analysed, complete, verdict, knownBad, notes, checks } = scan;
      const findings = findingsOf(scan);
      return {
        ref: formatReference(reference),
        version,
        analysed,
        complete,
        verdict,
        knownBad,
        notes,
        findings,
        mcp: checks && { checks },
      };
    },
    verdict: (request) => lookUpVerdict(census.store, request),
  });
}
