import { CensusError, sha256 } from '@census/core';
import type { ApiKey, MeterStore, Role } from './store.ts';

const KEY = /^census_([0-9a-f]{12})_[0-9a-f]{48}$/;
const MAX_CREDITS = 1_000_000_000;
const MAX_LABEL = 200;
/** Each may do all that the one before it may. */
const ROLES: Role[] = ['visitor', 'member', 'reader'];

interface CreateKeyOptions {
  credits: number | null;
  label?: string | undefined;
  role?: Role | undefined;
  expiresAt?: number | null | undefined;
  policy?: string | null | undefined;
  now: number;
}

/** The key whose secret this is, unless it is revoked. A plain hash is enough for 192 random bits. */
export async function authenticate(store: MeterStore, secret: string): Promise<ApiKey | null> {
  const key = KEY.test(secret) ? await store.findKey(sha256(secret)) : null;
  return key?.revokedAt === null ? key : null;
}

/**
 * Makes a key; `credits: null` makes it unlimited. The secret is returned once and never stored.
 *
 * @example
 * const { secret } = await createKey(store, { credits: 100, label: 'ci', now: Date.now() });
 */
export async function createKey(
  store: MeterStore,
  { credits, label = '', role = 'member', expiresAt = null, policy = null, now }: CreateKeyOptions,
): Promise<{ secret: string; key: ApiKey }> {
  if (credits !== null) checkCredits(credits, 0);
  if (label.length > MAX_LABEL || /\p{Cc}/u.test(label)) {
    throw new CensusError('invalid_label', `A label is one line of at most ${MAX_LABEL} characters.`);
  }
  if (expiresAt !== null && !(expiresAt > now))
    throw new CensusError('invalid_expiry', 'A key must expire in the future.');
  const key = {
    id: randomHex(6),
    label,
    balance: credits,
    createdAt: now,
    revokedAt: null,
    role,
    expiresAt,
    policy,
  };
  const secret = `census_${key.id}_${randomHex(24)}`;
  await store.addKey(key, sha256(secret));
  return { secret, key };
}

/**
 * Throws `forbidden` unless the key has this role or a higher one.
 *
 * @example
 * requireRole(key, 'reader');
 */
export function requireRole({ role = 'member' }: ApiKey, needed: Role): void {
  if (ROLES.indexOf(role) >= ROLES.indexOf(needed)) return;
  throw new CensusError(
    'forbidden',
    `This needs a ${needed}'s key, and this key is a ${role}'s. Ask the server's operator for one.`,
    {
      details: { role, needed },
    },
  );
}

/**
 * A key, named by its id or its secret.
 *
 * @example
 * const key = await findKey(store, secret);
 */
export async function findKey(store: MeterStore, name: string): Promise<ApiKey> {
  const id = idOf(name);
  const key = (await store.listKeys()).find((candidate) => candidate.id === id);
  if (!key) throw unknownKey();
  return key;
}

/**
 * Adds credits to a key, named by its id or its secret.
 *
 * @example
 * await topUpKey(store, key.id, 500, Date.now());
 */
export async function topUpKey(
  store: MeterStore,
  name: string,
  credits: number,
  now: number,
): Promise<ApiKey> {
  checkCredits(credits, 1);
  const id = idOf(name);
  const updated = await store.topUp(id, credits, now);
  if (updated) return updated;
  const state = (await findKey(store, id)).revokedAt === null ? 'unlimited' : 'revoked';
  throw new CensusError(`key_${state}`, `Key ${id} is ${state}, so it takes no credits.`);
}

/**
 * Revokes a key, named by its id or its secret. Its ledger stays.
 *
 * @example
 * await revokeKey(store, key.id, Date.now());
 */
export async function revokeKey(store: MeterStore, name: string, now: number): Promise<ApiKey> {
  const key = await store.revokeKey(idOf(name), now);
  if (!key) throw unknownKey();
  return key;
}

function idOf(name: string): string {
  return KEY.exec(name)?.[1] ?? name;
}

// The name may be a mistyped secret, so it is not quoted.
function unknownKey(): CensusError {
  return new CensusError('unknown_key', 'No key has that id.');
}

function checkCredits(credits: number, least: number): void {
  if (Number.isInteger(credits) && credits >= least && credits <= MAX_CREDITS) return;
  throw new CensusError('invalid_credits', `Credits are a whole number from ${least} to ${MAX_CREDITS}.`);
}

function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
