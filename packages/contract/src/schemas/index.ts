export type { Account, AuditList, Ledger, NewKey, PolicyList, Pricing, StoredAudit } from '@census/core';
export {
  accountSchema,
  auditListSchema,
  deliveredPolicySchema,
  ledgerSchema,
  newKeySchema,
  pricingSchema,
  storedAuditSchema,
} from './account.ts';
export {
  auditReportSchema,
  errorSchema,
  policyListSchema,
  resolveReportSchema,
} from './audit.ts';
export {
  fleetPageSchema,
  fleetQuerySchema,
  fleetSummarySchema,
  inventoryReceiptSchema,
  inventoryReportSchema,
} from './fleet.ts';
export { historyResultSchema, lookupResultSchema, searchResultSchema, stampSchema } from './query.ts';
export {
  auditBodySchema,
  auditOptionsSchema,
  auditPathSchema,
  auditQuerySchema,
  auditsQuerySchema,
  historyQuerySchema,
  ledgerQuerySchema,
  lookupQuerySchema,
  policyQuerySchema,
  searchQuerySchema,
  stampQuerySchema,
} from './requests.ts';
export { checkDepth, validate } from './validate.ts';
