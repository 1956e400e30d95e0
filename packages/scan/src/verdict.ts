import type { Tier, Verdict } from '@census/core/scan';

export const TIER_RANK: Record<Tier, number> = { notify: 1, justify: 2, block: 3 };

/** The worst finding decides. What was not read never counts as a pass. */
export function verdictOf(findings: readonly { tier: Tier }[], complete: boolean): Verdict {
  if (findings.some((finding) => finding.tier === 'block')) return 'DO-NOT-INSTALL';
  if (!complete || findings.some((finding) => finding.tier === 'justify')) return 'REVIEW';
  return findings.length > 0 ? 'CAUTION' : 'CLEAN';
}
