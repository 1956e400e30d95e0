import { CensusError } from '@census/core';
import type { Limits } from './limits.ts';

const seconds = (ms: number) => Math.max(1, Math.ceil(ms / 1000));

export function invalidKey(): CensusError {
  return new CensusError('invalid_api_key', 'This API key is unknown or has been revoked.');
}

export function expiredKey(expiresAt: number): CensusError {
  return new CensusError('invalid_api_key', `This API key expired at ${new Date(expiresAt).toISOString()}.`, {
    details: { reason: 'key_expired' },
  });
}

export function noCredits(): CensusError {
  return new CensusError(
    'payment_required',
    'This key has no credits left. Configs that it has paid for today are still free.',
    { details: { credits_remaining: 0 } },
  );
}

export function tooManyEntries(entries: number, limit: number): CensusError {
  return new CensusError(
    'too_many_entries',
    `The config has ${entries} entries, and one request may hold ${limit}. Send it in parts.`,
    { details: { entries, limit } },
  );
}

export function tooLargeWithoutKey(entries: number, limits: Limits): CensusError {
  return new CensusError(
    'rate_limited',
    `The config has ${entries} entries. Without a key it may have ${limits.keylessEntries}, with one ${limits.entries}.`,
    {
      details: {
        reason: 'keyless_config_too_large',
        entries,
        limit: limits.keylessEntries,
        daily_limit: limits.keylessConfigsPerDay,
      },
    },
  );
}

export function dailyLimit(limit: number, waitMs: number): CensusError {
  const configs = limit === 1 ? 'one config' : `${limit} configs`;
  return new CensusError(
    'rate_limited',
    `Without a key, an address may audit ${configs} per UTC day. Auditing the same config again is free, and \`census audit\` has no limit when it runs without a server.`,
    { details: { reason: 'keyless_daily_config_limit', limit, retry_after_seconds: seconds(waitMs) } },
  );
}

export function tooFast(reason: 'burst_limit' | 'bucket_empty', limit: number, waitMs: number): CensusError {
  const wait = seconds(waitMs);
  return new CensusError('rate_limited', `Too many requests. Try again in ${wait} s.`, {
    details: { reason, limit, retry_after_seconds: wait },
  });
}

export function noMoreFreeKeys(limit: number, waitMs: number): CensusError {
  return new CensusError('rate_limited', 'This address has had its free keys for the UTC day.', {
    details: { reason: 'free_key_limit', limit, retry_after_seconds: seconds(waitMs) },
  });
}
