import type { PackageInfo, Row, RowRemote } from '@census/core';
import type { PreinstallCheck, ScanResult } from '@census/core/scan';
import type { RegistryReference } from '../reference.ts';

/** What the ten checks go by. Whatever is undefined is not known, and its check says so. */
export interface CheckFacts {
  reference: RegistryReference;
  version: string | null;
  info?: PackageInfo | undefined;
  /** Why the package is known to be malicious. */
  knownBad?: string | undefined;
  /** The serious advisories of this version itself. */
  advisories?: { severity: 'critical' | 'high'; message: string }[] | undefined;
  /** Whether malware records were consulted for this version. */
  advisoriesChecked: boolean;
  /** The well-known package that its name resembles. */
  imitates?: string | null | undefined;
  /** Its MCP registry listing. */
  listing?: Row | undefined;
  /** The listing's URLs, with whether a probe was asked for credentials. */
  remotes: (RowRemote & { needsAuth?: boolean | undefined })[];
  /** The scan of its files. */
  scan?: ScanResult | undefined;
  /** The scan of its tool catalog. */
  tools?: ScanResult | undefined;
  /** The clients that run a Census hook or guard. Only the user's own machine knows. */
  guardedClients?: string[] | undefined;
  now: number;
}

export type Outcome = [status: PreinstallCheck['status'], message: string];
export type Check = (facts: CheckFacts) => Outcome;
