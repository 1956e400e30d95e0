import { CensusError } from '@census/core';
import type { Finding, ScanResult } from '@census/core/scan';
import { verdictOf } from '../verdict.ts';
import { readJsonObject } from './json-file.ts';

/** A finding that someone has looked at. `rule` and `path` are for the reader; the fingerprint covers both. */
export interface Acceptance {
  fingerprint: string;
  /** The package, without its version. Absent for local files. */
  package?: string;
  rule?: string;
  path?: string;
  reason: string;
}

export type Accepted = Finding & { reason: string };

const FORMAT = 'census-baseline/1';
/** What these say is no matter of judgement. */
const NEVER_ACCEPTED = ['checksum-mismatch', 'known-malicious'];

const refuse = (cause: string) => new CensusError('invalid_baseline', cause);
const keyOf = (fingerprint: string, name = '') => `${fingerprint} ${name}`;

function readAcceptance(value: unknown, index: number): Acceptance {
  const entry: Record<string, unknown> = Object(value);
  const text = (name: string) => (typeof entry[name] === 'string' ? entry[name].trim() : undefined);
  const [fingerprint, reason] = [text('fingerprint')?.toLowerCase(), text('reason')];
  if (!fingerprint || !/^[\da-f]{32}$/.test(fingerprint))
    throw refuse(`Entry ${index + 1} needs the "fingerprint" of a finding: 32 hexadecimal digits.`);
  if (!reason) throw refuse(`Entry ${index + 1} needs a "reason".`);
  return {
    fingerprint,
    package: text('package') || undefined,
    rule: text('rule'),
    path: text('path'),
    reason,
  };
}

/** Throws `invalid_baseline`. */
export function parseBaseline(input: string | Uint8Array): Acceptance[] {
  const { format, accepted } = readJsonObject(input, 'invalid_baseline');
  if (format !== FORMAT)
    throw refuse(`This version of Census reads baselines whose "format" is "${FORMAT}".`);
  if (!Array.isArray(accepted)) throw refuse('"accepted" must be a list.');
  return accepted.map(readAcceptance);
}

export function formatBaseline(accepted: readonly Acceptance[]): string {
  return `${JSON.stringify({ format: FORMAT, accepted }, null, 2)}\n`;
}

/** The entries that would accept these findings. */
export function acceptancesOf(findings: readonly Finding[], reason: string, name?: string): Acceptance[] {
  return findings
    .filter(({ ruleId }) => !NEVER_ACCEPTED.includes(ruleId))
    .map(({ fingerprint, ruleId, path }) => ({ fingerprint, package: name, rule: ruleId, path, reason }));
}

/** Sets accepted findings aside. What was not read stays unread, so an incomplete scan stays REVIEW. */
export function applyBaseline<Result extends ScanResult>(
  result: Result,
  baseline: readonly Acceptance[],
  name?: string,
): Result & { accepted: Accepted[] } {
  const reasons = new Map(baseline.map((entry) => [keyOf(entry.fingerprint, entry.package), entry.reason]));
  const findings: Finding[] = [];
  const accepted: Accepted[] = [];
  for (const finding of result.findings) {
    const reason = reasons.get(keyOf(finding.fingerprint, name));
    if (reason && !NEVER_ACCEPTED.includes(finding.ruleId)) accepted.push({ ...finding, reason });
    else findings.push(finding);
  }
  const keeps = accepted.length === 0 || result.verdict === 'NAME-NOT-PUBLISHED';
  return {
    ...result,
    verdict: keeps ? result.verdict : verdictOf(findings, result.complete),
    findings,
    accepted,
  };
}
