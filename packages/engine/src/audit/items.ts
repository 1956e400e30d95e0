import {
  type Launch,
  type PackageRef,
  packageSubject,
  type Resolution,
  type ServerEntry,
} from '@census/core';
import { isPrivate } from '@census/policy';
import { identifyLaunch, type Lookup, resolveEntry } from '@census/resolve';
import type { Sources } from '@census/sources';
import { isPublicRegistry } from '@census/sources/npm-config';
import type { AuditRequest, LocalKnowledge } from './request.ts';

/** An npm or PyPI package that an entry runs: its own, or its bridge. */
export interface PackageUse {
  ref: PackageRef;
  subject: string;
  launch: Launch;
  installedVersion: string | undefined;
  /** No source may hear its name. */
  isPrivate: boolean;
}

/** An entry on its way through an audit. */
export interface Item {
  entry: ServerEntry;
  launch: Launch;
  local: LocalKnowledge;
  package: PackageUse | null;
}

export function toItem(
  entry: ServerEntry,
  request: Pick<AuditRequest, 'policy' | 'local'>,
  sources: Sources,
): Item {
  const launch = identifyLaunch(entry);
  const local = { notes: [], ...request.local?.(entry, launch) };
  const runs = launch.bridge ?? launch;
  if ((runs.kind !== 'npm' && runs.kind !== 'pypi') || runs.target === null) {
    return { entry, launch, local, package: null };
  }
  const ref = { kind: runs.kind, name: runs.target };
  local.privatePackage ||= sources.isPrivate(ref);
  const use = {
    ref,
    subject: packageSubject(ref),
    launch: runs,
    installedVersion: local.installedVersion,
    isPrivate: local.privatePackage || isPrivate(request.policy, runs),
  };
  return { entry, launch, local, package: use };
}

/** VS Code's gallery, for one, writes npm's own address after `--registry`. */
function namesPublicRegistry(launch: Launch): boolean {
  const { kind, modifiers } = launch.bridge ?? launch;
  const named = modifiers.filter((modifier) => modifier.kind === 'registry');
  return kind === 'npm' && named.length > 0 && named.every(({ detail }) => isPublicRegistry(detail));
}

function withoutCustomRegistry(resolution: Resolution): Resolution {
  return {
    ...resolution,
    notes: resolution.notes.filter(({ code }) => code !== 'custom_registry'),
    ...(resolution.bridge && { bridge: withoutCustomRegistry(resolution.bridge) }),
  };
}

/** Which row an entry is. Neither the public registry nor the user's own mirror is a custom one. */
export function resolveItem(
  { entry, launch, local }: Pick<Item, 'entry' | 'launch'> & Partial<Item>,
  lookup: Lookup,
): Resolution {
  const resolution = resolveEntry(entry, lookup);
  return (local?.ownRegistry ?? namesPublicRegistry(launch)) ? withoutCustomRegistry(resolution) : resolution;
}
