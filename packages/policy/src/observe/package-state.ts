import { type Ecosystem, type Fact, type Launch, packageSubject } from '@census/core';
import { selectVersion } from '../versions.ts';
import { isFresh, type Scene, take } from './observation.ts';

/** A launched package, and the facts that everything said of it starts from. */
export interface PackageState {
  launch: Launch;
  kind: Ecosystem;
  name: string;
  subject: string;
  metadata: Fact<'package'> | undefined;
  isMetadataFresh: boolean;
  version: string | null;
  /** The version was picked from expired metadata, so another may run by now. */
  isVersionStale: boolean;
  check: Fact<'advisory_check'> | undefined;
}

export function packageState(launch: Launch, scene: Scene, installed?: string): PackageState | null {
  const { kind, target: name } = launch;
  if ((kind !== 'npm' && kind !== 'pypi') || name === null) return null;
  const subject = packageSubject({ kind, name });
  const metadata = take(scene, subject, 'package');
  const isMetadataFresh = metadata !== undefined && isFresh(metadata, scene.now);
  const version = selectVersion(launch, metadata?.value, installed);
  const isVersionStale = !isMetadataFresh && launch.pin !== 'exact' && version !== installed;
  const check = version === null ? undefined : take(scene, subject, 'advisory_check', version);
  return { launch, kind, name, subject, metadata, isMetadataFresh, version, isVersionStale, check };
}

export function registryName({ kind }: PackageState): string {
  return kind === 'npm' ? 'npm' : 'PyPI';
}

/** The text that pins this version in a launch. */
export function pinOf({ kind, name }: PackageState, version: string): string {
  return `${name}${kind === 'npm' ? '@' : '=='}${version}`;
}

export function labelOf({ name, version }: PackageState): string {
  return version === null ? name : `${name} ${version}`;
}
