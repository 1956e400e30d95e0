import { type AuditEntry, type Fact, isCensusError, packageSubject } from '@census/core';
import type { Sources } from '@census/sources';
import type { Store } from '@census/store';

/** The registry's digest of the version that would run, or null if it is not known. */
export async function readIntegrity(
  { store, sources, now }: { store: Store; sources: Sources; now: () => number },
  { launch, version, reasons }: AuditEntry,
): Promise<string | null> {
  const { kind, target: name } = launch.bridge ?? launch;
  const elsewhere = reasons.some(({ code }) => code === 'private_package' || code === 'custom_registry');
  if ((kind !== 'npm' && kind !== 'pypi') || name === null || version === null || elsewhere) return null;
  const { facts } = await store.read({ keys: [], subjects: [packageSubject({ kind, name })] });
  let fact = facts.find((held): held is Fact<'package'> => held.kind === 'package' && held.expiresAt > now());
  // An audit through a server leaves nothing in the local store.
  if (!fact && sources.enabled(kind)) {
    fact = await sources.packageInfo({ kind, name }).catch((error) => {
      if (!isCensusError(error)) throw error;
      return undefined;
    });
  }
  return fact?.value.versions[version]?.integrity ?? null;
}
