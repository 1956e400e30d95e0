import type { Decision, VersionInfo } from '@census/core';
import type { Finding } from '@census/core/scan';
import type { ServerReview } from '../lock/review.ts';

export interface AdvisoryChange {
  id: string;
  message: string;
}

/** What is known of a newer version before any of its code has run. */
export interface UpdatePreview {
  published_at: string | null;
  /** Null where the registry does not say. */
  publisher: { before: string | null; after: string | null };
  trust: { before: VersionInfo['trust'] | null; after: VersionInfo['trust'] | null };
  /** The packages that have install scripts, and those of them that had none. */
  scripts: { all: string[]; added: string[] };
  /** Each as `name@version`, or `name 1.0.0 → 1.1.0`. Null unless both lists are known. */
  packages: { added: string[]; removed: string[]; changed: string[] } | null;
  advisories: { gained: AdvisoryChange[]; lost: AdvisoryChange[] };
  decision: Decision;
  /** What else the audit asks to have decided. */
  concerns: string[];
  /** Each package that is new or has a new version: the findings that the earlier version lacked. */
  scan: { scanned: string[]; findings: (Finding & { package: string })[]; not_read: string[] };
}

/** One server, in one config. */
export interface ServerUpdate {
  alias: string;
  config: string;
  package: string;
  from: string | null;
  to: string | null;
  /**
   * `available`: a dry run, or no consent. `skipped`: its package is private, so Census knows no versions of it.
   * `refused` fails the command, and `failed` leaves it undone.
   */
  status: 'up_to_date' | 'available' | 'updated' | 'skipped' | 'refused' | 'failed';
  notes: string[];
  preview?: UpdatePreview;
  /** Once the new version was started: how its tools differ. */
  review?: ServerReview;
}
