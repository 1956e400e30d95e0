import type { PackageResult, PasteResult, ScanNote, Tier } from '@census/core/scan';
import type { EvidencePack } from '@census/scan/evidence';
import type { StoredScan } from './records.ts';

export const isKnownBad = ({ findings }: EvidencePack): boolean =>
  findings.some(({ threatId }) => threatId === 'known-malicious');

function gapNotes({ complete, gaps }: EvidencePack['coverage']): ScanNote[] {
  if (complete) return [];
  const messages =
    gaps.length > 0 ? gaps.map(({ message }) => message) : ['A file of this kind is not analysed.'];
  return messages.map((message) => ({ code: 'incomplete', message }));
}

export function pasteAnswer(
  { id, pack, launches }: StoredScan,
  publicUrl: string,
  cached: boolean,
): PasteResult {
  const { verdict, findings, coverage } = pack;
  const count = (tier: Tier) => findings.filter((finding) => finding.tier === tier).length;
  return {
    id,
    verdict,
    findings,
    mcp: launches ? { launches } : null,
    summary: {
      findings: findings.length + coverage.findingsOmitted,
      notify: count('notify'),
      justify: count('justify'),
      block: count('block'),
      complete: coverage.complete,
    },
    notes: [...gapNotes(coverage), ...pack.notes],
    permalink: `${publicUrl}/scan/${id}`,
    cached,
  };
}

export function packageAnswer(
  { id, pack }: StoredScan,
  ref: string,
  publicUrl: string,
  cached: boolean,
): PackageResult {
  const { subject, coverage, verdict, notes, findings, checks } = pack;
  return {
    id,
    ref,
    version: subject.version,
    analysed: coverage.filesRead > 0,
    complete: coverage.complete,
    verdict,
    knownBad: isKnownBad(pack),
    notes,
    findings,
    mcp: checks && { checks },
    permalink: `${publicUrl}/package/${id}`,
    cached,
  };
}
