import type { DependencyTree } from './tree.ts';

export const SOURCE_NAMES = ['npm', 'pypi', 'osv', 'mcp-registry', 'github', 'probe'] as const;
export type SourceName = (typeof SOURCE_NAMES)[number];

export type Ecosystem = 'npm' | 'pypi';

export interface PackageRef {
  kind: Ecosystem;
  name: string;
}

/** What a registry says of one version. Behind a mirror, an absent field means "not known". */
export interface VersionInfo {
  deprecated?: string;
  yanked?: string;
  installScripts?: boolean;
  integrity?: string;
  /** On PyPI, a digest of all the release's files. It changes when a wheel is added. */
  filesDigest?: string;
  publishedAt?: number;
  /** The ranges of `node` and `npm`, or of `python`, that it asks for. */
  engines?: Record<string, string>;
  /** It declares no dependency of any kind. */
  standalone?: true;
  /** The account that published it. */
  publisher?: string;
  /** How the registry says that it was built: with a provenance statement, or also by trusted publishing. */
  trust?: 'provenance' | 'trusted_publisher';
}

export interface PackageInfo {
  /** `withheld` is npm's security hold or PyPI's quarantine. */
  status: 'published' | 'not_published' | 'withheld';
  /** Set where the whole project is deprecated or archived. */
  deprecated?: string;
  description?: string;
  firstPublishedAt?: number;
  repositoryUrl?: string;
  maintainers?: number;
  maintainerNames?: string[];
  /** Its versions have dates and engines. Absent on what was stored before dependency trees were kept. */
  detailed?: true;
  /** The MCP registry name that the latest version claims. */
  claimedName?: string;
  /** Versions that an earlier look had listed, and that are gone. */
  removed?: string[];
  /** Dist-tags. PyPI has only `latest`. */
  tags: Record<string, string>;
  versions: Record<string, VersionInfo>;
}

/** Versions from `introduced` (or the first) up to `fixed`, or up to and including `lastAffected`. */
export interface AffectedRange {
  introduced?: string;
  fixed?: string;
  lastAffected?: string;
}

/** One advisory, as far as it concerns one package. */
export interface Advisory {
  id: string;
  aliases: string[];
  summary: string;
  severity: 'malware' | 'critical' | 'high' | 'moderate' | 'low' | 'unknown';
  ranges: AffectedRange[];
  /** Affected versions listed one by one. */
  versions: string[];
  modified?: string;
  withdrawn?: boolean;
}

export interface Liveness {
  /** `unsure`: it failed, but not often or plainly enough to be called dead. */
  state: 'live' | 'dead' | 'unsure';
  /** The last answer in words, such as `HTTP 401`. */
  detail: string;
  needsAuth?: boolean;
  /** Failed probes in a row. */
  failures: number;
}

export interface RepositoryState {
  /** `missing` is deleted or private; GitHub does not say which. */
  state: 'active' | 'archived' | 'missing';
  id?: string;
  pushedAt?: number;
}

/** A block-tier finding of the scanner in the text of a tool. */
export interface PoisonedTool {
  tool: string;
  ruleId: string;
}

/** The value of each kind of fact, and what its `key` holds (else the empty string). */
export interface FactValues {
  package: PackageInfo;
  /** Key: the advisory's id. It stands, even expired, until it is withdrawn or its ranges change. */
  advisory: Advisory;
  /** Key: a version. A whole advisory check of it was made, and named these ids. */
  advisory_check: { ids: string[] };
  /** Key: a version. The verdict of a static scan. */
  scan: { verdict: string; scanId: string };
  /** Key: a version or range, then the settings that it was resolved under. What a fresh install gets. */
  tree: DependencyTree;
  liveness: Liveness;
  /** The catalog itself is stored by its digest. `poisoned` is absent if it was not scanned. */
  tools: { digest: string; count: number; poisoned?: PoisonedTool[] };
  repository: RepositoryState;
}

export type FactKind = keyof FactValues;

/** A dated statement with its source. Subject, kind and key identify it. Times are Unix milliseconds. */
export type Fact<K extends FactKind = FactKind> = {
  [Kind in K]: {
    /** From `packageSubject`, `urlSubject` or `repositorySubject`. */
    subject: string;
    kind: Kind;
    key: string;
    value: FactValues[Kind];
    source: SourceName | 'starter' | 'scan';
    /** Where it was seen, without credentials. */
    address: string | null;
    seenAt: number;
    expiresAt: number;
  };
}[K];

export const DAY_MS = 86_400_000;

/** No fact counts as fresh for longer. */
export const FACT_LIFETIME_MS = 24 * 3_600_000;

/** How long a failure is believed: an unreachable source, a failed probe, a decision without evidence. */
export const RETRY_AFTER_MS = 15 * 60_000;

/** A source that could not be asked. */
export interface Outage {
  source: SourceName;
  cause: string;
  seenAt: number;
}

/** Clocks differ by minutes. What is dated later than that came from a wrong one, and would never expire. */
export const isDatedAhead = ({ seenAt }: { seenAt: number }, now: number): boolean =>
  seenAt > now + 3_600_000;
