import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { shownBase } from '../http/address.ts';
import { type JsonObject, objectOf, textOf } from '../json.ts';
import { foldersUp, readNpmrc, readSmallFile } from './files.ts';
import { isPublicRegistry, type NpmConfig, sameRegistry, scopeOf } from './user.ts';

export interface ProjectRegistry {
  /** Without credentials. It is only ever reported, never contacted. */
  registry: string;
  /** The .npmrc that names it. */
  path: string;
}

export const PACKAGE_NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;

/** The registry that a project's .npmrc sets for a package, unless it is the public one or the user's own. */
export function projectRegistry(
  root: string,
  packageName: string,
  user: NpmConfig,
): ProjectRegistry | undefined {
  const scopeKey = `${scopeOf(packageName)}:registry`;
  for (const folder of npmProjectFolders(root)) {
    const path = join(folder, '.npmrc');
    if (path === user.userFile) continue;
    const npmrc = readNpmrc(path);
    // A scope's registry outranks the general one, whichever file sets it.
    const ownForScope = textOf(user.get(scopeKey), 4096);
    const url = textOf(npmrc[scopeKey] ?? ownForScope ?? npmrc.registry, 4096);
    if (!url || isPublicRegistry(url) || sameRegistry(url, ownForScope ?? user.registry)) continue;
    return { registry: shownBase(url), path };
  }
  return undefined;
}

/** The version of a package that is installed in the project at `root`, which `npx` runs if it matches. */
export function installedVersion(root: string, packageName: string): string | undefined {
  if (!PACKAGE_NAME.test(packageName)) return undefined;
  for (const folder of npmProjectFolders(root)) {
    const manifest = readManifest(join(folder, 'node_modules', packageName));
    // An alias (`a@npm:b`) installs another package in that folder.
    if (manifest.name === packageName) return textOf(manifest.version, 256);
  }
  return undefined;
}

/** Where npm looks: the nearest folder that holds a package, and the root of its workspace. */
export function npmProjectFolders(root: string): string[] {
  const folders = foldersUp(root);
  const nearest = folders.findIndex(
    (folder) => existsSync(join(folder, 'package.json')) || existsSync(join(folder, 'node_modules')),
  );
  if (nearest < 0) return [resolve(root)];
  const workspace = folders.slice(nearest + 1).find((folder) => readManifest(folder).workspaces);
  return [folders[nearest], workspace].filter((folder) => folder !== undefined);
}

export function readManifest(folder: string): JsonObject {
  try {
    return objectOf(JSON.parse(readSmallFile(join(folder, 'package.json')) ?? '{}'));
  } catch {
    return {};
  }
}
