import { basename, dirname } from 'node:path';
import { userFolders } from '../places.ts';
import type { LoadedConfig } from '../types.ts';
import { type LoadingRules, nearness, type Surroundings } from './rules.ts';

const NAMES = ['config.json', 'opencode.json', 'opencode.jsonc'];

export function opencodeRules({ options }: Surroundings): LoadingRules {
  const { fromEnv } = userFolders(options);

  function layerOf({ path, scope, root }: LoadedConfig): number {
    const inDotFolder = basename(dirname(path)) === '.opencode';
    if (scope === 'system') return 8;
    // Of the .opencode folders, the one furthest up wins.
    if (scope === 'project') return inDotFolder ? 4 - nearness(root) : 2 + nearness(root);
    if (path.startsWith('$')) return 7;
    if (path === fromEnv('OPENCODE_CONFIG')) return 1;
    if (dirname(path) === fromEnv('OPENCODE_CONFIG_DIR')) return 6;
    return inDotFolder ? 5 : 0;
  }

  // The name decides only within one folder.
  const rank = (file: LoadedConfig) => layerOf(file) + NAMES.indexOf(basename(file.path)) / 1e6;
  return { container: 'mcp', rank, merges: true };
}
