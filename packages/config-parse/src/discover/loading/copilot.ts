import { basename, dirname, join } from 'node:path';
import { isInside, realPath } from '@census/core/node';
import { get, membersOf, type Node, scalarOf, stringsOf } from '../../syntax/node.ts';
import { ownFolder, systemFolder } from '../clients/folders.ts';
import type { DiscoverOptions, LoadedConfig } from '../types.ts';
import { isDenied } from './claude-code.ts';
import { type LoadingRules, nearness, type Surroundings } from './rules.ts';

/** `config` is the user's config.json. */
export function copilotTrusts(config: Node | undefined, { cwd }: DiscoverOptions): boolean {
  return ['trustedFolders', 'trusted_folders']
    .flatMap((key) => stringsOf(get(config, key)))
    .some((folder) => isInside(realPath(cwd), realPath(folder)));
}

export function copilotRules({ options, files, personal, read }: Surroundings): LoadingRules {
  const own = (name: string) => (personal ? read(join(ownFolder('copilot', options), name)) : undefined);
  const system = personal ? systemFolder('copilot', options) : undefined;
  const managed = system ? read(join(system, 'managed-settings.json')) : undefined;
  const settings = own('settings.json');
  const paths = new Set(files.map(({ path }) => path));
  const loads = ({ path, root }: LoadedConfig) =>
    !(basename(dirname(path)) === '.github' && paths.has(join(root, '.mcp.json')));
  const isTrusted = !personal || copilotTrusts(own('config.json'), options);
  return {
    container: 'mcpServers',
    rank({ path, scope, root }) {
      if (!/mcp(?:-config)?\.json$/.test(path) && scope !== 'plugin') return undefined;
      if (scope === 'project') return root === options.cwd ? 2 : nearness(root);
      return scope === 'user' ? 1 : 3;
    },
    sessions: isTrusted ? [loads] : [loads, ({ scope }) => scope !== 'project'],
    isOff: ({ plugin }, entry) =>
      stringsOf(get(settings, 'disabledMcpServers')).includes(entry.alias) ||
      isDenied(managed, entry) ||
      membersOf(get(settings, 'enabledPlugins')).some(
        ({ key, value }) => key.startsWith(`${plugin}@`) && scalarOf(value) === false,
      ),
  };
}
