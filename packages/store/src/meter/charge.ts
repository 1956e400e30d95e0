import type { Charge, ChargeResult, MeterStore, Purchase } from '@census/meter';
import { createBatcher } from '../sql/batches.ts';
import type { Driver, Sql, Transaction } from '../sql/driver.ts';
import { insertAll } from '../sql/insert.ts';
import { recordAudits } from './audits.ts';

export async function hasPaid(sql: Sql, { keyId, day, subject }: Purchase): Promise<boolean> {
  const text = 'SELECT 1 AS paid FROM census_ledger WHERE key_id = ? AND day = ? AND subject = ?';
  return (await sql.get(text, [keyId, day, subject])) !== undefined;
}

/** A debit, its ledger line and its audit's rows are always in one transaction. */
export function createCharger(driver: Driver): MeterStore['charge'] {
  const enqueue = createBatcher<Charge, ChargeResult>((charges) =>
    driver.transaction((tx) => settle(tx, charges)),
  );
  return (charge) => enqueue(`${charge.keyId} ${charge.day}`, charge);
}

/** Settles charges of one key and day, in order. */
async function settle(tx: Transaction, charges: [Charge, ...Charge[]]): Promise<ChargeResult[]> {
  const [{ keyId, day }] = charges;
  const key = await tx.get<{ balance: number | null }>(
    `SELECT balance FROM census_keys WHERE id = ? AND revoked_at IS NULL ${tx.dialect === 'postgres' ? 'FOR UPDATE' : ''}`,
    [keyId],
  );
  if (!key) return charges.map(() => ({ outcome: 'revoked', balance: null }));

  const paid = new Set<string>();
  for (const subject of new Set(charges.map((charge) => charge.subject))) {
    if (await hasPaid(tx, { keyId, day, subject })) paid.add(subject);
  }

  let { balance } = key;
  const results = charges.map(({ subject, cost }): ChargeResult => {
    if (cost === 0 || paid.has(subject)) return { outcome: 'repeat', balance };
    if (balance !== null && balance < cost) return { outcome: 'insufficient', balance };
    if (balance !== null) balance -= cost;
    paid.add(subject);
    return { outcome: 'charged', balance };
  });

  const debits = charges.filter((_, index) => results[index]?.outcome === 'charged');
  const served = charges.filter((_, index) => results[index]?.outcome !== 'insufficient');
  if (balance !== key.balance)
    await tx.run('UPDATE census_keys SET balance = ? WHERE id = ?', [balance, keyId]);
  await insertAll(
    tx,
    'INSERT INTO census_ledger (key_id, kind, amount, day, subject, at)',
    debits.map(({ cost, subject, at }) => [keyId, 'charge', -cost, day, subject, at]),
  );
  await recordAudits(
    tx,
    keyId,
    served.map(({ audit }) => audit),
  );
  return results;
}
