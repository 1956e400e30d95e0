import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { DependencyTree, TreeGap, TreeSource } from '@census/core';
import { realPath } from '@census/core/node';
import { type JsonObject, objectOf, textOf } from '../json.ts';
import { foldersUp } from '../npm-config/files.ts';
import { PACKAGE_NAME, readManifest } from '../npm-config/project.ts';
import { type Described, layOut } from '../trees/builder.ts';

/** A package on this machine that its runner would reuse, with all that it loads. */
export interface InstalledCopy {
  source: Exclude<TreeSource, 'registry'>;
  /** In words, such as `in npx's cache`. */
  where?: string | undefined;
  /** Set where it is only a cache, which can be deleted. */
  folder?: string | undefined;
  /** The runner takes it whatever the registry offers. */
  isSettled: boolean;
  tree: DependencyTree;
}

const DEPENDENCY_FIELDS = ['dependencies', 'optionalDependencies', 'peerDependencies'];
const NOT_FROM_REGISTRY = /^(?!npm:).*[:/]/;
const VERSION = /^v?\d+\.\d+\.\d[\w.+-]{0,200}$/;

/** The folder that Node would load `name` from, for a module in `from`. */
function findInstalled(from: string, name: string): string | undefined {
  if (!PACKAGE_NAME.test(name)) return undefined;
  const folder = foldersUp(from)
    .filter((one) => !one.endsWith(`${sep}node_modules`))
    .map((one) => join(one, 'node_modules', name))
    .find((one) => existsSync(join(one, 'package.json')));
  return folder && realPath(folder);
}

/** Advisories cannot be looked up without a name and a version, and a source may refuse a whole batch for one. */
function isIdentified({ name, version }: JsonObject): boolean {
  return PACKAGE_NAME.test(textOf(name, 214) ?? '') && VERSION.test(textOf(version, 256) ?? '');
}

/** What the package in `folder` would load, by the manifests on disk. Nothing is run. */
export function installedTree(folder: string): DependencyTree {
  const manifests = new Map<string, JsonObject>();
  function manifestOf(at: string): JsonObject {
    if (!manifests.has(at)) manifests.set(at, readManifest(at));
    return manifests.get(at) as JsonObject;
  }
  const root = realPath(folder);

  function describe(at: string): Described {
    const { name, version, private: isUnpublished } = manifestOf(at);
    // A linked workspace of the user's own is no business of a public source.
    const isUsersOwn = at !== root && isUnpublished === true && !at.split(sep).includes('node_modules');
    return {
      ecosystem: 'npm',
      name: textOf(name, 214) ?? '',
      version: textOf(version, 256) ?? '',
      ...(isUsersOwn && { private: true }),
    };
  }

  function linksOf(at: string) {
    const children: string[] = [];
    const gaps: Omit<TreeGap, 'parent'>[] = [];
    const edges = DEPENDENCY_FIELDS.flatMap((field) => Object.entries(objectOf(manifestOf(at)[field])));
    for (const [name, spec] of edges) {
      if (NOT_FROM_REGISTRY.test(String(spec))) {
        gaps.push({ kind: 'external', why: `${name} comes from git or a URL` });
        continue;
      }
      const child = findInstalled(at, name);
      if (child && isIdentified(manifestOf(child))) children.push(child);
      else if (child)
        gaps.push({ kind: 'unfetched', why: `the installed ${name} has no valid name and version` });
    }
    return { children, gaps };
  }

  return layOut([root], describe, linksOf);
}
