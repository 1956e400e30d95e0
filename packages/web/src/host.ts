import type {
  Account,
  AuditList,
  AuditReport,
  Ledger,
  NewKey,
  Pricing,
  ServerEntry,
  Stamp,
  StoredAudit,
} from '@census/core';
import type { DriftReview } from '@census/engine/drift';
import type { FleetReader } from '@census/engine/fleet';
import type { AuditBody } from '@census/engine/metered';
import type { Queries } from '@census/engine/query';
import type { EvidencePack } from '@census/scan/evidence';
import type { Context, Env } from 'hono';

/** What the pages say about the server that they run on. */
export interface Deployment {
  /** Without a trailing slash. */
  publicUrl: string;
  version: string;
  pricing: Pricing;
  scans: {
    pasteScansPerHour: number;
    packageScansPerHour: number;
    maxBodyBytes: number;
    turnstileSiteKey?: string | undefined;
  };
  /** `price` is null where verdicts are free. */
  drift: { price: string | null; perMinute: number; maxBytes: number };
  openApi: object;
}

/** The free reads. One page may make several. */
export interface Reads extends Pick<Queries, 'lookup' | 'search' | 'history'> {
  stamp(name: string): Promise<Stamp | null>;
  /** Judges entries that the pages themselves chose, as stamps on their names would. */
  auditExample(entries: ServerEntry[], policyId: string | undefined): Promise<AuditReport>;
  /** Compares two stored catalogs. Null if either is no longer held. */
  compareStored(from: string, to: string): Promise<DriftReview | null>;
  /** The tools of a stored catalog, as their server sent them. */
  catalog?(digest: string): Promise<readonly unknown[] | undefined>;
  scan(kind: 'paste' | 'package', id: string): Promise<EvidencePack | undefined>;
}

/** What the holder of a key may read about it. */
interface OwnAccount {
  account: Account;
  ledger(page: { limit: number; before?: number | undefined }): Promise<Ledger>;
  audits(page: { limit: number; before?: string | undefined }): Promise<AuditList>;
  audit(correlationId: string): Promise<StoredAudit>;
}

/** The use cases of one request. Each applies the API's own meters, and throws the API's own errors. */
export interface Visit {
  hasKey: boolean;
  /** Costs one token of the visitor's bucket for reads. */
  reads(): Promise<Reads>;
  ownAccount(): Promise<OwnAccount>;
  /** For a reader's key. A host that keeps no inventory leaves it out. */
  fleet?(): Promise<FleetReader>;
  /** The body of a request that one of our own pages made. */
  json(): Promise<unknown>;
  /** Reads such a body as a config. Default: on this thread. */
  readConfig?(body: unknown): AuditBody | Promise<AuditBody>;
  form(): Promise<URLSearchParams>;
  audit(entries: ServerEntry[], policyId: string | undefined): Promise<AuditReport>;
  /** Compares the catalogs in the request's body. */
  drift(): Promise<DriftReview>;
  /** These three change the key that the browser keeps. */
  signIn(key: string): Promise<void>;
  signOut(): void;
  createFreeKey(): Promise<NewKey>;
}

/** The server that mounts the pages. */
export interface Host<E extends Env = Env> {
  deployment: Deployment;
  /** The policies on offer, the default first. */
  policyIds: string[];
  now(): number;
  visit(c: Context<E>): Visit;
}

/** An error as a visitor may see it. */
export interface Failure {
  status: number;
  code: string;
  message: string;
  details: Record<string, unknown>;
  retryAfterSeconds?: number | undefined;
}
