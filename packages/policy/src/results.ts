import type { Decision, Reason, ReasonResult } from '@census/core';

const RESULT_RANK: Record<ReasonResult, number> = { context: 0, unknown: 1, review: 2, block: 3 };
const DECISION_RANK: Record<Decision, number> = { PASS: 0, UNKNOWN: 1, REVIEW: 2, BLOCK: 3 };
const DECISION_OF: Record<ReasonResult, Decision> = {
  context: 'PASS',
  unknown: 'UNKNOWN',
  review: 'REVIEW',
  block: 'BLOCK',
};

export function isStricter(a: ReasonResult, b: ReasonResult): boolean {
  return RESULT_RANK[a] > RESULT_RANK[b];
}

export function stricter(a: ReasonResult, b: ReasonResult | undefined): ReasonResult {
  return b !== undefined && isStricter(b, a) ? b : a;
}

/** Worst first; reasons of one result keep their order. */
export function sortReasons(reasons: Reason[]): Reason[] {
  return reasons.sort((a, b) => RESULT_RANK[b.result] - RESULT_RANK[a.result]);
}

/** The worst of `floor` and what the reasons ask for. */
export function decide(reasons: Reason[], floor: Decision): Decision {
  let worst = floor;
  for (const { result } of reasons) {
    if (DECISION_RANK[DECISION_OF[result]] > DECISION_RANK[worst]) worst = DECISION_OF[result];
  }
  return worst;
}
