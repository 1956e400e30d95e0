import { CensusError } from '@census/core';
import * as z from 'zod';
import { type Env, readSettings, webAddress, wholeNumber } from '../settings/read.ts';

const SCAN_SETTINGS = {
  CENSUS_PASTE_SCANS_PER_HOUR: wholeNumber(30),
  CENSUS_PACKAGE_SCANS_PER_HOUR: wholeNumber(10),
  CENSUS_SCAN_QUEUE: wholeNumber(5, 0, 1000),
  CENSUS_PASTE_SCAN_SECONDS: wholeNumber(20, 1, 3600),
  CENSUS_PACKAGE_SCAN_SECONDS: wholeNumber(90, 1, 3600),
  CENSUS_SCAN_MEMORY_MB: wholeNumber(1024, 32, 65_536),
  CENSUS_SCAN_RETENTION_DAYS: wholeNumber(90, 1, 36_500),
  CENSUS_SCAN_SECRET: z.string().min(32, 'must have at least 32 characters').optional(),
  CENSUS_TURNSTILE_SECRET: z.string().optional(),
  CENSUS_TURNSTILE_SITE_KEY: z.string().optional(),
  CENSUS_TURNSTILE_URL: webAddress().default('https://challenges.cloudflare.com/turnstile/v0/siteverify'),
};

/** docs/scan.md explains each. */
export function readScanSettings(env: Env) {
  const set = readSettings(env, SCAN_SETTINGS);
  if (set.CENSUS_TURNSTILE_SITE_KEY && !set.CENSUS_TURNSTILE_SECRET)
    throw new CensusError(
      'invalid_setting',
      'CENSUS_TURNSTILE_SITE_KEY needs CENSUS_TURNSTILE_SECRET, or no token is checked.',
    );
  const heapMegabytes = set.CENSUS_SCAN_MEMORY_MB;
  return {
    /** What a page may show. */
    shown: {
      pasteScansPerHour: set.CENSUS_PASTE_SCANS_PER_HOUR,
      packageScansPerHour: set.CENSUS_PACKAGE_SCANS_PER_HOUR,
      maxBodyBytes: 1024 * 1024,
      turnstileSiteKey: set.CENSUS_TURNSTILE_SITE_KEY,
    },
    maxWaiting: set.CENSUS_SCAN_QUEUE,
    pasteCaps: { seconds: set.CENSUS_PASTE_SCAN_SECONDS, heapMegabytes },
    packageCaps: { seconds: set.CENSUS_PACKAGE_SCAN_SECONDS, heapMegabytes },
    retentionMs: set.CENSUS_SCAN_RETENTION_DAYS * 24 * 3_600_000,
    secret: set.CENSUS_SCAN_SECRET,
    turnstile: set.CENSUS_TURNSTILE_SECRET
      ? { secret: set.CENSUS_TURNSTILE_SECRET, url: set.CENSUS_TURNSTILE_URL }
      : null,
  };
}
