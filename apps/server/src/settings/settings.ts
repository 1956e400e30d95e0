import { CensusError } from '@census/core';
import { DEFAULT_LIMITS } from '@census/meter';
import * as z from 'zod';
import { isNetwork } from '../http/address.ts';
import { type Env, listOf, onOff, readSettings, webAddress, wholeNumber } from './read.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const HOUR_MS = 3_600_000;

export const STORE_SETTINGS = {
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  CENSUS_DATABASE_CONNECTIONS: wholeNumber(10, 2, 1000),
};

/** docs/deployment.md explains each. Drift, scans and the pages read their own. */
export const SETTINGS = {
  ...STORE_SETTINGS,
  PORT: wholeNumber(8080, 0, 65_535),
  HOST: z.string().default('127.0.0.1'),
  CENSUS_PUBLIC_URL: webAddress().optional(),
  CENSUS_TRUSTED_PROXIES: listOf(
    z.string().refine(isNetwork, 'must list addresses or networks, as in 10.0.0.0/8'),
  ),
  CENSUS_ALLOWED_ORIGINS: listOf(webAddress().transform((url) => new URL(url).origin)),
  CENSUS_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  CENSUS_SHUTDOWN_SECONDS: wholeNumber(20, 1, 3600),

  CENSUS_POLICY: z.string().optional(),
  CENSUS_POLICY_DIR: z.string().optional(),

  CENSUS_METER: onOff(true),
  CENSUS_REQUIRE_KEY: onOff(false),
  CENSUS_FREE_KEY_CREDITS: wholeNumber(0, 0),
  CENSUS_FREE_KEYS_PER_DAY: wholeNumber(1),
  CENSUS_MAX_BODY_BYTES: wholeNumber(256 * 1024, 1, 64 * 1024 * 1024),
  CENSUS_BODY_TIMEOUT_SECONDS: wholeNumber(10, 1, 600),
  CENSUS_MAX_ENTRIES: wholeNumber(DEFAULT_LIMITS.entries),
  CENSUS_KEYLESS_MAX_ENTRIES: wholeNumber(DEFAULT_LIMITS.keylessEntries),
  CENSUS_KEYLESS_CONFIGS_PER_DAY: wholeNumber(DEFAULT_LIMITS.keylessConfigsPerDay, 0),
  CENSUS_BURST_PER_MINUTE: wholeNumber(DEFAULT_LIMITS.burstPerMinute),
  CENSUS_KEYED_AUDITS_PER_MINUTE: wholeNumber(DEFAULT_LIMITS.keyedAuditsPerMinute),
  CENSUS_READS_PER_MINUTE: wholeNumber(120),
  CENSUS_API_REQUESTS_PER_MINUTE: wholeNumber(60),
  CENSUS_SNAPSHOTS_PER_HOUR: wholeNumber(6),
  CENSUS_REFRESHES_PER_HOUR: wholeNumber(60),

  CENSUS_AUDIT_RETENTION_DAYS: wholeNumber(90, 1, 36_500),
  CENSUS_SYNC_INTERVAL_MINUTES: wholeNumber(0, 0, 525_600),
  CENSUS_SYNC_EVIDENCE_BUDGET: wholeNumber(0, 0),

  CENSUS_INVENTORY_DAYS: wholeNumber(30, 1, 36_500),
  CENSUS_MAX_REPORT_BYTES: wholeNumber(8 * 1024 * 1024, 1, 64 * 1024 * 1024),
  CENSUS_REPORTS_PER_MINUTE: wholeNumber(600),
  CENSUS_WEBHOOK_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' })
    .optional(),
  CENSUS_WEBHOOK_SECRET: z
    .string()
    .regex(/^(whsec_)?[A-Za-z\d+/]{32,88}={0,2}$/, 'must be whsec_ and 24 to 64 random bytes in base64')
    .optional(),
};

export type Settings = ReturnType<typeof loadSettings>;

export function loadSettings(env: Env) {
  const set = readSettings(env, SETTINGS);
  const perMinute = (name: string, capacity: number) => ({ name, capacity, periodMs: 60_000 });
  // Anyone could walk through a closed door with a free key.
  const freeKeys = set.CENSUS_FREE_KEY_CREDITS > 0 && !set.CENSUS_REQUIRE_KEY;
  const { CENSUS_WEBHOOK_URL: url, CENSUS_WEBHOOK_SECRET: secret } = set;
  if (url && !secret)
    throw new CensusError(
      'invalid_setting',
      'CENSUS_WEBHOOK_URL needs CENSUS_WEBHOOK_SECRET, which signs each alert.',
    );
  return {
    port: set.PORT,
    host: set.HOST,
    publicUrl: set.CENSUS_PUBLIC_URL,
    trustedProxies: set.CENSUS_TRUSTED_PROXIES,
    allowedOrigins: set.CENSUS_ALLOWED_ORIGINS,
    logLevel: set.CENSUS_LOG_LEVEL,
    shutdownMs: set.CENSUS_SHUTDOWN_SECONDS * 1000,
    policyFile: set.CENSUS_POLICY,
    policyFolder: set.CENSUS_POLICY_DIR,
    metered: set.CENSUS_METER,
    requireKey: set.CENSUS_REQUIRE_KEY,
    freeKey: freeKeys ? { credits: set.CENSUS_FREE_KEY_CREDITS, perDay: set.CENSUS_FREE_KEYS_PER_DAY } : null,
    maxBodyBytes: set.CENSUS_MAX_BODY_BYTES,
    bodyTimeoutMs: set.CENSUS_BODY_TIMEOUT_SECONDS * 1000,
    limits: {
      entries: set.CENSUS_MAX_ENTRIES,
      keylessEntries: Math.min(set.CENSUS_KEYLESS_MAX_ENTRIES, set.CENSUS_MAX_ENTRIES),
      keylessConfigsPerDay: set.CENSUS_KEYLESS_CONFIGS_PER_DAY,
      burstPerMinute: set.CENSUS_BURST_PER_MINUTE,
      keyedAuditsPerMinute: set.CENSUS_KEYED_AUDITS_PER_MINUTE,
    },
    buckets: {
      /** For each caller: look-ups, searches, stamps and account reads. */
      read: perMinute('read', set.CENSUS_READS_PER_MINUTE),
      /** For each address: `/api/v1/*` and `/mcp` together. */
      api: perMinute('api', set.CENSUS_API_REQUESTS_PER_MINUTE),
      /** A machine asks for the policy before each audit. */
      policy: perMinute('policy', set.CENSUS_KEYED_AUDITS_PER_MINUTE),
      report: perMinute('report', set.CENSUS_REPORTS_PER_MINUTE),
      snapshot: { name: 'snapshot', capacity: set.CENSUS_SNAPSHOTS_PER_HOUR, periodMs: HOUR_MS },
    },
    refreshesPerHour: set.CENSUS_REFRESHES_PER_HOUR,
    inventoryMs: set.CENSUS_INVENTORY_DAYS * 24 * HOUR_MS,
    maxReportBytes: set.CENSUS_MAX_REPORT_BYTES,
    webhook: url && secret ? { url, secret } : null,
    auditRetentionMs: set.CENSUS_AUDIT_RETENTION_DAYS * 24 * HOUR_MS,
    syncIntervalMs: set.CENSUS_SYNC_INTERVAL_MINUTES * 60_000,
    evidenceBudget: set.CENSUS_SYNC_EVIDENCE_BUDGET,
  };
}
