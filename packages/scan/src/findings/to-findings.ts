import { printable, sha256 } from '@census/core';
import type { Finding } from '@census/core/scan';
import type { SourceFile } from '../files/classify.ts';
import { HOLE } from '../flow/value.ts';
import type { Analysis } from '../reading/analyse.ts';
import { TIER_RANK } from '../verdict.ts';
import { addressesBeyond } from './addresses.ts';
import { evidenceAt, evidenceBounds, frameAt } from './frame.ts';
import { maskSecrets } from './mask-secrets.ts';

/** Gives each match its position, frame and fingerprint. A rule speaks once per line. */
export function toFindings({ path, text }: SourceFile, { matches, concealed }: Analysis): Finding[] {
  const findings = new Map<string, Finding>();
  const repeats = new Map<string, number>();
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  for (const match of matches.inOrder()) {
    while (lineEnd !== -1 && lineEnd < match.at) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
    }
    const key = `${match.rule.id} ${line}`;
    const earlier = findings.get(key);
    if (earlier && TIER_RANK[earlier.tier] >= TIER_RANK[match.tier]) continue;
    const bounds = { start: lineStart, end: lineEnd === -1 ? text.length : lineEnd };
    const message = printable(maskSecrets(match.message.slice(0, 400)).replaceAll(HOLE, '…'));
    const { start, end } = evidenceBounds(bounds, match);
    const identity = JSON.stringify([
      match.rule.id,
      path,
      message,
      evidenceAt(text, bounds, match, concealed),
      ...addressesBeyond(text.slice(start, end), match.addresses),
    ]);
    const repeat = repeats.get(identity) ?? 0;
    repeats.set(identity, repeat + 1);
    findings.set(key, {
      ruleId: match.rule.id,
      tier: match.tier,
      category: match.rule.category,
      message,
      path,
      line,
      column: Math.max(0, match.at - lineStart) + 1,
      frame: frameAt(text, bounds, match, concealed),
      fingerprint: sha256(identity + repeat).slice('sha256:'.length, 39),
    });
  }
  return [...findings.values()];
}
