import { basename, dirname, join, resolve } from 'node:path';
import { isInside, projectFolders, realPath } from '@census/core/node';
import { get, stringOf, stringsOf } from '../syntax/node.ts';
import { systemFolder } from './clients/folders.ts';
import type { Disk } from './disk.ts';
import { findHookScripts } from './hook-scripts.ts';
import { PLUGIN_PLACES, userFolders } from './places.ts';
import { findPlugins } from './plugins.ts';
import { discoverSources } from './sources.ts';
import type { DiscoverOptions } from './types.ts';

type Patterns = [base: string | undefined, patterns: string[]];

const CLAUDE = ['settings.json', 'settings.local.json', 'hooks/*'];
const CODEX = ['hooks.json', 'hooks/*'];
const CURSOR = ['.cursor/hooks.json', '.cursor/hooks/*'];

const PROJECT = [
  ...CLAUDE.map((pattern) => `.claude/${pattern}`),
  ...CODEX.map((pattern) => `.codex/${pattern}`),
  ...CURSOR,
  '.gemini/hooks/*',
  '.github/hooks/*',
  '.github/copilot/settings.json',
  '.github/copilot/settings.local.json',
];

/** A hooks folder holds definitions and the scripts that they run, beside notes and logs. */
const DEFINITION_OR_SCRIPT = /^[^.]+$|(?<!\.d)\.(?:json|sh|bash|zsh|ps1|cmd|bat|py|[cm]?[jt]s)$/i;

/** Places for servers that also hold hooks and permissions, and so count even without a server. */
const SHARED_WITH_SERVERS =
  /(?:settings|system-defaults|plugin|extension)\.jsonc?$|agents[/\\][^/\\]*\.json$/;

function machinePatterns(options: DiscoverOptions): Patterns[] {
  const { claude, codex, copilot, gemini } = userFolders(options);
  return [
    [claude, CLAUDE],
    [codex, CODEX],
    [copilot, ['settings.json', 'hooks/*']],
    [gemini, ['hooks/*']],
    [options.home, CURSOR],
    [systemFolder('claude-code', options), ['managed-settings.json', 'managed-settings.d/*.json']],
    [systemFolder('cursor', options), ['hooks.json']],
  ];
}

/** A manifest may keep its hooks in other files of the plugin. */
function pluginPatterns(folder: string, disk: Disk): Patterns {
  const declared = PLUGIN_PLACES.flatMap(([manifest]) => {
    const hooks = get(disk.readSettings(join(folder, manifest)), 'hooks');
    return stringOf(hooks) ?? stringsOf(hooks);
  }).filter((path) => isInside(realPath(join(folder, path)), realPath(folder)));
  return [folder, ['hooks.json', 'hooks/*', ...declared]];
}

/** The settings and hook files that clients started in `cwd` would load, and the scripts that those run. */
export function findSettings(options: DiscoverOptions, disk: Disk): string[] {
  const [cwd, home] = [resolve(options.cwd), resolve(options.home)];
  const project = projectFolders(cwd, home);
  const sources = discoverSources(options, disk);
  const areas = project.map((folder): Patterns => [folder, PROJECT]);
  const plugins = sources.flatMap(({ pluginRoot }) => pluginRoot ?? []);
  if (options.scope !== 'project') {
    areas.push(...machinePatterns(options));
    plugins.push(...findPlugins(options, disk).map(({ folder }) => folder));
  }
  const paths = [...areas, ...[...new Set(plugins)].map((folder) => pluginPatterns(folder, disk))]
    .flatMap(([base, patterns]) => (base ? patterns.flatMap((pattern) => disk.expand(base, pattern)) : []))
    .filter((path) => DEFINITION_OR_SCRIPT.test(basename(path)))
    .concat(sources.map(({ path }) => path).filter((path) => SHARED_WITH_SERVERS.test(path)));
  const files = [...new Set(paths)].filter((path) => disk.stat(path)?.isDirectory() === false);
  const scripts = files
    .filter((path) => /\.jsonc?$/.test(path))
    .flatMap((path) => {
      const owner = [...plugins, ...project].find((folder) => isInside(path, folder));
      const within = owner ? [owner] : [...project, home, dirname(path)];
      return findHookScripts(path, { root: owner ?? cwd, home, within }, disk);
    });
  return [...new Set([...files, ...scripts])];
}
