export { approvedCatalog } from './approved.ts';
export {
  compareIdentity,
  type Difference,
  type DifferenceCode,
  describeLaunch,
  findLocked,
  type Standing,
  standingOf,
} from './compare.ts';
export { type CatalogComparison, compareCatalog } from './compare-catalog.ts';
export { compareFiles, type FileChange } from './compare-files.ts';
export { formatLock } from './format.ts';
export { findGuarded, parseHeaders, type Unwrapped, unwrapGuard } from './guarded.ts';
export { type LaunchDetails, lockLaunch } from './launch.ts';
export { isLockable, lockedTree, packageLines } from './packages.ts';
export { parseLock } from './parse.ts';
export type { Place } from './paths.ts';
export { createScrub, type Scrub } from './scrub.ts';
export {
  type AcceptedFinding,
  type Catalog,
  type Coverage,
  type FileDigests,
  type Identity,
  LOCK_FILE,
  type Lock,
  type LockedLaunch,
  type LockedServer,
  type LockedSkill,
  NOT_LAUNCHED,
  type Prompt,
} from './types.ts';
