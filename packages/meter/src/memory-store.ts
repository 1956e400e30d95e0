import type { ApiKey, AuditRecord, LedgerEntry, MeterStore, Purchase } from './store.ts';

interface Account {
  key: ApiKey;
  hash: string;
  ledger: LedgerEntry[];
  paid: Set<string>;
  audits: AuditRecord[];
}

/**
 * A store for one process, lost when it ends. No method yields midway, which makes each atomic.
 *
 * @example
 * const meter = createMeter({ store: createMemoryMeterStore(), now: Date.now });
 */
export function createMemoryMeterStore(): MeterStore {
  const accounts = new Map<string, Account>();
  const sets = new Map<string, { members: string[]; endsAt: number }>();
  const counters = new Map<string, { count: number; endsAt: number }>();
  let lastLedgerId = 0;

  const receipt = ({ day, subject }: Purchase) => `${day} ${subject}`;
  const post = (account: Account, entry: Omit<LedgerEntry, 'id'>) =>
    account.ledger.push({ id: ++lastLedgerId, ...entry });

  return {
    async addKey(key, hash) {
      const account: Account = { key: { ...key }, hash, ledger: [], paid: new Set(), audits: [] };
      accounts.set(key.id, account);
      if (key.balance !== null) {
        post(account, { kind: 'grant', amount: key.balance, subject: null, at: key.createdAt });
      }
    },
    async findKey(hash) {
      for (const account of accounts.values()) if (account.hash === hash) return { ...account.key };
      return null;
    },
    listKeys: async () => [...accounts.values()].map(({ key }) => ({ ...key })),
    async topUp(id, credits, at) {
      const account = accounts.get(id);
      if (!account || account.key.balance === null || account.key.revokedAt !== null) return null;
      account.key.balance += credits;
      post(account, { kind: 'top_up', amount: credits, subject: null, at });
      return { ...account.key };
    },
    async revokeKey(id, at) {
      const key = accounts.get(id)?.key;
      if (!key) return null;
      key.revokedAt ??= at;
      return { ...key };
    },

    hasPaid: async (purchase) => accounts.get(purchase.keyId)?.paid.has(receipt(purchase)) ?? false,
    async charge(charge) {
      const account = accounts.get(charge.keyId);
      if (!account || account.key.revokedAt !== null) return { outcome: 'revoked', balance: null };
      const { key } = account;
      const due = charge.cost > 0 && !account.paid.has(receipt(charge));
      if (due) {
        if (key.balance !== null) {
          if (key.balance < charge.cost) return { outcome: 'insufficient', balance: key.balance };
          key.balance -= charge.cost;
        }
        account.paid.add(receipt(charge));
        post(account, { kind: 'charge', amount: -charge.cost, subject: charge.subject, at: charge.at });
      }
      account.audits.push(charge.audit);
      return { outcome: due ? 'charged' : 'repeat', balance: key.balance };
    },
    async ledger(keyId, { limit, before = Infinity }) {
      const entries = accounts.get(keyId)?.ledger ?? [];
      return entries
        .filter(({ id }) => id < before)
        .reverse()
        .slice(0, limit);
    },
    async audits(keyId, { limit, before }) {
      return (accounts.get(keyId)?.audits ?? [])
        .filter(({ correlationId }) => before === undefined || correlationId < before)
        .sort((a, b) => (a.correlationId < b.correlationId ? 1 : -1))
        .slice(0, limit)
        .map(({ evaluations: _, ...header }) => header);
    },
    audit: async (keyId, id) =>
      accounts.get(keyId)?.audits.find((audit) => audit.correlationId === id) ?? null,

    members: async (set) => [...(sets.get(set)?.members ?? [])],
    async claim({ set, member, limit, expiresAt }) {
      const members = sets.get(set)?.members ?? [];
      if (members.includes(member)) return { outcome: 'repeat', size: members.length };
      if (members.length >= limit) return { outcome: 'full', size: members.length };
      sets.set(set, { members: [...members, member], endsAt: expiresAt });
      return { outcome: 'added', size: members.length + 1 };
    },
    async count(name, now, windowMs) {
      const open = counters.get(name);
      const window =
        open && open.endsAt > now ? { ...open, count: open.count + 1 } : { count: 1, endsAt: now + windowMs };
      counters.set(name, window);
      return window;
    },
    async take(name, now, tokenMs, capacityMs) {
      const endsAt = Math.max(counters.get(name)?.endsAt ?? now, now) + tokenMs;
      if (endsAt > now + capacityMs) return endsAt - now - capacityMs;
      counters.set(name, { count: 0, endsAt });
      return 0;
    },
    async sweep(now, auditsBefore) {
      for (const map of [sets, counters]) {
        for (const [name, { endsAt }] of map) if (endsAt <= now) map.delete(name);
      }
      for (const account of accounts.values()) {
        account.audits = account.audits.filter(({ at }) => at >= auditsBefore);
      }
    },
  };
}
