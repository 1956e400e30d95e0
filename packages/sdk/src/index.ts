export type {
  Account,
  AuditEntry,
  AuditList,
  AuditReport,
  Decision,
  DeliveredPolicy,
  HistoryResult,
  Ledger,
  LookupResult,
  NewKey,
  PolicyList,
  Pricing,
  Reason,
  ResolveReport,
  SearchResult,
  ServerEntry,
  Stamp,
  StoredAudit,
  Warning,
} from '@census/core';
export { CensusError, isCensusError } from '@census/core';
export type { DriftResult, Tool } from '@census/core/drift';
export type {
  AlertEvent,
  FleetPage,
  FleetSummary,
  FleetUse,
  InventoryReceipt,
  InventoryReport,
} from '@census/core/fleet';
export type {
  PackageResult,
  PasteResult,
  ReputationFeed,
  VerdictRequest,
  VerdictResult,
  VerifyResult,
} from '@census/core/scan';
export type { PageOptions } from './account.ts';
export type { AuditOptions, Config, ResolveOptions, Unread } from './audit.ts';
export { type Cache, createMemoryCache } from './cache.ts';
export { type CensusClient, type ClientOptions, createClient } from './client.ts';
export type { DriftPayment, PaymentChallenge, PaymentTerms } from './drift/payment.ts';
export type { DriftOptions } from './drift.ts';
export type { InventoryOptions } from './fleet.ts';
export type { ScanCallOptions } from './scan.ts';
export type { CallOptions } from './transport.ts';
