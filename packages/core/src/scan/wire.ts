import type { PinningAdvice, Tier, Verdict } from './result.ts';

/** A finding as a server stores and answers it: nothing of the scanned text is in it. */
export interface WireFinding {
  threatId: string;
  category: string | null;
  tier: Tier | null;
  relativePath: string | null;
  /** From 1. Absent where a finding has no line, and in older scans. */
  line?: number;
  contentHash: string | null;
  intentLabels: string[];
}

export interface ScanErrorBody {
  error: string;
  retryAfterSeconds?: number;
}

export interface PasteRequest {
  text: string;
  /** Decides how the text is read. The default is `SKILL.md`. */
  filename?: string;
}

export interface ScanSummary extends Record<Tier, number> {
  findings: number;
  complete: boolean;
}

export interface PasteResult {
  id: string;
  verdict: Verdict;
  findings: WireFinding[];
  mcp: { launches: PinningAdvice[] } | null;
  summary: ScanSummary;
  /** Why the scan is incomplete. An older server leaves it out. */
  notes?: ScanNote[];
  permalink: string;
  cached: boolean;
}

export interface PackageRequest {
  /** `npm:<name>[@version]`, `pypi:<name>[==version]` or `github:<owner>/<repo>/<path>[@ref]`. */
  ref: string;
}

export interface ScanNote {
  code: string;
  message: string;
}

export interface PreinstallCheck {
  id: string;
  status: 'pass' | 'warn' | 'fail' | 'not-checked';
  message: string;
}

export interface PackageResult {
  id: string;
  ref: string;
  version: string | null;
  analysed: boolean;
  complete: boolean;
  verdict: Verdict;
  knownBad: boolean;
  notes: ScanNote[];
  findings: WireFinding[];
  mcp: { checks: PreinstallCheck[] } | null;
  permalink: string;
  cached: boolean;
}

export interface VerdictRequest {
  ecosystem: 'npm' | 'pypi';
  name: string;
  version?: string;
}

export interface FeedEntry {
  ecosystem: string;
  name: string;
  version: string | null;
  verdict: Verdict;
  reasons: string[];
  scannedAt: string | null;
  analysisRev: string | null;
}

export interface ReputationFeed {
  feed: string;
  v: number;
  generatedAt: string;
  entries: FeedEntry[];
}

/** `found: false` means that no verdict is published, never that the package is clean. */
export interface VerdictResult extends Partial<FeedEntry> {
  found: boolean;
  versionMatches?: boolean | null;
  page?: string;
}

export interface VerifyResult {
  ok: boolean;
  computed: string;
  provided: string | null;
}
