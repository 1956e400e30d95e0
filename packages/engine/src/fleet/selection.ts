import { bareLaunch, CensusError, chainOf, type Ecosystem, packageSubject, printable } from '@census/core';
import type { FleetUse, PackageMatch, ReportedPackage, ReportedServer } from '@census/core/fleet';
import { isPrivate, type Policy, versionTest } from '@census/policy';

// A machine and a server name and select servers alike.

/** Stands for the version of a package whose launch could not be resolved. */
export const UNKNOWN_VERSION = 'unknown';

type Package = Omit<ReportedPackage, 'parent'>;

export const subjectOf = ({ ecosystem, name }: Pick<Package, 'ecosystem' | 'name'>) =>
  packageSubject({ kind: ecosystem, name });

export interface PackageQuery {
  subjects: string[];
  fits(one: Package): boolean;
}

const QUERY = /^(?:(npm|pypi):)?(@?[^\s@:<>=!~^]+)(?:@|\s*(?=[<>=!~^])|$)(.*)$/;

/** Reads `npm:<name>[@range]` or `pypi:<name>[@range]`. A bare name means both. Throws `invalid_query`. */
export function readPackageQuery(text: string): PackageQuery {
  const [, prefix, name, range = ''] = QUERY.exec(text.trim()) ?? [];
  if (!name)
    throw new CensusError(
      'invalid_query',
      'Write a package as npm:<name> or pypi:<name>, with @<range> if you like.',
    );
  const ecosystems: Ecosystem[] = prefix ? [prefix as Ecosystem] : ['npm', 'pypi'];
  const tests = new Map(
    ecosystems.flatMap((ecosystem) => {
      const test = range === '' ? () => true : versionTest(ecosystem, range);
      return test ? [[subjectOf({ ecosystem, name }), test] as const] : [];
    }),
  );
  if (tests.size === 0)
    throw new CensusError(
      'invalid_query',
      `"${printable(range.slice(0, 80))}" is no version or range. Write one such as 1.2.3 or <1.2.4.`,
    );
  return { subjects: [...tests.keys()], fits: (one) => tests.get(subjectOf(one))?.(one.version) === true };
}

export function matchesIn(packages: ReportedPackage[], query: PackageQuery): PackageMatch[] {
  return packages.flatMap((one, index) =>
    query.fits(one)
      ? {
          package: subjectOf(one),
          version: one.version === UNKNOWN_VERSION ? null : one.version,
          via: chainOf(packages, index),
          private: one.private === true,
        }
      : [],
  );
}

/** `npm:<name>`, a URL, or `local:<alias>` for a server that names nothing. */
export function serverLabel({
  kind,
  target,
  alias,
}: Pick<ReportedServer, 'kind' | 'target' | 'alias'>): string {
  if (target === null) return `local:${printable(alias)}`;
  if (kind === 'npm' || kind === 'pypi') return packageSubject({ kind, name: target });
  return kind === 'remote' ? target : `${kind}:${target}`;
}

/** In lower case, without a port or a final dot. Takes a URL or a bare host. */
export function hostOf(text: string): string | null {
  const url = text.includes('://') ? text : `https://${text}`;
  return URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, '') : null;
}

/** By machine, project and alias, with `host-2` before `host-10`. */
export function sortUses<Use extends Pick<FleetUse, 'machine' | 'project' | 'alias'>>(uses: Use[]): Use[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return uses.sort(
    (a, b) => compare(a.machine, b.machine) || compare(a.project, b.project) || compare(a.alias, b.alias),
  );
}

/** Would the policy keep this package's name off public services? */
export function isPrivatePackage(
  policy: Policy,
  { ecosystem: kind, name }: Pick<Package, 'ecosystem' | 'name'>,
): boolean {
  return isPrivate(policy, bareLaunch({ kind, name }));
}

/** A package's own name can be asked for even where its tree is not known. */
export function packagesOf({
  kind,
  target,
  version,
  packages,
  private: isHidden,
}: ReportedServer): ReportedPackage[] {
  if (packages.length > 0 || target === null || (kind !== 'npm' && kind !== 'pypi')) return packages;
  return [
    {
      ecosystem: kind,
      name: target,
      version: version ?? UNKNOWN_VERSION,
      parent: null,
      ...(isHidden && { private: true }),
    },
  ];
}
