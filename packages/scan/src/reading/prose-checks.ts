import type { Wording } from '../prose/wording.ts';
import { ALL_RULES } from '../rules/index.ts';
import type { Likeness, Rule } from '../rules/rule.ts';

export type ProseCheck = { rule: Rule } & (
  | { wording: Wording; likeness?: undefined }
  | { likeness: Likeness; wording?: undefined }
);

/** All that is asked of a sentence, in the order that `cues.json` keeps. */
export const PROSE_CHECKS: ProseCheck[] = ALL_RULES.flatMap((rule) => [
  ...(rule.wordings ?? []).map((wording) => ({ rule, wording })),
  ...(rule.likeness ? [{ rule, likeness: rule.likeness }] : []),
]);
