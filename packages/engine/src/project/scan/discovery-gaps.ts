import type { DiscoveryGap } from '@census/config-parse/discover';
import { amend, notAnalysed, unread } from '@census/scan/packages';
import { isScanned, type Outcome } from './outcome.ts';

/** What the search for targets left out makes its file, or else the working folder, incomplete. */
export function withGaps(outcomes: Outcome[], gaps: DiscoveryGap[]): Outcome[] {
  const amended = outcomes.map((outcome) => {
    const own = gaps.filter(({ path }) => path === outcome.target);
    if (own.length === 0 || !isScanned(outcome)) return outcome;
    const skipped = own.map(({ path, message }) => unread(path, message));
    return { ...outcome, ...amend(outcome, [], skipped) };
  });
  const analysed = outcomes.some((outcome) => isScanned(outcome) && outcome.analysed);
  const others = gaps
    .filter(({ path }) => !outcomes.some(({ target }) => target === path))
    .map(
      ({ path, message }): Outcome => ({
        target: path,
        kind: 'folder',
        analysed,
        ...notAnalysed(message, path),
      }),
    );
  return [...amended, ...others];
}
