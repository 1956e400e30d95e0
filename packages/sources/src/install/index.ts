import type { PackageRef, PinnedPackage } from '@census/core';
import { createContext, type SourcesOptions } from '../context.ts';
import { uvOptions } from '../python/uv.ts';
import { verifyNpm } from './npm-graph.ts';
import { installNpm } from './npm-install.ts';
import { Packuments } from './npm-registry.ts';
import { resolveNpm } from './npm-resolve.ts';
import type { InstallRequest } from './request.ts';
import { installUv, resolveUv, verifyUv } from './uv-install.ts';

export type { InstallRequest };

/**
 * Resolves and installs exact lists of packages, from the user's own registry. It throws `cannot_freeze`,
 * `lock_refused`, `install_failed`, `source_disabled` or `source_unreachable`, each with a clause as its message.
 */
export interface Installer {
  /** By the real npm or uv. Releases after `cutoff` are avoided wherever a range allows. Runs no package's code. */
  resolve(request: InstallRequest, cutoff: number): Promise<PinnedPackage[]>;
  /** Refuses a list that holds anything which the launch's packages did not ask for. Runs no package's code. */
  verify(request: InstallRequest, packages: PinnedPackage[]): Promise<void>;
  /** Verifies, fills the empty `folder`, and runs the install scripts that the list names. */
  install(request: InstallRequest, packages: PinnedPackage[], folder: string): Promise<void>;
  close(): Promise<void>;
}

export interface InstallerOptions extends SourcesOptions {
  home: string;
  /** Such a package is named to no registry, so a launch that has one is left to its runner. */
  isPrivate?: ((ref: PackageRef) => boolean) | undefined;
}

export function createInstaller({ isPrivate, ...options }: InstallerOptions): Installer {
  const context = createContext(options);
  let packuments: Packuments | undefined;
  const npm = () =>
    (packuments ??= new Packuments(
      context.upstream('npm'),
      (name) => context.npmConfig().isPrivate(name) || isPrivate?.({ kind: 'npm', name }) === true,
    ));
  function uv({ projects }: InstallRequest) {
    // Throws if PyPI may not be asked.
    context.upstream('pypi');
    return uvOptions(options, projects);
  }
  return {
    resolve: async (request, cutoff) =>
      request.kind === 'npm'
        ? resolveNpm(context, npm(), request, cutoff)
        : resolveUv(request, cutoff, uv(request)),
    verify: async (request, packages) =>
      request.kind === 'npm' ? verifyNpm(npm(), request, packages) : verifyUv(request, packages, uv(request)),
    install: async (request, packages, folder) =>
      request.kind === 'npm'
        ? installNpm(context, npm(), request, packages, folder)
        : installUv(request, packages, folder, uv(request)),
    close: context.close,
  };
}
