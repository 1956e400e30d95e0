import type { ApiKey, LedgerEntry, Page } from '@census/meter';
import { type Driver, type Sql, storedText } from '../sql/driver.ts';

const keyColumns = ({ dialect }: Sql) =>
  `id, ${storedText(dialect, 'label')}, balance, created_at AS "createdAt", revoked_at AS "revokedAt",
   ${storedText(dialect, 'role')}, expires_at AS "expiresAt", ${storedText(dialect, 'policy')}`;

function credit(sql: Sql, keyId: string, kind: LedgerEntry['kind'], amount: number, at: number) {
  return sql.run('INSERT INTO census_ledger (key_id, kind, amount, at) VALUES (?, ?, ?, ?)', [
    keyId,
    kind,
    amount,
    at,
  ]);
}

export function addKey(
  driver: Driver,
  { id, label, balance, createdAt, role = 'member', expiresAt = null, policy = null }: ApiKey,
  hash: string,
): Promise<void> {
  return driver.transaction(async (tx) => {
    await tx.run('INSERT INTO census_keys VALUES (?, ?, ?, ?, ?, NULL, ?, ?, ?)', [
      id,
      hash,
      label,
      balance,
      createdAt,
      role,
      expiresAt,
      policy,
    ]);
    if (balance !== null) await credit(tx, id, 'grant', balance, createdAt);
  });
}

export async function findKey(sql: Sql, hash: string): Promise<ApiKey | null> {
  return (await sql.get<ApiKey>(`SELECT ${keyColumns(sql)} FROM census_keys WHERE hash = ?`, [hash])) ?? null;
}

export function listKeys(sql: Sql): Promise<ApiKey[]> {
  return sql.all(`SELECT ${keyColumns(sql)} FROM census_keys ORDER BY created_at, id`);
}

export function topUp(driver: Driver, id: string, credits: number, at: number): Promise<ApiKey | null> {
  return driver.transaction(async (tx) => {
    const key = await tx.get<ApiKey>(
      `UPDATE census_keys SET balance = balance + ?
       WHERE id = ? AND balance IS NOT NULL AND revoked_at IS NULL RETURNING ${keyColumns(tx)}`,
      [credits, id],
    );
    if (key) await credit(tx, id, 'top_up', credits, at);
    return key ?? null;
  });
}

export async function revokeKey(sql: Sql, id: string, at: number): Promise<ApiKey | null> {
  const text = `UPDATE census_keys SET revoked_at = coalesce(revoked_at, ?) WHERE id = ? RETURNING ${keyColumns(sql)}`;
  return (await sql.get<ApiKey>(text, [at, id])) ?? null;
}

export function readLedger(sql: Sql, keyId: string, { limit, before }: Page<number>): Promise<LedgerEntry[]> {
  return sql.all(
    `SELECT id, kind, amount, ${storedText(sql.dialect, 'subject')}, at FROM census_ledger WHERE key_id = ? AND id < ? ORDER BY id DESC LIMIT ?`,
    [keyId, before ?? Number.MAX_SAFE_INTEGER, limit],
  );
}
