import type {
  Advisory,
  Fact,
  FactKind,
  FactValues,
  PackageInfo,
  PoisonedTool,
  SourceName,
  VersionInfo,
} from './facts.ts';
import type { Row } from './row.ts';

// The answers of look-up, search, history and status. Their own times are ISO 8601 text.

/** Whose namespace a registry name is in. */
export interface Publisher {
  kind: 'github' | 'domain';
  /** The GitHub account or the domain. */
  name: string;
  /** The official registry checks who controls a namespace. Of another registry that is not known. */
  verified: boolean;
}

export interface ServerSummary {
  name: string;
  /** Null for a server that no MCP registry names. An older Census server leaves it out. */
  publisher?: Publisher | null;
  origin: Row['origin'];
  status: Row['status'];
  title: string | null;
  description: string | null;
  version: string | null;
  urls: string[];
  packages: { kind: string; name: string; version: string | null }[];
}

/** The value of a fact. That of a package leaves out its list of versions, which can run to thousands. */
export type FactRecordValue = Omit<PackageInfo, 'versions'> | FactValues[Exclude<FactKind, 'package'>];

export interface FactRecord {
  subject: string;
  kind: FactKind;
  key: string;
  /** The value in plain words. It may quote a publisher. */
  summary: string;
  value: FactRecordValue;
  /** Of a package: the version that was asked for, else the latest. */
  release?: VersionInfo & { version: string };
  source: Fact['source'];
  address: string | null;
  seen_at: string;
  expires_at: string;
  fresh: boolean;
}

export interface ServerRecord extends ServerSummary {
  status_message: string | null;
  website_url: string | null;
  repository_url: string | null;
  /** Where the row came from. */
  address: string | null;
  updated_at: string | null;
  /** Null for a row that only the starter list holds. */
  seen_at: string | null;
  facts: FactRecord[];
}

export interface LookupResult {
  /** What was asked, secrets masked. */
  query: string;
  /** Several when the text fits several rows equally well. */
  servers: ServerRecord[];
  /** No row lists the URL that was asked for; these list others on its host. */
  by_host?: true;
  /** What is known of a package that no row lists, such as an advisory against a removed one. */
  facts: FactRecord[];
  /** Whether this Census holds a whole copy of a registry. If not, finding nothing says little. */
  synced: boolean;
}

export interface SearchResult {
  query: string;
  /** Best first. */
  servers: ServerSummary[];
  synced: boolean;
}

/** What each kind of event compares. */
export interface EventValues {
  /** Of a row or of a package. */
  status: string;
  url: string[];
  liveness: string;
  advisory: Pick<Advisory, 'id' | 'summary' | 'severity' | 'ranges' | 'versions'> & { withdrawn: boolean };
  tools: { digest: string; count: number };
}

/** `from` is null when nothing was known before. */
export type Change = {
  [Kind in keyof EventValues]: {
    /** The name of a row, or the subject of a fact. */
    subject: string;
    kind: Kind;
    from: EventValues[Kind] | null;
    to: EventValues[Kind];
    source: Fact['source'];
  };
}[keyof EventValues];

export type EventRecord = Change & {
  /** When the change was seen. */
  at: string;
  /** The change in plain words. It may quote a publisher. */
  summary: string;
  /** On a change of tools, when both catalogs are held and can be compared. */
  drift?: { verdict: string; action: string };
  /** On a change of tools, when the new catalog has block-tier findings. */
  poisoned?: PoisonedTool[];
};

export interface HistoryResult {
  query: string;
  /** The name of the row, or null if the text fits none or several. */
  name: string | null;
  /** The rows that fit, when there are several. */
  candidates: string[];
  /** Newest first. */
  events: EventRecord[];
  /** There are older events than these. */
  more: boolean;
}

export interface StatusResult {
  /** When the last whole sync with a registry ended. */
  synced_at: string | null;
  /** Stored rows. The starter list is part of the program and is counted apart. */
  rows: Record<'total' | 'registry' | 'package' | Row['status'], number>;
  starter_rows: number;
  facts: {
    source: Fact['source'];
    kind: FactKind;
    count: number;
    fresh: number;
    oldest: string;
    newest: string;
  }[];
  events: number;
  catalogs: number;
  /** Sources that failed lately and are not being asked. */
  outages: { source: SourceName; cause: string; seen_at: string }[];
}
