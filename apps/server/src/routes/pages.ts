import { isCensusError } from '@census/core';
import { createStoredComparer } from '@census/engine/drift';
import { createPages, type Reads, type Visit } from '@census/web';
import type { AppContext, AppEnv, Area } from '../http/area.ts';
import { readJson, readText } from '../http/body.ts';
import { addressOf, callerOf, keyedCallerOf, limitedCallerOf, refuseForeignOrigin } from '../http/caller.ts';
import { cookieKeyOf, keepKey } from '../http/key-cookie.ts';
import type { Services } from '../services.ts';
import { pricingOf } from './account.ts';
import { STATUSES } from './drift/failure.ts';
import type { DriftForm } from './drift.ts';
import { fleetReaderOf } from './inventory.ts';

const MAX_FORM_BYTES = 16 * 1024;

export function pagesArea(services: Services, openApi: object, drift: DriftForm): Area {
  const { publicUrl, version, settings, policies, scans, now } = services;
  const reads = readsOf(services);
  const pages = createPages<AppEnv>({
    deployment: { publicUrl, version, pricing: pricingOf(settings), scans: scans.settings, drift, openApi },
    get policyIds() {
      const offered = policies.list();
      return [...new Set([offered.default, ...offered.policies.map(({ id }) => id)])];
    },
    now,
    visit: (c) => ({ ...checksOf(c, reads, drift), ...accountOf(c) }),
  });
  return { ...pages, statuses: STATUSES };
}

function readsOf({ queries, auditor, policies, scans, store, drift }: Services): Reads {
  return {
    ...queries,
    stamp: (name) => auditor.stamp({ name, policy: policies.get(), listPackages: true }),
    auditExample: (entries, policyId) => auditor.audit({ entries, policy: policies.get(policyId) }),
    compareStored: createStoredComparer(store, drift.review),
    catalog: async (digest) => (await store.getCatalog(digest))?.tools,
    scan: scans.read,
  };
}

/** A key that the browser still keeps after it was revoked must not close a page that needs none. */
function forgetRefusedKey(c: AppContext, error: unknown): void {
  const isKept = cookieKeyOf(c) !== undefined && c.req.header('x-api-key') === undefined;
  if (!isKept || !isCensusError(error) || error.code !== 'invalid_api_key') throw error;
  keepKey(c, null);
  c.set('caller', { address: addressOf(c), key: null });
}

function checksOf(c: AppContext, reads: Reads, drift: DriftForm) {
  const { audits, auditThread, policies, metrics, settings } = c.var.services;
  return {
    async reads() {
      await callerOf(c).catch((error) => forgetRefusedKey(c, error));
      await limitedCallerOf(c);
      return reads;
    },
    json() {
      refuseForeignOrigin(c);
      return readJson(c, settings.maxBodyBytes);
    },
    readConfig: auditThread.readValue,
    async audit(entries, policyId) {
      const caller = await callerOf(c);
      const report = await audits.audit(caller, {
        entries,
        policy: policies.get(policyId, caller.key),
        ignoreInactive: true,
      });
      metrics.audit(report);
      return report;
    },
    drift() {
      refuseForeignOrigin(c);
      return drift.review(c);
    },
  } satisfies Partial<Visit>;
}

function accountOf(c: AppContext) {
  const { accounts, meter, settings } = c.var.services;
  return {
    hasKey: cookieKeyOf(c) !== undefined,
    async form() {
      refuseForeignOrigin(c);
      return new URLSearchParams(await readText(c, MAX_FORM_BYTES));
    },
    fleet: () => fleetReaderOf(c),
    async ownAccount() {
      const { key } = await keyedCallerOf(c);
      await limitedCallerOf(c);
      return {
        account: accounts.account(key),
        ledger: (page) => accounts.ledger(key, page),
        audits: (page) => accounts.audits(key, page),
        audit: (correlationId) => accounts.audit(key, correlationId),
      };
    },
    async signIn(key) {
      const address = addressOf(c);
      await meter.take(settings.buckets.read, `ip:${address}`);
      await meter.identify(address, key);
      keepKey(c, key);
    },
    signOut: () => keepKey(c, null),
    async createFreeKey() {
      refuseForeignOrigin(c);
      const created = await accounts.createFreeKey(addressOf(c));
      keepKey(c, created.key);
      return created;
    },
  } satisfies Partial<Visit>;
}
