import { count, someOf } from '@census/core';
import type { AdvisoryChange, ServerUpdate, UpdatePreview } from './types.ts';

const MOST_LISTED = 4;
const TRUST = { provenance: 'provenance', trusted_publisher: 'trusted publishing' };

const change = (before: string, after: string): string =>
  before === after ? after : `${after} (was ${before})`;

function packageWords(packages: UpdatePreview['packages'], most: number): string {
  if (!packages) return 'not compared';
  const parts = Object.entries(packages).flatMap(([what, names]) =>
    names.length > 0 ? `${names.length} ${what} (${someOf(names, most)})` : [],
  );
  return parts.join('; ') || 'no change';
}

function scanWords({ scanned, findings, not_read }: UpdatePreview['scan'], most: number): string[] {
  const found = findings.length > 0 ? count(findings.length, 'new finding') : 'nothing new';
  const summary = [
    scanned.length > 0 && `${found} in ${someOf(scanned, most)}`,
    not_read.length > 0 && `did not read ${someOf(not_read, most)}`,
  ];
  const lines = findings
    .slice(0, most)
    .map((one) => `${one.tier}: ${one.package} ${one.path}:${one.line}: ${one.message} [${one.ruleId}]`);
  const more =
    findings.length > most ? [`and ${findings.length - most} more, which --format markdown lists`] : [];
  return [summary.filter(Boolean).join('; ') || 'nothing was read', ...lines, ...more];
}

/**
 * A preview as rows of a label and plain words, for any format. They quote publishers, so escape them.
 * Lists are cut short unless `whole` is set.
 */
export function previewRows(
  preview: UpdatePreview,
  now: number,
  whole = false,
): [label: string, text: string][] {
  const { published_at: at, publisher, trust, scripts, advisories, decision, concerns } = preview;
  const most = whole ? 200 : MOST_LISTED;
  const ids = (list: AdvisoryChange[]) =>
    someOf(
      list.map(({ id }) => id),
      most,
    );
  const trustOf = (level: UpdatePreview['trust']['after'], who: string | null) =>
    level ? TRUST[level] : who === null ? 'not known' : 'none';
  const rows: Record<string, (string | false)[]> = {
    Published: [
      at
        ? `${at.slice(0, 10)}, ${count(Math.floor((now - Date.parse(at)) / 86_400_000), 'day')} ago`
        : 'not known',
    ],
    Publisher: [change(publisher.before ?? 'not known', publisher.after ?? 'not known')],
    Provenance: [change(trustOf(trust.before, publisher.before), trustOf(trust.after, publisher.after))],
    'Install scripts': [
      scripts.all.map((one) => (scripts.added.includes(one) ? `${one} (new)` : one)).join(', ') || 'none',
    ],
    Packages: [packageWords(preview.packages, most)],
    Advisories: [
      `${advisories.gained.length} gained, ${advisories.lost.length} lost${advisories.lost.length > 0 ? ` (${ids(advisories.lost)})` : ''}`,
      ...advisories.gained.slice(0, most).map(({ message }) => message),
    ],
    Scan: scanWords(preview.scan, most),
    Audit: [decision, ...concerns],
  };
  return Object.entries(rows).flatMap(([label, texts]) =>
    texts.filter((text) => text !== false).map((text, at): [string, string] => [at === 0 ? label : '', text]),
  );
}

export function versionWords({ package: name, from, to, preview }: ServerUpdate): string {
  if (to !== null && to !== from) return `${name} ${from} → ${to}`;
  const hasMoved = Object.values(preview?.packages ?? {}).some((names) => names.length > 0);
  return `${name} ${from ?? ''}`.trim() + (hasMoved ? ', with newer dependencies' : '');
}
