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
  /** Each as `name@version`, or `name 1.0.0 → 1.1.0`. Null if its packages are not locked. */
  packages: { added: string[]; removed: string[]; changed: string[] } | null;
  advisories: { gained: AdvisoryChange[]; lost: AdvisoryChange[] };
  decision: Decision;
  /** What else the audit asks to have decided. */
  concerns: string[];
  /** The server's own package and each one with a new install script: the findings that the earlier version lacked. */
  scan: { scanned: string[]; findings: (Finding & { package: string })[]; not_read: string[] };
}

/** One server, in one config. */
export interface ServerUpdate {
  alias: string;
  config: string;
  package: string;
  from: string | null;
  to: string | null;
  /** `available`: a dry run, or no consent. `refused` fails the command, and `failed` leaves it undone. */
  status: 'up_to_date' | 'available' | 'updated' | 'refused' | 'failed';
  notes: string[];
  preview?: UpdatePreview;
  /** Once the new version was started: how its tools differ. */
  review?: ServerReview;
}
