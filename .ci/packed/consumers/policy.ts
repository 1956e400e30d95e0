import {
  builtinPolicy,
  type Decision,
  type Fact,
  judge,
  type Resolution,
  type WellKnown,
} from '@census/policy';

export const decide = (resolution: Resolution, facts: Fact[], wellKnown: WellKnown): Decision =>
  judge({ resolution, facts, wellKnown, policy: builtinPolicy(), now: Date.now() }).decision;
