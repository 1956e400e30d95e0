import { type AuditEntry, type Fact, isCensusError, type PackageInfo, packageSubject } from '@census/core';
import type { Sources } from '@census/sources';
import type { Store } from '@census/store';

interface Known {
  store: Store;
  sources: Sources;
  now: () => number;
}

/** The registry's digest of the version that would run, or null if it is not known. */
export async function readIntegrity(known: Known, audit: AuditEntry): Promise<string | null> {
  return (await readPackageInfo(known, audit))?.versions[audit.version ?? '']?.integrity ?? null;
}

/** What the public registry says of an entry's package, if that is where it comes from. */
export async function readPackageInfo(
  { store, sources, now }: Known,
  { launch, version, reasons }: AuditEntry,
): Promise<PackageInfo | undefined> {
  const { kind, target: name } = launch.bridge ?? launch;
  const elsewhere = reasons.some(({ code }) => code === 'private_package' || code === 'custom_registry');
  if ((kind !== 'npm' && kind !== 'pypi') || name === null || version === null || elsewhere) return undefined;
  const { facts } = await store.read({ keys: [], subjects: [packageSubject({ kind, name })] });
  let fact = facts.find((held): held is Fact<'package'> => held.kind === 'package' && held.expiresAt > now());
  // An audit through a server leaves nothing in the local store.
  if (!fact && sources.enabled(kind)) {
    fact = await sources.packageInfo({ kind, name }).catch((error) => {
      if (!isCensusError(error)) throw error;
      return undefined;
    });
  }
  return fact?.value;
}
