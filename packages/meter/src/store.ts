import type { AuditSummary, Decision } from '@census/core';

/** A `reader` may also read the fleet. A `visitor` got a free key: it may neither report nor read a policy's text. */
export type Role = 'visitor' | 'member' | 'reader';

/** An API key without its secret. Times here are Unix milliseconds. */
export interface ApiKey {
  id: string;
  label: string;
  /** Credits left, or null for an unlimited key. */
  balance: number | null;
  createdAt: number;
  revokedAt: number | null;
  /** Default: `member`. */
  role?: Role;
  /** It is refused from this moment on. */
  expiresAt?: number | null;
  /** The id of the server's policy that it is bound to. */
  policy?: string | null;
}

/** One movement of credits. The amounts of a limited key add up to its balance. */
export interface LedgerEntry {
  id: number;
  kind: 'grant' | 'top_up' | 'charge';
  amount: number;
  /** What a charge paid for, such as `audit:<config digest>`. */
  subject: string | null;
  at: number;
}

/** The decision on one entry. It holds nothing of the entry but its alias. */
export interface Evaluation {
  alias: string;
  serverName: string | null;
  version: string | null;
  decision: Decision;
  reasons: string[];
  factsDigest: string;
  decisionInputDigest: string;
}

/** One audit by a keyed caller. */
export interface AuditHeader {
  /** Ids sort by time. */
  correlationId: string;
  at: number;
  configDigest: string;
  policy: { id: string; digest: string };
  summary: AuditSummary;
  exitCode: number;
}

export interface AuditRecord extends AuditHeader {
  evaluations: Evaluation[];
}

/** A subject is paid for once per key and day. */
export interface Purchase {
  keyId: string;
  day: string;
  subject: string;
}

export interface Charge extends Purchase {
  cost: number;
  at: number;
  /** Stored with the charge, or not at all. */
  audit: AuditRecord;
}

export interface ChargeResult {
  outcome: 'charged' | 'repeat' | 'insufficient' | 'revoked';
  balance: number | null;
}

/** A place in a set of at most `limit` members. */
export interface Claim {
  set: string;
  member: string;
  limit: number;
  expiresAt: number;
}

export interface Page<Cursor> {
  limit: number;
  before?: Cursor | undefined;
}

/** Where the meter keeps its state. Each method is atomic, also between processes. */
export interface MeterStore {
  /** Adds the key, and its first credits to the ledger. */
  addKey(key: ApiKey, hash: string): Promise<void>;
  findKey(hash: string): Promise<ApiKey | null>;
  listKeys(): Promise<ApiKey[]>;
  /** Null unless the key exists, is limited and is not revoked. */
  topUp(id: string, credits: number, at: number): Promise<ApiKey | null>;
  revokeKey(id: string, at: number): Promise<ApiKey | null>;

  hasPaid(purchase: Purchase): Promise<boolean>;
  charge(charge: Charge): Promise<ChargeResult>;
  /** Newest first, as is `audits`. */
  ledger(keyId: string, page: Page<number>): Promise<LedgerEntry[]>;
  audits(keyId: string, page: Page<string>): Promise<AuditHeader[]>;
  audit(keyId: string, correlationId: string): Promise<AuditRecord | null>;

  members(set: string): Promise<string[]>;
  claim(claim: Claim): Promise<{ outcome: 'added' | 'repeat' | 'full'; size: number }>;
  /** Counts one use in a window that opens with its first use. */
  count(name: string, now: number, windowMs: number): Promise<{ count: number; endsAt: number }>;
  /**
   * Takes a token from a bucket that is kept as the time when it will be full again. A token moves that time
   * by `tokenMs`, and is refused if it would then lie over `capacityMs` ahead. Returns the wait; 0 is success.
   */
  take(name: string, now: number, tokenMs: number, capacityMs: number): Promise<number>;
  /** Drops expired counters, and audits made before `auditsBefore`. The ledger is kept. */
  sweep(now: number, auditsBefore: number): Promise<void>;
}
