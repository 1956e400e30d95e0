import { sep } from 'node:path';
import type { ServerEntry } from '@census/core';
import type { Node } from '../../syntax/node.ts';
import type { DiscoverOptions, LoadedConfig } from '../types.ts';

/** What a client's rules may look at. */
export interface Surroundings {
  options: DiscoverOptions;
  /** The configs that this client reads. */
  files: LoadedConfig[];
  /** False where only the project's own files may count, so that CI agrees with every machine. */
  personal: boolean;
  /** A config that was loaded, or a JSON file of settings. */
  read(path: string): Node | undefined;
}

/** How one client turns its configs into the servers that it starts. */
export interface LoadingRules {
  /** The key that holds its servers. An entry anywhere else is audited, and overrides nothing. */
  container?: string;
  /** Of entries with one name, the highest counts. Undefined for one that has a name of its own. */
  rank?(file: LoadedConfig, entry: ServerEntry): number | undefined;
  /** It combines those entries field by field. */
  merges?: true;
  /** Its plugins' servers carry the plugin's name. */
  namesPlugins?: true;
  /** Each choice of files that it may start with, as a profile or a trust prompt decides. Default: all. */
  sessions?: ((file: LoadedConfig) => boolean)[];
  /** By a list outside the entry. */
  isOff?(file: LoadedConfig, entry: ServerEntry): boolean;
}

/** Between 0 and 1, and higher for a deeper path. */
export const nearness = (path: string): number => 1 - 1 / path.split(sep).length;
