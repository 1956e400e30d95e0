import { packageSubject, type Reason, urlSubject } from '@census/core';
import type { ScanNote } from '@census/core/scan';
import { builtinPolicy, findLookalikePackage } from '@census/policy';
import { WELL_KNOWN } from '@census/resolve/starter';
import type { CheckFacts, RegistryReference } from '@census/scan/packages';
import type { Catalog, Store } from '@census/store';
import type { Auditor } from '../audit/index.ts';

export interface Reputation
  extends Pick<CheckFacts, 'knownBad' | 'advisories' | 'advisoriesChecked' | 'imitates'> {
  serverName: string | null;
  notes: ScanNote[];
}

const WORTH_A_NOTE =
  /^(advisory_|dependency_advisory_critical|package_deprecated|version_yanked|repository_archived)/;
/** An audit gives the last two in place of the first, where there was no version to ask about. */
const NOT_CHECKED = ['minimum_evidence_missing', 'name_not_published', 'version_not_published'];

/** An advisory's advice names the version that fixes it. */
function wordsOf({ code, message, advice }: Reason): string {
  return code.startsWith('advisory_') && advice?.startsWith('Fixed') ? `${message} ${advice}` : message;
}

/** What an audit knows of this version. No policy of the user's may waive any of it here. */
export async function reputationOf(
  auditor: Pick<Auditor, 'audit'>,
  reference: RegistryReference,
  version: string | null,
): Promise<Reputation> {
  const { kind, name } = reference;
  const args = [version === null ? name : `${name}${kind === 'npm' ? '@' : '=='}${version}`];
  const entry = {
    alias: '',
    command: kind === 'npm' ? 'npx' : 'uvx',
    args,
    disabled: false,
    envNames: [],
    headerNames: [],
  };
  const [audited] = (await auditor.audit({ entries: [entry], policy: builtinPolicy() })).entries;
  const reasons = audited?.reasons ?? [];
  return {
    knownBad: reasons.find(({ code }) => code === 'known_malicious')?.message,
    advisories: (['critical', 'high'] as const).flatMap((severity) =>
      reasons
        .filter(({ code }) => code === `advisory_${severity}`)
        .map((reason) => ({ severity, message: wordsOf(reason) })),
    ),
    advisoriesChecked:
      audited?.launch.kind === kind && reasons.every(({ code }) => !NOT_CHECKED.includes(code)),
    imitates: findLookalikePackage(reference, WELL_KNOWN),
    serverName: audited?.server_name ?? null,
    notes: reasons
      .filter(({ code }) => WORTH_A_NOTE.test(code))
      .map((reason) => ({ code: reason.code, message: wordsOf(reason) })),
  };
}

/** The package's MCP registry listing, with what is known of its URLs. */
export async function listingOf(
  store: Store,
  reference: RegistryReference,
  serverName: string | null,
): Promise<Pick<CheckFacts, 'listing' | 'remotes'> & { catalog?: Catalog | undefined }> {
  const { rows } = await store.read({ keys: [packageSubject(reference)] });
  const listings = rows.filter(({ origin, status }) => origin === 'registry' && status !== 'deleted');
  const listing = listings.length === 1 ? listings[0] : listings.find(({ name }) => name === serverName);
  if (!listing?.remotes.length) return { listing, remotes: [] };
  const { facts } = await store.read({ subjects: listing.remotes.map(({ url }) => urlSubject(url)) });
  const probes = facts.filter((fact) => fact.kind === 'liveness');
  const remotes = listing.remotes.map((remote) => ({
    ...remote,
    needsAuth: probes.find(({ subject }) => subject === urlSubject(remote.url))?.value.needsAuth,
  }));
  const tools = facts.find((fact) => fact.kind === 'tools');
  return { listing, remotes, catalog: tools && (await store.getCatalog(tools.value.digest)) };
}
