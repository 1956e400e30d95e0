import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { DependencyTree, TreeSource } from '@census/core';
import { realPath } from '@census/core/node';
import { type JsonObject, objectOf, textOf } from '../json.ts';
import { foldersUp } from '../npm-config/files.ts';
import { PACKAGE_NAME, readManifest } from '../npm-config/project.ts';
import { layOut } from '../trees/builder.ts';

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

/** The folder that Node would load `name` from, for a module in `from`. */
function findInstalled(from: string, name: string): string | undefined {
  if (!PACKAGE_NAME.test(name)) return undefined;
  const folder = foldersUp(from)
    .filter((one) => !one.endsWith(`${sep}node_modules`))
    .map((one) => join(one, 'node_modules', name))
    .find((one) => existsSync(join(one, 'package.json')));
  return folder && realPath(folder);
}

/** What the package in `folder` would load, by the manifests on disk. Nothing is run. */
export function installedTree(folder: string): DependencyTree {
  const manifests = new Map<string, JsonObject>();
  const manifestOf = (at: string): JsonObject =>
    manifests.get(at) ?? (manifests.set(at, readManifest(at)).get(at) as JsonObject);
  return layOut(
    [realPath(folder)],
    (at) => ({
      ecosystem: 'npm',
      name: textOf(manifestOf(at).name, 214) ?? '',
      version: textOf(manifestOf(at).version, 256) ?? '',
    }),
    (at) => {
      const edges = DEPENDENCY_FIELDS.flatMap((field) => Object.entries(objectOf(manifestOf(at)[field])));
      const external = edges.filter(([, spec]) => /^(?!npm:).*[:/]/.test(String(spec)));
      return {
        children: edges
          .filter((edge) => !external.includes(edge))
          .flatMap(([name]) => findInstalled(at, name) ?? []),
        gaps: external.map(([name]) => ({ kind: 'external', why: `${name} comes from git or a URL` })),
      };
    },
  );
}
