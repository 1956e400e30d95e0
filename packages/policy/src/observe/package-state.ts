import { type Ecosystem, type Fact, type Launch, packageSubject } from '@census/core';
import { selectVersion } from '../versions.ts';
import type { Install } from './install.ts';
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
  where?: string | undefined;
  /** The guard starts this version, whatever the launch asks for. */
  isLocked?: boolean;
  /** It is installed or locked, so the registry once had it. */
  isOnMachine?: boolean;
}

/** `known` is the install that is meant, or the version that is installed in the project. */
export function packageState(launch: Launch, scene: Scene, known?: Install | string): PackageState | null {
  const { kind, target: name } = launch;
  if ((kind !== 'npm' && kind !== 'pypi') || name === null) return null;
  const subject = packageSubject({ kind, name });
  const metadata = take(scene, subject, 'package');
  const isMetadataFresh = metadata !== undefined && isFresh(metadata, scene.now);
  const install = typeof known === 'object' ? known : undefined;
  const version = install
    ? install.version
    : selectVersion(launch, metadata?.value, known as string | undefined);
  const isOnMachine = install ? install.source !== 'registry' : version === known;
  const isVersionStale = !isMetadataFresh && launch.pin !== 'exact' && !isOnMachine;
  const check = version === null ? undefined : take(scene, subject, 'advisory_check', version);
  return {
    launch,
    kind,
    name,
    subject,
    metadata,
    isMetadataFresh,
    version,
    isVersionStale,
    check,
    where: install?.where,
    isOnMachine,
    isLocked: install?.source === 'lock',
  };
}

export function registryName({ kind }: PackageState): string {
  return kind === 'npm' ? 'npm' : 'PyPI';
}

/** The text that pins this version in a launch. */
export function pinOf({ kind, name }: PackageState, version: string): string {
  return `${name}${kind === 'npm' ? '@' : '=='}${version}`;
}

export function labelOf({ name, version, where }: PackageState): string {
  return version === null ? name : `${name} ${version}${where ? ` (${where})` : ''}`;
}
