import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LoadedConfig, LoadedConfigs } from '@census/config-parse/discover';
import { identifyLaunch } from '@census/resolve';

const NPM_SETTINGS = ['.npmrc', 'package.json', 'bunfig.toml', '.yarnrc.yml'];
const PYTHON_SETTINGS = ['uv.toml', 'pyproject.toml'];

const withParents = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...withParents(dirname(folder))];

/** The files by which a project, or the workspace around it, changes what a runner starts. */
function runnerFiles({ root, entries }: LoadedConfig): string[] {
  const names = entries
    .map(identifyLaunch)
    .map((launch) => launch.bridge ?? launch)
    .flatMap(({ kind, target }) => {
      if (kind === 'npm') return [...NPM_SETTINGS, `node_modules/${target}/package.json`];
      return kind === 'pypi' ? PYTHON_SETTINGS : [];
    });
  // Each path costs every call a look, so a missing node_modules stands for all that would be in it.
  return withParents(root).flatMap((folder) => {
    const isInstalled = existsSync(join(folder, 'node_modules'));
    const paths = names.map((name) => (isInstalled ? name : name.replace(/^(node_modules)\/.*/, '$1')));
    return [...new Set(paths)].map((name) => join(folder, name));
  });
}

/** What discovery and the runners read. `files` are the configs without their guards. */
export function pathsBehind({ searched, patterns = [] }: LoadedConfigs, files: LoadedConfig[]): string[] {
  const listed = new Set(patterns.map(dirname));
  return [...searched.filter((path) => !listed.has(path)), ...patterns, ...files.flatMap(runnerFiles)];
}
