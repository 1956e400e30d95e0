import { CensusError, digestOf } from '@census/core';
import type {
  Finding,
  PreinstallCheck,
  ScanNote,
  ScanResult,
  SkippedFile,
  Verdict,
  VerifyResult,
  WireFinding,
} from '@census/core/scan';
import { TIER_RANK } from '../verdict.ts';
import { readJsonObject } from './json-file.ts';

/** What a scan found, with nothing of the scanned text in it. */
export interface EvidencePack {
  format: 'census-evidence-pack/1';
  subject: { kind: string; name: string; version: string | null };
  /** Null when nothing was downloaded. */
  artifactDigest: string | null;
  rulesetDigest: string;
  verdict: Verdict;
  findings: WireFinding[];
  coverage: {
    complete: boolean;
    filesRead: number;
    bytesRead: number;
    filesSkipped: number;
    /** What made it incomplete. */
    gaps: Omit<SkippedFile, 'harmless'>[];
    findingsOmitted: number;
  };
  checks: PreinstallCheck[] | null;
  notes: ScanNote[];
  scannedAt: string;
  /** The digest of all the rest. It shows a change; it is no signature. */
  compositeDigest: string;
}

export interface PackInput extends Pick<EvidencePack, 'subject' | 'artifactDigest'> {
  result: ScanResult;
  checks?: PreinstallCheck[] | null;
  notes?: ScanNote[];
  now: number;
  /** Turns a fingerprint into a `contentHash`. A server keys it, so that no text can be guessed from it. */
  hash?: (fingerprint: string) => string;
}

// These keep a pack below the size that a server verifies.
const MAX_FINDINGS = 500;
const MAX_GAPS = 100;
const MAX_PATH = 300;

function contentFree(
  { ruleId, category, tier, path, line, frame, fingerprint }: Finding,
  hash: PackInput['hash'],
): WireFinding {
  return {
    threatId: ruleId,
    category,
    tier,
    relativePath: path.slice(-MAX_PATH) || null,
    ...(frame.text !== '' && { line }),
    contentHash: hash?.(fingerprint) ?? fingerprint,
    intentLabels: [category],
  };
}

export function createPack({
  subject,
  artifactDigest,
  result,
  checks = null,
  notes = [],
  now,
  hash,
}: PackInput): EvidencePack {
  const { read, skipped } = result.coverage;
  const worstFirst = result.findings.toSorted((a, b) => TIER_RANK[b.tier] - TIER_RANK[a.tier]);
  const body: Omit<EvidencePack, 'compositeDigest'> = {
    format: 'census-evidence-pack/1',
    subject,
    artifactDigest,
    rulesetDigest: result.rulesetDigest,
    verdict: result.verdict,
    findings: worstFirst.slice(0, MAX_FINDINGS).map((finding) => contentFree(finding, hash)),
    coverage: {
      complete: result.complete,
      filesRead: read.length,
      bytesRead: read.reduce((total, { bytes }) => total + bytes, 0),
      filesSkipped: skipped.filter(({ path }) => path !== '').length,
      gaps: skipped
        .filter(({ harmless }) => !harmless)
        .slice(0, MAX_GAPS)
        .map(({ path, reason, message }) => ({ path: path.slice(-MAX_PATH), reason, message })),
      findingsOmitted: Math.max(0, worstFirst.length - MAX_FINDINGS),
    },
    checks,
    notes,
    scannedAt: new Date(now).toISOString(),
  };
  return { ...body, compositeDigest: digestOf(body) };
}

/** Recomputes the digest of any JSON object. Throws `invalid_pack` for anything else. */
export function verifyPack(pack: unknown): VerifyResult {
  if (typeof pack !== 'object' || pack === null || Array.isArray(pack))
    throw new CensusError('invalid_pack', 'An Evidence Pack is a JSON object.');
  const { compositeDigest, ...rest } = pack as Record<string, unknown>;
  const computed = digestOf(rest);
  const provided = typeof compositeDigest === 'string' ? compositeDigest : null;
  return { ok: computed === provided, computed, provided };
}

/** Reads a pack's file, without believing its fields. Throws `invalid_pack`, with a position. */
export function parsePack(input: string | Uint8Array): Record<string, unknown> {
  return readJsonObject(input, 'invalid_pack');
}
