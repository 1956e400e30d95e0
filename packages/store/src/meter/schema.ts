import { type Migration, serialKey } from '../sql/driver.ts';

export const METER_MIGRATIONS: Migration[] = [
  (dialect) => {
    const text = dialect === 'sqlite' ? 'TEXT' : 'TEXT COLLATE "C"';
    const clustered = dialect === 'sqlite' ? 'WITHOUT ROWID' : '';
    return `
      CREATE TABLE census_keys (id ${text} PRIMARY KEY, hash ${text} NOT NULL UNIQUE, label TEXT NOT NULL,
        balance BIGINT CHECK (balance >= 0), created_at BIGINT NOT NULL, revoked_at BIGINT);
      CREATE TABLE census_ledger (id ${serialKey(dialect)}, key_id ${text} NOT NULL, kind TEXT NOT NULL,
        amount BIGINT NOT NULL, day ${text}, subject ${text}, at BIGINT NOT NULL, UNIQUE (key_id, day, subject));
      CREATE INDEX census_ledger_by_key ON census_ledger (key_id, id);
      CREATE TABLE census_audits (key_id ${text} NOT NULL, correlation_id ${text} NOT NULL, at BIGINT NOT NULL,
        body TEXT NOT NULL, PRIMARY KEY (key_id, correlation_id));
      CREATE INDEX census_audits_by_time ON census_audits (at);
      CREATE TABLE census_preflight_evaluation (correlation_id ${text} NOT NULL, position INTEGER NOT NULL,
        body TEXT NOT NULL, PRIMARY KEY (correlation_id, position)) ${clustered};
      CREATE TABLE census_counters (name ${text} PRIMARY KEY, count BIGINT NOT NULL, ends_at BIGINT NOT NULL) ${clustered};
      CREATE TABLE census_claims (name ${text} NOT NULL, member ${text} NOT NULL, ends_at BIGINT NOT NULL,
        PRIMARY KEY (name, member)) ${clustered}`;
  },
  // Until keys had roles, only its label told a visitor's key from the others.
  () => `
    ALTER TABLE census_keys ADD COLUMN role TEXT NOT NULL DEFAULT 'member';
    ALTER TABLE census_keys ADD COLUMN expires_at BIGINT;
    ALTER TABLE census_keys ADD COLUMN policy TEXT;
    UPDATE census_keys SET role = 'visitor' WHERE label = 'free key' AND balance IS NOT NULL`,
];
