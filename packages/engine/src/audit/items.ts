import {
  type Launch,
  type LaunchPackage,
  type PackageLaunch,
  type PackageRef,
  packageSubject,
  packagesOf,
  type Resolution,
  type ServerEntry,
} from '@census/core';
import { isPrivate } from '@census/policy';
import { identifyLaunch, type Lookup, resolveEntry } from '@census/resolve';
import type { Sources } from '@census/sources';
import { isPublicRegistry } from '@census/sources/npm-config';
import type { AuditRequest, LocalKnowledge } from './request.ts';

/** An npm or PyPI package that an entry names. */
export interface PackageUse extends Pick<LaunchPackage, 'launch' | 'role'> {
  ref: PackageRef;
  subject: string;
  local: LocalKnowledge;
  /** No source may hear its name. */
  isPrivate: boolean;
}

/** An entry on its way through an audit. */
export interface Item {
  entry: ServerEntry;
  launch: Launch;
  local: LocalKnowledge;
  /** That of the server, or of its bridge. */
  package: PackageUse | null;
  /** That one first, then the others. */
  packages: PackageUse[];
}

export function toItem(
  entry: ServerEntry,
  request: Pick<AuditRequest, 'policy' | 'local'>,
  sources: Sources,
): Item {
  const launch = identifyLaunch(entry);
  const knownOf = (asked: Launch): LocalKnowledge => ({ notes: [], ...request.local?.(entry, asked) });
  const local = knownOf(launch);
  function useOf(named: PackageLaunch, role: PackageUse['role'], known: LocalKnowledge): PackageUse {
    const ref = { kind: named.kind, name: named.target };
    known.privatePackage ||= sources.isPrivate(ref);
    const isHidden = known.privatePackage || isPrivate(request.policy, named);
    return { ref, subject: packageSubject(ref), launch: named, role, local: known, isPrivate: isHidden };
  }
  const named = packagesOf(launch).map((one) =>
    useOf(one.launch, one.role, one.role === 'extra' ? knownOf(one.launch) : local),
  );
  const impostors = (local.impostors ?? []).map((one) =>
    useOf(one.launch, 'extra', { notes: [], copies: [one.copy] }),
  );
  local.notes = [...local.notes, ...named.flatMap((use) => (use.role === 'extra' ? use.local.notes : []))];
  const main = named.find(({ role }) => role !== 'extra') ?? null;
  return { entry, launch, local, package: main, packages: [...named, ...impostors] };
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
