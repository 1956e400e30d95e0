export type {
  Account,
  AuditList,
  DeliveredPolicy,
  Ledger,
  NewKey,
  PolicyList,
  Pricing,
  StoredAudit,
} from './account.ts';
export type { AuditRun, FileError, FileResult } from './audit-run.ts';
export { concealWords, namesCredential } from './conceal.ts';
export { concealInput, stableFormOf } from './conceal-input.ts';
export { count, someOf } from './count.ts';
export { canonicalJson, digestOf, sha256 } from './digest.ts';
export { type EntryLocation, type ServerEntry, type Span, searchesProject, type Warning } from './entry.ts';
export { CensusError, type CensusErrorOptions, isCensusError, messageOf } from './errors.ts';
export { EXIT, type ExitCode, worstExitCode } from './exit-codes.ts';
export {
  type Advisory,
  type AffectedRange,
  DAY_MS,
  type Ecosystem,
  FACT_LIFETIME_MS,
  type Fact,
  type FactKind,
  type FactValues,
  isDatedAhead,
  type Liveness,
  type Outage,
  type PackageInfo,
  type PackageRef,
  type PoisonedTool,
  RETRY_AFTER_MS,
  type RepositoryState,
  SOURCE_NAMES,
  type SourceName,
  type VersionInfo,
} from './facts.ts';
export { matchesGlob, scopePattern } from './glob.ts';
export type { Launch, LaunchKind, LaunchModifier, Method, Pin, Resolution, Selection } from './launch.ts';
export {
  bareLaunch,
  isPackageLaunch,
  type LaunchPackage,
  mainPackageOf,
  type PackageLaunch,
  packagesOf,
  processOf,
} from './launch-packages.ts';
export { MASK, maskArgs, maskCommand, maskUrl, stableMask } from './mask.ts';
export { printable, printableJson } from './printable.ts';
export type {
  Change,
  EventRecord,
  EventValues,
  FactRecord,
  FactRecordValue,
  HistoryResult,
  LookupResult,
  Publisher,
  SearchResult,
  ServerRecord,
  ServerSummary,
  StatusResult,
} from './query.ts';
export { isReasonCode, REASONS, type ReasonCode, type ReasonInfo } from './reason-catalogue.ts';
export type { Evidence, Note, Reason, ReasonResult } from './reasons.ts';
export { releasesBefore, traitSince } from './releases.ts';
export {
  AUDIT_SPEC,
  type AuditEntry,
  type AuditReport,
  type AuditSummary,
  type Decision,
  type DependencySummary,
  type EntryInput,
  type ResolvedEntry,
  type ResolveReport,
  type SourceGap,
  type Stamp,
  WORST_FIRST,
} from './report.ts';
export type { Row, RowPackage, RowRemote } from './row.ts';
export { shellQuote } from './shell-quote.ts';
export { type ShellWord, shellWords } from './shell-words.ts';
export { packageSubject, repositorySubject, urlSubject } from './subjects.ts';
export {
  type DecodeOptions,
  decoderFor,
  decodeText,
  markLengthOf,
  type TextEncoding,
} from './text/decode.ts';
export { decodeOlderText, unmarkedUtf16 } from './text/older-encodings.ts';
export { findJsonFault, type JsonFault } from './text/strict-json.ts';
export { isToken } from './tokens.ts';
export {
  chainOf,
  type DependencyTree,
  type PinnedPackage,
  type TreeGap,
  type TreePackage,
  type TreeSource,
} from './tree.ts';
