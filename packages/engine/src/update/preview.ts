import {
  type AuditEntry,
  mainPackageOf,
  type PackageInfo,
  type PackageRef,
  type PinnedPackage,
} from '@census/core';
import type { Finding } from '@census/core/scan';
import type { PackageScan } from '../scan/index.ts';
import type { AdvisoryChange, UpdatePreview } from './types.ts';

/** A version, as it is audited and locked. */
export interface Side {
  audit: AuditEntry;
  packages: PinnedPackage[] | undefined;
}

export type ScanPackage = (ref: PackageRef, version: string) => Promise<PackageScan>;

const labelOf = ({ name, version }: PinnedPackage) => `${name}@${version}`;

function packageChanges(
  before: PinnedPackage[],
  after: PinnedPackage[],
): NonNullable<UpdatePreview['packages']> {
  const versionsIn = (all: PinnedPackage[], name: string) =>
    [...new Set(all.filter((one) => one.name === name).map(({ version }) => version))].sort().join(' and ');
  const rows = [...new Set([...before, ...after].map(({ name }) => name))]
    .sort()
    .map((name) => ({ name, was: versionsIn(before, name), now: versionsIn(after, name) }));
  return {
    added: rows.flatMap(({ name, was, now }) => (was ? [] : `${name}@${now}`)),
    removed: rows.flatMap(({ name, was, now }) => (now ? [] : `${name}@${was}`)),
    changed: rows.flatMap(({ name, was, now }) =>
      was && now && was !== now ? `${name} ${was} → ${now}` : [],
    ),
  };
}

/** The advisories of one audit that the other lacks. */
const onlyIn = (one: AuditEntry, other: AuditEntry): AdvisoryChange[] =>
  one.reasons.flatMap(({ advisory_id: id, message }) =>
    id && !other.reasons.some(({ advisory_id }) => advisory_id === id) ? { id, message } : [],
  );

async function scanChanges(
  targets: { ref: PackageRef; from: string | undefined; to: string }[],
  scan: ScanPackage,
): Promise<UpdatePreview['scan']> {
  const result: UpdatePreview['scan'] = { scanned: [], findings: [], not_read: [] };
  for (const { ref, from, to } of targets) {
    const label = `${ref.name}@${to}`;
    const after = await scan(ref, to);
    const known: Finding[] = from && after.findings.length > 0 ? (await scan(ref, from)).findings : [];
    const isNew = ({ fingerprint }: Finding) => !known.some((one) => one.fingerprint === fingerprint);
    result[after.analysed ? 'scanned' : 'not_read'].push(label);
    result.findings.push(...after.findings.filter(isNew).map((finding) => ({ ...finding, package: label })));
  }
  return result;
}

export async function previewOf(
  before: Side,
  after: Side,
  info: PackageInfo | undefined,
  scan: ScanPackage,
): Promise<UpdatePreview> {
  const { kind = 'npm', name = '' } = mainPackageOf(after.audit.launch) ?? {};
  const [from, to] = [before.audit.version ?? undefined, after.audit.version ?? ''];
  const [was, now] = [info?.versions[from ?? ''], info?.versions[to]];
  const scripted = after.packages?.filter(({ scripts }) => scripts) ?? [];
  const gained = scripted.filter(
    (one) => !before.packages?.some((old) => old.name === one.name && old.scripts),
  );
  const targets = [
    ...(from === to ? [] : [{ ref: { kind, name }, from, to }]),
    ...gained
      .filter((one) => one.name !== name)
      .map((one) => ({
        ref: { kind, name: one.name },
        from: before.packages?.find((old) => old.name === one.name)?.version,
        to: one.version,
      })),
  ];
  return {
    published_at: now?.publishedAt === undefined ? null : new Date(now.publishedAt).toISOString(),
    publisher: { before: was?.publisher ?? null, after: now?.publisher ?? null },
    trust: { before: was?.trust ?? null, after: now?.trust ?? null },
    scripts: {
      all: after.packages ? scripted.map(labelOf) : now?.installScripts ? [`${name}@${to}`] : [],
      added: gained.map(labelOf),
    },
    packages: before.packages && after.packages ? packageChanges(before.packages, after.packages) : null,
    advisories: { gained: onlyIn(after.audit, before.audit), lost: onlyIn(before.audit, after.audit) },
    decision: after.audit.decision,
    concerns: after.audit.reasons
      .filter(
        ({ result, code, advisory_id }) => !advisory_id && (result !== 'context' || code === 'fresh_release'),
      )
      .map(({ message }) => message),
    scan: await scanChanges(targets, scan),
  };
}
