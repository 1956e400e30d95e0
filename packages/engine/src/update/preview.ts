import { type AuditEntry, mainPackageOf, type PackageInfo, type PinnedPackage } from '@census/core';
import { movedDependencies, type ScanPackage, scanChanges } from './scan-changes.ts';
import type { AdvisoryChange, UpdatePreview } from './types.ts';

/** A version, as it is audited and locked. */
export interface Side {
  audit: AuditEntry;
  packages: PinnedPackage[] | undefined;
}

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

/** What the audit asks to have decided, but for the advisories that are listed as gained. */
function concernsOf({ reasons }: AuditEntry, gained: AdvisoryChange[]): string[] {
  return reasons
    .filter(({ result, code }) => result !== 'context' || code === 'fresh_release')
    .filter(({ advisory_id }) => !gained.some(({ id }) => id === advisory_id))
    .map(({ message }) => message);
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
  const advisories = { gained: onlyIn(after.audit, before.audit), lost: onlyIn(before.audit, after.audit) };
  // Where the earlier packages are not known, only those that run at install are told from the rest.
  const dependencies = movedDependencies(
    name,
    before.packages ?? [],
    before.packages ? (after.packages ?? []) : scripted,
  );
  const moved = from === to ? dependencies : [{ name, from, to, isServer: true }, ...dependencies];
  return {
    published_at: now?.publishedAt === undefined ? null : new Date(now.publishedAt).toISOString(),
    publisher: { before: was?.publisher ?? null, after: now?.publisher ?? null },
    trust: { before: was?.trust ?? null, after: now?.trust ?? null },
    scripts: {
      all: after.packages ? scripted.map(labelOf) : now?.installScripts ? [`${name}@${to}`] : [],
      added: gained.map(labelOf),
    },
    packages: before.packages && after.packages ? packageChanges(before.packages, after.packages) : null,
    advisories,
    decision: after.audit.decision,
    concerns: concernsOf(after.audit, advisories.gained),
    scan: await scanChanges(kind, moved, scan),
  };
}
