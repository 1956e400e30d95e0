export { type CheckDriftOptions, checkDrift } from './check.ts';
export { findPoisonedTools } from './poisoned.ts';
export {
  type DriftReport,
  type DriftReview,
  driftReport,
  reviewOf,
  reviewRequest,
  type ToolReview,
} from './review.ts';
export type { TextFinding, TextScan } from './scan-texts.ts';
export { createStoredComparer } from './stored.ts';
