import { createAuditor } from '@census/engine/audit';
import { createFleet } from '@census/engine/fleet';
import { createAccounts, createMeteredAuditor } from '@census/engine/metered';
import { createQueries } from '@census/engine/query';
import { createMeter } from '@census/meter';
import { createSources } from '@census/sources';
import { createWebhook } from '@census/sources/webhook';
import type { Store } from '@census/store';
import type { Logger } from 'pino';
import manifest from '../package.json' with { type: 'json' };
import { createAuditThread } from './audit-thread.ts';
import { createDriftThread } from './drift-thread.ts';
import { createAddressReader } from './http/address.ts';
import { createMetrics } from './metrics.ts';
import { liveDefault, loadPolicies } from './policies.ts';
import { createScans } from './scans/scans.ts';
import type { Env } from './settings/read.ts';
import type { Settings } from './settings/settings.ts';

export interface Foundation {
  env: Env;
  settings: Settings;
  /** Without a trailing slash. */
  publicUrl: string;
  store: Store;
  log: Logger;
  now(): number;
}

/** All that routes and jobs may use. */
export type Services = ReturnType<typeof createServices>;

export function createServices(foundation: Foundation) {
  const { env, settings, publicUrl, store, now } = foundation;
  const meter = createMeter({ store: store.meter, now, limits: settings.limits, enabled: settings.metered });
  const sources = createSources({ env, home: env.HOME, now });
  const auditor = createAuditor({ store, sources, now, publicUrl });
  const policies = loadPolicies(settings, foundation.log);
  const webhook = settings.webhook ? createWebhook({ ...settings.webhook, env, now }) : undefined;
  const auditThread = createAuditThread(auditor, foundation);
  const drift = createDriftThread();
  return {
    ...foundation,
    version: manifest.version,
    meter,
    sources,
    auditor,
    auditThread,
    audits: createMeteredAuditor({
      auditor: auditThread.auditor,
      digestOf: auditThread.digestOf,
      meter,
      now,
      refreshesPerHour: settings.refreshesPerHour,
    }),
    drift,
    queries: createQueries({ store, now, checkDrift: drift.check, findPoisoned: drift.findPoisoned }),
    policies,
    webhook,
    fleet: createFleet({
      store,
      sources,
      policies,
      now,
      publicUrl,
      retentionMs: settings.inventoryMs,
      findPoisoned: drift.findPoisoned,
      webhook,
    }),
    scans: createScans({ ...foundation, meter, sources, auditor, policy: liveDefault(policies) }),
    accounts: createAccounts({ store: store.meter, meter, now, freeKey: settings.freeKey }),
    metrics: createMetrics(),
    readAddress: createAddressReader(settings.trustedProxies),
  };
}
