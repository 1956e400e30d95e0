export { CensusError, isCensusError } from '@census/core';
export { createKey, findKey, requireRole, revokeKey, topUpKey } from './keys.ts';
export { AUDIT_COST, type Bucket, DEFAULT_LIMITS, type Limits } from './limits.ts';
export { createMemoryMeterStore } from './memory-store.ts';
export {
  type Caller,
  createMeter,
  identityOf,
  type Meter,
  type MeterOptions,
  type MeterState,
} from './meter.ts';
export type {
  ApiKey,
  AuditHeader,
  AuditRecord,
  Charge,
  ChargeResult,
  Claim,
  Evaluation,
  LedgerEntry,
  MeterStore,
  Page,
  Purchase,
  Role,
} from './store.ts';
