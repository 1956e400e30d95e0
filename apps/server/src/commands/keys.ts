import { CensusError, printable } from '@census/core';
import { type ApiKey, createKey, findKey, type MeterStore, revokeKey, topUpKey } from '@census/meter';
import { openStore } from '../open-store.ts';

async function withKeys<T>(use: (store: MeterStore) => Promise<T>): Promise<T> {
  const store = await openStore(process.env);
  return use(store.meter).finally(() => store.close());
}

const creditsOf = ({ balance }: ApiKey) => (balance === null ? 'unlimited' : String(balance));
const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

export async function create(options: { credits?: number; unlimited?: true; label?: string }): Promise<void> {
  if (options.credits === undefined && !options.unlimited) {
    throw new CensusError('usage', 'Give --credits N or --unlimited.');
  }
  const { secret, key } = await withKeys((store) =>
    createKey(store, { credits: options.credits ?? null, label: options.label, now: Date.now() }),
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
    ['ID', 'CREDITS', 'CREATED', 'REVOKED', 'LABEL'],
    keys.map((key) => [
      key.id,
      creditsOf(key),
      dayOf(key.createdAt),
      key.revokedAt ? dayOf(key.revokedAt) : '-',
      key.label,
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
