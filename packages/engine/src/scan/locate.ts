import { CensusError, isCensusError, type Launch, type PackageInfo } from '@census/core';
import type { ScanNote } from '@census/core/scan';
import { isPrivate, type Policy, selectVersion } from '@census/policy';
import { packageRow } from '@census/resolve';
import type { GithubReference, Reference, RegistryReference } from '@census/scan/packages';
import type { Sources } from '@census/sources';
import type { Artifacts } from '@census/sources/artifacts';
import type { Store } from '@census/store';

export interface Locating {
  store: Store;
  sources: Sources;
  artifacts: Artifacts;
  /** Says which packages are private. */
  policy: Policy;
  /** Treats private repositories as missing, so that a server's token opens none to strangers. */
  publicOnly?: boolean;
}

/** The version that a reference stands for now. With an `obstacle`, there is nothing to download. */
export type Located =
  | { version: string; info?: PackageInfo; obstacle?: undefined }
  | { version: string | null; info?: PackageInfo; obstacle: ScanNote };

export const NOT_PUBLISHED = 'name_not_published';

function launchOf({ kind, name, version, pin }: Reference): Launch {
  const launch = { version, pin, runner: null, modifiers: [] };
  return kind === 'github'
    ? { ...launch, kind: 'git', target: `https://github.com/${name}` }
    : { ...launch, kind, target: name };
}

export function isPrivateReference(
  { sources, policy }: Pick<Locating, 'sources' | 'policy'>,
  reference: Reference,
): boolean {
  return (
    isPrivate(policy, launchOf(reference)) || (reference.kind !== 'github' && sources.isPrivate(reference))
  );
}

/** Throws `private_package`. */
export function refusePrivate(at: Pick<Locating, 'sources' | 'policy'>, reference: Reference): void {
  if (!isPrivateReference(at, reference)) return;
  throw new CensusError(
    'private_package',
    `${reference.name} is private, so no service is asked about it. Scan its folder or packed archive instead.`,
  );
}

/** A source's failure as a note. Any other error is thrown again. */
export function obstacleOf(error: unknown, what: string): ScanNote {
  if (!isCensusError(error) || !error.code.startsWith('source_')) throw error;
  const cause = error.code === 'source_disabled' ? error.message : `${what}: ${error.message}.`;
  return { code: error.code, message: cause };
}

async function inRegistry({ store, sources }: Locating, reference: RegistryReference): Promise<Located> {
  const { kind, name } = reference;
  const fact = await sources.packageInfo({ kind, name });
  const info = fact.value;
  const rows = info.status === 'not_published' ? [] : [packageRow({ kind, name }, fact)];
  // Only a cache: it saves the audit that follows from asking again.
  await store.write({ rows, facts: [fact] }).catch(() => {});
  const version = selectVersion(launchOf(reference), info);
  const stop = (code: string, message: string) => ({ version: null, info, obstacle: { code, message } });
  if (info.status === 'not_published')
    return stop(NOT_PUBLISHED, `${kind} has no package of this name. Anyone could claim it.`);
  if (info.status === 'withheld') return stop('package_withheld', `${kind} has withheld this package.`);
  if (version !== null && Object.hasOwn(info.versions, version)) return { version, info };
  return { ...stop('version_not_published', `${kind} has no such version of this package.`), version };
}

async function onGithub(
  { artifacts, publicOnly }: Locating,
  { name, version }: GithubReference,
): Promise<Located> {
  const { repository, id } = await artifacts.commit(name, version);
  if (repository === 'missing' || (repository === 'private' && publicOnly))
    return {
      version: null,
      obstacle: { code: NOT_PUBLISHED, message: 'GitHub has no public repository of this name.' },
    };
  if (id !== null) return { version: id };
  return {
    version: null,
    obstacle: { code: 'version_not_published', message: 'The repository has no such branch, tag or commit.' },
  };
}

export async function locate(at: Locating, reference: Reference): Promise<Located> {
  refusePrivate(at, reference);
  try {
    return await (reference.kind === 'github' ? onGithub(at, reference) : inRegistry(at, reference));
  } catch (error) {
    const version = reference.pin === 'exact' ? reference.version : null;
    return { version, obstacle: obstacleOf(error, `${reference.kind} could not be asked`) };
  }
}
