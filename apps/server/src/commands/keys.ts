import { CensusError, DAY_MS, printable } from '@census/core';
import {
  type ApiKey,
  createKey,
  findKey,
  type MeterStore,
  type Role,
  revokeKey,
  topUpKey,
} from '@census/meter';
import { openStore } from '../open-store.ts';

async function withKeys<T>(use: (store: MeterStore) => Promise<T>): Promise<T> {
  const store = await openStore(process.env);
  return use(store.meter).finally(() => store.close());
}

const creditsOf = ({ balance }: ApiKey) => (balance === null ? 'unlimited' : String(balance));
const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

interface CreateOptions {
  credits?: number;
  unlimited?: true;
  label?: string;
  role: Role;
  expires?: string;
  policy?: string;
}

/** A key holds through the day that is named. */
function expiryOf(text: string, now: number): number {
  if (/^\d{1,5}d$/.test(text)) return now + Number.parseInt(text, 10) * DAY_MS;
  const start = Date.parse(text);
  if (!Number.isNaN(start) && dayOf(start) === text) return start + DAY_MS;
  throw new CensusError('invalid_expiry', '--expires takes a day, as in 2030-01-31, or days, as in 90d.');
}

/** This command may run without the server's settings, and then cannot know its policies. */
async function checkPolicy(id: string): Promise<void> {
  const { CENSUS_POLICY: policyFile, CENSUS_POLICY_DIR: policyFolder } = process.env;
  const [{ loadPolicies }, { POLICY_NAME }] = await Promise.all([
    import('../policies.ts'),
    import('../policy-files.ts'),
  ]);
  if (policyFolder || !POLICY_NAME.test(id))
    loadPolicies({ policyFile: policyFile || undefined, policyFolder: policyFolder || undefined }).get(id);
}

export async function create({ credits, unlimited, expires, ...options }: CreateOptions): Promise<void> {
  // A reader's key is for asking the fleet, which costs nothing.
  if (credits === undefined && !unlimited && options.role !== 'reader') {
    throw new CensusError('usage', 'Give --credits N or --unlimited.');
  }
  if (options.policy !== undefined) await checkPolicy(options.policy);
  const now = Date.now();
  const expiresAt = expires === undefined ? null : expiryOf(expires, now);
  const { secret, key } = await withKeys((store) =>
    createKey(store, { ...options, credits: unlimited ? null : (credits ?? 0), expiresAt, now }),
  );
  console.log(secret);
  console.error(`Created key ${key.id} (credits: ${creditsOf(key)}). It cannot be shown again.`);
}

export async function list({ format }: { format: string }): Promise<void> {
  const keys = await withKeys((store) => store.listKeys());
  if (format === 'json') return console.log(JSON.stringify(keys, null, 2));
  if (keys.length === 0)
    return console.error('No keys yet. Make one with: census-server keys create --credits 100');
  printTable(
    ['ID', 'CREDITS', 'CREATED', 'REVOKED', 'LABEL', 'ROLE', 'EXPIRES', 'POLICY'],
    keys.map((key) => [
      key.id,
      creditsOf(key),
      dayOf(key.createdAt),
      key.revokedAt ? dayOf(key.revokedAt) : '-',
      key.label || '-',
      key.role ?? 'member',
      key.expiresAt ? dayOf(key.expiresAt - 1) : '-',
      key.policy ?? '-',
    ]),
  );
}

export async function topUp(name: string, { credits }: { credits: number }): Promise<void> {
  const key = await withKeys((store) => topUpKey(store, name, credits, Date.now()));
  console.log(`Topped up key ${key.id} (credits: ${creditsOf(key)}).`);
}

export async function revoke(name: string): Promise<void> {
  const key = await withKeys((store) => revokeKey(store, name, Date.now()));
  console.log(`Revoked key ${key.id}.`);
}

export async function ledger(
  name: string,
  { limit, format }: { limit: number; format: string },
): Promise<void> {
  const entries = await withKeys(async (store) => store.ledger((await findKey(store, name)).id, { limit }));
  if (format === 'json') return console.log(JSON.stringify(entries, null, 2));
  printTable(
    ['TIME', 'KIND', 'AMOUNT', 'SUBJECT'],
    entries.map(({ at, kind, amount, subject }) => [
      new Date(at).toISOString(),
      kind,
      String(amount),
      subject ?? '',
    ]),
  );
}

function printTable(head: string[], rows: string[][]): void {
  const lines = [head, ...rows];
  const widths = head.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0),
  );
  for (const line of lines) {
    console.log(printable(line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')).trimEnd());
  }
}
