import type { Decision, Reason } from '@census/core';

const SCOPES: Record<string, { only: string; says: string }> = {
  image_contents_not_checked: {
    only: 'listing only',
    says: 'Only its listing passes. What is inside its image was not checked, and has not passed.',
  },
  dependencies_not_checked: {
    only: 'server only',
    says: "Only the server's own package passes. Its dependencies were not checked, and have not passed.",
  },
};

/** What a PASS leaves out, if anything. Such a PASS is never shown in green. */
export function unchecked({ decision, reasons }: { decision: Decision; reasons: Reason[] }) {
  const found = Object.entries(SCOPES).find(([code]) => reasons.some((reason) => reason.code === code));
  return decision === 'PASS' && found ? found[1] : null;
}
