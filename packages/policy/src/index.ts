export type {
  Advisory,
  AuditEntry,
  Decision,
  DependencyTree,
  Fact,
  FactKind,
  Launch,
  Note,
  PackageInfo,
  Reason,
  Resolution,
  Row,
} from '@census/core';
export { affects, firstSafeVersion } from './advisories.ts';
export { applyCommandRules } from './command-rules.ts';
export { type JudgeInput, type Judgement, judge } from './judge.ts';
export { dependencyNotes } from './judge-installs.ts';
export { findLookalikeHost, findLookalikePackage, type WellKnown } from './lookalike/index.ts';
export { policyNotices } from './notices.ts';
export type { Install } from './observe/install.ts';
export { isFresh } from './observe/observation.ts';
export { isPrivate } from './patterns.ts';
export {
  BUILTIN_POLICY_IDS,
  type BuiltinPolicyId,
  builtinPolicy,
  isBuiltinPolicyId,
  type Policy,
  type PolicyNotice,
  releaseAgeOf,
} from './policy.ts';
export { versionTest } from './ranges.ts';
export { rejudge } from './rejudge.ts';
export { compareVersions, selectVersion } from './versions.ts';
