import { basename, join } from 'node:path';
import { projectFolders, realPath } from '@census/core/node';
import { quoted } from '../servers/report.ts';
import { get, membersOf, type Node, scalarOf, stringsOf } from '../syntax/node.ts';
import { systemFolder } from './clients/folders.ts';
import type { Disk } from './disk.ts';
import { userFolders } from './places.ts';
import type { DiscoverOptions, LoadedConfig } from './types.ts';

type IsOff = (alias: string) => boolean;

/** Tells whether a key of `projects` in `.claude.json` is the project that `cwd` lies in. */
export function projectTest({ cwd, home }: DiscoverOptions): (project: string) => boolean {
  const fold = (path: string): string =>
    (/^[a-z]:/i.test(path) ? path.toLowerCase() : path).replaceAll('\\', '/').replace(/\/$/, '');
  const folders = new Set(
    projectFolders(cwd, home).flatMap((folder) => [fold(folder), fold(realPath(folder))]),
  );
  return (project) => folders.has(fold(project));
}

/**
 * Applies the lists that switch servers off from outside their own file. `roots` holds the documents that were
 * already read. With `scope: 'project'` only the project's lists count, so that CI agrees with every machine.
 */
export function applySwitches(
  files: LoadedConfig[],
  roots: Map<string, Node | undefined>,
  options: DiscoverOptions,
  disk: Disk,
): void {
  const personal = options.scope !== 'project' && !options.paths?.length;
  const { claude, claudeState } = userFolders(options);
  const read = (path: string): Node | undefined => {
    if (!roots.has(path)) roots.set(path, disk.readSettings(path));
    return roots.get(path);
  };
  const isHere = projectTest(options);
  const projectState = (): Node[] =>
    personal
      ? membersOf(get(read(claudeState), 'projects'))
          .filter(({ key }) => isHere(key))
          .map(({ value }) => value)
      : [];

  const system = systemFolder('claude-code', options);
  /** From the weakest to the strongest. */
  const claudeSettings = (root: string): (Node | undefined)[] =>
    [
      ...(personal ? [join(claude, 'settings.json')] : []),
      join(root, '.claude/settings.json'),
      join(root, '.claude/settings.local.json'),
      ...(personal && system ? [join(system, 'managed-settings.json')] : []),
    ].map(read);

  function claudeSwitch({ path, scope, root, plugin }: LoadedConfig): IsOff {
    const isProjectFile = scope === 'project' && basename(path) === '.mcp.json';
    const names = new Set(projectState().flatMap((state) => stringsOf(get(state, 'disabledMcpServers'))));
    const settings = isProjectFile || plugin ? claudeSettings(root) : [];
    for (const holder of isProjectFile ? [...settings, ...projectState()] : []) {
      for (const name of stringsOf(get(holder, 'disabledMcpjsonServers'))) names.add(name);
    }
    const choice = settings
      .flatMap((node) => membersOf(get(node, 'enabledPlugins')))
      .findLast(({ key }) => key.startsWith(`${plugin}@`));
    if (plugin) return (alias) => scalarOf(choice?.value) === false || names.has(`plugin:${plugin}:${alias}`);
    return (alias) => scope !== 'system' && names.has(alias);
  }

  function geminiSwitch(): IsOff {
    const settings = files.filter(({ client }) => client === 'gemini').map(({ path }) => roots.get(path));
    if (personal)
      settings.push(
        read(join(options.home, '.gemini/settings.json')),
        read(join(options.cwd, '.gemini/settings.json')),
      );
    const excluded = new Set(settings.flatMap((node) => stringsOf(get(node, 'mcp', 'excluded'))));
    const enablement = personal ? read(join(options.home, '.gemini/mcp-server-enablement.json')) : undefined;
    return (alias) =>
      excluded.has(alias) || scalarOf(get(enablement, alias.toLowerCase(), 'enabled')) === false;
  }

  for (const file of files.filter(({ entries }) => entries.length > 0)) {
    const isOff =
      file.client === 'claude-code'
        ? claudeSwitch(file)
        : file.client === 'gemini'
          ? geminiSwitch()
          : undefined;
    if (basename(file.path) === '.mcp.json' && file.scope === 'project') {
      warnOfPartialSwitches(
        file,
        stringsOf(get(read(join(file.root, '.claude/settings.json')), 'disabledMcpjsonServers')),
      );
    }
    for (const entry of file.entries) entry.disabled ||= isOff?.(entry.alias) ?? false;
  }
}

/** A disabled entry changes no exit code, so a project must not get that silently from a switch that some clients ignore. */
function warnOfPartialSwitches(file: LoadedConfig, listed: string[]): void {
  for (const { alias, disabled, location } of file.entries) {
    if (!disabled && !listed.includes(alias)) continue;
    const cause = disabled ? 'by a field that Claude Code does not read' : 'for Claude Code only';
    const message = `${quoted(alias)} is switched off ${cause}, so it may still run.`;
    file.warnings.push({
      code: 'may_still_run',
      message,
      line: location?.line ?? 1,
      column: location?.column ?? 1,
    });
  }
}
