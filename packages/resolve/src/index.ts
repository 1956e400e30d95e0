export type {
  EntryInput,
  Launch,
  LaunchKind,
  LaunchModifier,
  LaunchPackage,
  Method,
  Note,
  Pin,
  Resolution,
  Row,
  RowPackage,
  RowRemote,
  ServerEntry,
} from '@census/core';
export { packagesOf } from '@census/core';
export { configDigest, entryInput, maskLaunch, stableInput, stableLaunch } from './echo.ts';
export { identifyingEntry } from './identifying.ts';
export { identifyLaunch } from './launch/identify.ts';
export type { LaunchInput } from './launch/input.ts';
export { entryKeys, queryKeys, rowKeys } from './match/keys.ts';
export { createMemoryLookup, type Lookup, packageRow } from './match/lookup.ts';
export { type PinEdit, pinEdit } from './pin.ts';
export { resolveEntry } from './resolve.ts';
export { type RunnerCall, runnerCall } from './runner-call.ts';
export { typedReference } from './typed-reference.ts';
