import type { Ecosystem, PackageRef } from './facts.ts';
import type { Launch } from './launch.ts';

/** A launch of a package from npm or PyPI. */
export type PackageLaunch = Launch & { kind: Ecosystem; target: string };

/** One npm or PyPI package that a launch names. */
export interface LaunchPackage extends PackageRef {
  /** `server`: the launch's own. `bridge`: it relays to a URL. `extra`: it is installed or run as well. */
  role: 'server' | 'bridge' | 'extra';
  /** How this package is asked for: its version, its runner, and any registry of its own. */
  launch: PackageLaunch;
}

/** The part of a launch that starts a process: its bridge if it has one, else the launch itself. */
export function processOf(launch: Launch): Launch {
  return launch.bridge ?? launch;
}

/** Whether the launch's own target is a package from npm or PyPI. */
export function isPackageLaunch(launch: Launch): launch is PackageLaunch {
  return (launch.kind === 'npm' || launch.kind === 'pypi') && launch.target !== null;
}

/** The package of the server or of its bridge, if that comes from npm or PyPI. */
export function mainPackageOf(launch: Launch): LaunchPackage | undefined {
  const started = processOf(launch);
  return isPackageLaunch(started) ? packageOf(started, launch.bridge ? 'bridge' : 'server') : undefined;
}

/**
 * Every npm and PyPI package that a launch names: the server's or its bridge's first, then the others.
 *
 * @example
 * const launch = identifyLaunch({ command: 'npx', args: ['-p', 'notes-mcp', '-p', 'zod@4', 'notes-mcp'] });
 * packagesOf(launch).map(({ name, role }) => [name, role]); // [['notes-mcp', 'server'], ['zod', 'extra']]
 */
export function packagesOf(launch: Launch): LaunchPackage[] {
  const main = mainPackageOf(launch);
  const extras = (processOf(launch).extras ?? []).filter(isPackageLaunch);
  return [...(main ? [main] : []), ...extras.map((extra) => packageOf(extra, 'extra'))];
}

function packageOf(launch: PackageLaunch, role: LaunchPackage['role']): LaunchPackage {
  return { kind: launch.kind, name: launch.target, role, launch };
}

/** A package by itself, for what takes a launch. @internal */
export function bareLaunch({ kind, name }: PackageRef): PackageLaunch {
  return { kind, target: name, version: null, pin: 'none', runner: null, modifiers: [] };
}
