import {
  type AuditEntry,
  canonicalJson,
  type LaunchPackage,
  type PinnedPackage,
  packageSubject,
} from '@census/core';
import { type LockedServer, packageLines } from '@census/lock';
import { affects, compareVersions, firstSafeVersion, releaseAgeOf } from '@census/policy';
import { STARTER_ADVISORIES } from '@census/resolve/starter';
import { frozenOf } from '../../install/frozen.ts';
import { type AuditServersOptions, auditEach } from '../../lock/audit-servers.ts';
import type { ConfiguredServer } from '../../lock/servers.ts';
import { atVersion, matureVersion, packageInfoOf } from '../versions.ts';
import type { Workspace } from '../workspace.ts';

/** The newest release that is old enough, unless only a younger one fixes an advisory. Never an older one. */
export async function nextVersion(
  workspace: Workspace,
  { file, entry }: ConfiguredServer,
  main: LaunchPackage,
  from: string,
): Promise<{ version: string; notes: string[] }> {
  const isAfter = (a: string | null | undefined, b: string): a is string =>
    (compareVersions(main.kind, a ?? b, b) ?? 0) > 0;
  const ageMs = releaseAgeOf((await workspace.policy()).policy);
  const newestAt = (age: number) =>
    matureVersion(workspace, file, entry, age, { anyVersion: main.launch.pin === 'exact' });
  const [mature, newest] = [await newestAt(ageMs), await newestAt(0)];
  const aged = isAfter(mature, from) ? mature : from;
  const subject = packageSubject(main);
  const { facts } = await (await workspace.cache()).read({ subjects: [subject] });
  const advisories = [...STARTER_ADVISORIES, ...facts].flatMap((fact) =>
    fact.kind === 'advisory' && fact.subject === subject ? fact.value : [],
  );
  const fixed = advisories.some((one) => affects(one, main.kind, aged))
    ? firstSafeVersion(advisories, main.kind, aged, newest ?? undefined)
    : null;
  if (fixed && (await packageInfoOf(workspace, main)).versions[fixed])
    return { version: fixed, notes: [`${fixed} is the first release that no known advisory covers.`] };
  return {
    version: aged,
    notes: isAfter(newest, aged)
      ? [`${newest} is younger than minimum_release_age. --to ${newest} takes it.`]
      : [],
  };
}

/** The audit of the version and the packages that the record holds. */
export async function auditLocked(
  { file, entry }: ConfiguredServer,
  record: LockedServer,
  options: AuditServersOptions,
): Promise<AuditEntry> {
  const pinned = (record.version && atVersion(entry, record.version)) || entry;
  const audits = await auditEach([{ file, entry: pinned, frozen: frozenOf(record, pinned) }], options);
  return audits.get(pinned) as AuditEntry;
}

export function areSamePackages(a: PinnedPackage[] = [], b: PinnedPackage[] = []): boolean {
  return canonicalJson(packageLines(a)) === canonicalJson(packageLines(b));
}
