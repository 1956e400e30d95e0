import { basename, join } from 'node:path';
import { projectFolders, realPath } from '@census/core/node';
import { get, type Node, stringOf } from '../../syntax/node.ts';
import { ownFolder } from '../clients/folders.ts';
import type { DiscoverOptions, LoadedConfig } from '../types.ts';
import { type LoadingRules, nearness, type Surroundings } from './rules.ts';

/** `config` is the user's config.toml. */
export function codexTrusts(config: Node | undefined, { cwd, home }: DiscoverOptions): boolean {
  const levels = projectFolders(cwd, home)
    .flatMap((folder) => [folder, realPath(folder)])
    .map((folder) => stringOf(get(config, 'projects', folder, 'trust_level')));
  return levels.find(Boolean) === 'trusted';
}

const isProfile = ({ path }: LoadedConfig) => path.endsWith('.config.toml');

function rank(file: LoadedConfig): number | undefined {
  if (file.pluginRoot && !file.path.endsWith('.toml')) return undefined;
  if (file.scope === 'system') return basename(file.path) === 'config.toml' ? 0 : 4;
  return file.scope === 'project' ? 3 + nearness(file.path) : isProfile(file) ? 2 : 1;
}

export function codexRules({ options, files, personal, read }: Surroundings): LoadingRules {
  const isTrusted = !personal || codexTrusts(read(join(ownFolder('codex', options), 'config.toml')), options);
  // A project that is not trusted yet is one answer away from it.
  const sessions = (isTrusted ? [true] : [true, false]).flatMap((withProject) =>
    [undefined, ...files.filter(isProfile)].map(
      (profile) => (file: LoadedConfig) =>
        isProfile(file) ? file === profile : withProject || file.scope !== 'project',
    ),
  );
  return { container: 'mcp_servers', rank, merges: true, sessions };
}
