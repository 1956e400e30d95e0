import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Launch } from '@census/core';
import { realPath } from '@census/core/node';
import { objectOf, textOf } from '../json.ts';
import { foldersUp, readSmallFile } from '../npm-config/files.ts';
import { PACKAGE_NAME, readManifest } from '../npm-config/project.ts';
import type { NpmConfig } from '../npm-config/user.ts';
import type { NpmProject } from './npm-settings.ts';

/** A package as the launch spells it, which is what npx looks for. */
export const npmSpecOf = ({ target, version }: Launch): string =>
  `${target}${version === null ? '' : `@${version}`}`;

const onWindows = process.platform === 'win32';

/** The folder in npx's cache for these packages. npx names it by a hash of their specs. */
export function npxFolder({ cache }: NpmConfig, specs: string[]): string {
  const sorted = specs.length > 1 ? specs.toSorted((a, b) => a.localeCompare(b, 'en')) : specs;
  return join(cache, '_npx', createHash('sha512').update(sorted.join('\n')).digest('hex').slice(0, 16));
}

export const globalFolder = ({ prefix }: NpmConfig): string => join(prefix, onWindows ? '' : 'lib');

/** The folder and version of the package `name` under `folder`, if it is really that package. */
export function copyIn(folder: string, name: string): { folder: string; version: string } | undefined {
  const own = join(folder, 'node_modules', name);
  const manifest = PACKAGE_NAME.test(name) ? readManifest(own) : {};
  const version = textOf(manifest.version, 256);
  return manifest.name === name && version ? { folder: own, version } : undefined;
}

/** A program that npx runs in place of looking for a package. */
export interface Shadow {
  /** In words. */
  where: string;
  isGlobal?: boolean;
  /** The installed package that it belongs to, if any. */
  owner?: { name: string; version: string; folder: string } | undefined;
}

const SHIM_TARGET = /basedir\/([^"\n]+)"\s+"\$@"/;
const PACKAGE_FOLDER = /^.*node_modules[/\\](?:@[^/\\]+[/\\])?[^./\\][^/\\]*(?=[/\\])/;

/** A link leads into its package. A shim, as pnpm and Windows have them, names the path. */
function ownerOf(bin: string): Shadow['owner'] {
  const real = realPath(bin);
  const isLink = real !== join(realPath(dirname(bin)), basename(bin));
  const shimmed = isLink ? undefined : SHIM_TARGET.exec(readSmallFile(bin) ?? '')?.[1];
  const file = shimmed ? realPath(join(dirname(bin), shimmed)) : real;
  const folder = PACKAGE_FOLDER.exec(file)?.[0];
  const { name, version } = folder ? readManifest(folder) : {};
  return folder && typeof name === 'string' && typeof version === 'string'
    ? { name, version, folder }
    : undefined;
}

/** npx first takes its argument for a command: the project's own, one in a node_modules above, or a global one. */
export function findShadow(
  { cwd, folders }: NpmProject,
  command: string,
  npm: NpmConfig,
): Shadow | undefined {
  for (const folder of folders) {
    const { name, bin, directories } = readManifest(folder);
    const names = typeof bin === 'string' ? [String(name)] : Object.keys(objectOf(bin));
    const listed = textOf(objectOf(directories).bin);
    if (
      names.some((one) => one.split(/[/\\:]/).at(-1) === command) ||
      (listed && existsSync(join(folder, listed, command)))
    )
      return { where: "the project's own package.json" };
  }
  const places = [
    ...foldersUp(cwd).map((folder) => ({
      bin: join(folder, 'node_modules/.bin', command),
      where: 'node_modules/.bin',
      isGlobal: false,
    })),
    { bin: join(npm.prefix, onWindows ? '' : 'bin', command), where: "npm's global folder", isGlobal: true },
  ];
  const found = places.find(({ bin }) => existsSync(bin));
  return found && { where: found.where, isGlobal: found.isGlobal, owner: ownerOf(found.bin) };
}
