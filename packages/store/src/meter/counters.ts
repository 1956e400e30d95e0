import type { Claim, MeterStore } from '@census/meter';
import { createBatcher } from '../sql/batches.ts';
import type { Driver, Sql } from '../sql/driver.ts';

type Window = { count: number; endsAt: number };

export async function members(sql: Sql, set: string): Promise<string[]> {
  const rows = await sql.all<{ member: string }>('SELECT member FROM census_claims WHERE name = ?', [set]);
  return rows.map(({ member }) => member);
}

export function claim(
  driver: Driver,
  { set, member, limit, expiresAt }: Claim,
): ReturnType<MeterStore['claim']> {
  return driver.transaction(async (tx) => {
    await tx.lock(`claim:${set}`);
    const held = await members(tx, set);
    if (held.includes(member)) return { outcome: 'repeat', size: held.length };
    if (held.length >= limit) return { outcome: 'full', size: held.length };
    await tx.run('INSERT INTO census_claims VALUES (?, ?, ?)', [set, member, expiresAt]);
    return { outcome: 'added', size: held.length + 1 };
  });
}

export function createCounter(sql: Sql): MeterStore['count'] {
  const enqueue = createBatcher<{ name: string; now: number; windowMs: number }, Window>(async (uses) => {
    const [{ name, now, windowMs }] = uses;
    const { count, endsAt } = await addUses(sql, name, uses.length, now, windowMs);
    return uses.map((_, index) => ({ count: count - uses.length + index + 1, endsAt }));
  });
  return (name, now, windowMs) => enqueue(name, { name, now, windowMs });
}

async function addUses(sql: Sql, name: string, uses: number, now: number, windowMs: number): Promise<Window> {
  const window = await sql.get<Window>(
    `INSERT INTO census_counters AS held VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE
     SET count = excluded.count + CASE WHEN held.ends_at > ? THEN held.count ELSE 0 END,
       ends_at = CASE WHEN held.ends_at > ? THEN held.ends_at ELSE excluded.ends_at END
     RETURNING count, ends_at AS "endsAt"`,
    [name, uses, now + windowMs, now, now],
  );
  return window as Window;
}

export async function take(
  sql: Sql,
  name: string,
  now: number,
  tokenMs: number,
  capacityMs: number,
): Promise<number> {
  const latest = now + capacityMs - tokenMs;
  const taken = await sql.run(
    `INSERT INTO census_counters AS held VALUES (?, 0, ?) ON CONFLICT (name) DO UPDATE
     SET ends_at = CASE WHEN held.ends_at > ? THEN held.ends_at + ? ELSE excluded.ends_at END
     WHERE held.ends_at <= ?`,
    [name, now + tokenMs, now, tokenMs, latest],
  );
  if (taken > 0) return 0;
  const held = await sql.get<Window>('SELECT ends_at AS "endsAt" FROM census_counters WHERE name = ?', [
    name,
  ]);
  return Math.max(1, (held?.endsAt ?? 0) - latest);
}

export async function sweepCounters(sql: Sql, now: number): Promise<void> {
  await sql.run('DELETE FROM census_counters WHERE ends_at <= ?', [now]);
  await sql.run('DELETE FROM census_claims WHERE ends_at <= ?', [now]);
}
