import { Disk } from './disk.ts';
import { findPlugins } from './plugins.ts';
import type { DiscoverOptions } from './types.ts';

/** The plugins and extensions that this user's clients would load in `cwd`. */
export function findInstalledPlugins(
  options: Omit<DiscoverOptions, 'paths'>,
): { name: string; folder: string }[] {
  return findPlugins(options, new Disk()).map(({ name, folder }) => ({ name, folder }));
}
