import { join, resolve } from 'node:path';
import { isInside } from '@census/core/node';
import { Disk } from './disk.ts';
import { findImports } from './imports.ts';
import { type InstructionFile, instructionFiles, NESTED_NAMES } from './instructions.ts';
import { foldersHolding } from './nested.ts';
import { findSettings } from './settings.ts';
import type { DiscoverOptions, DiscoveryGap } from './types.ts';

export interface AgentFilesOptions extends Omit<DiscoverOptions, 'paths'> {
  /** The most folders to search for nested instructions. Default 20,000. */
  maxFolders?: number;
}

export interface AgentFiles {
  /** Those of `findInstructionFiles`, those in the folders below `cwd`, and what they all import. */
  instructions: InstructionFile[];
  /** Settings, hook definitions, the scripts in hooks folders, and those that hooks name. */
  settings: string[];
  gaps: DiscoveryGap[];
}

/**
 * All that steers the clients started in `cwd`, beside the configs of `loadConfigs`.
 *
 * @example
 * const found = findAgentFiles({ cwd: process.cwd(), home: homedir(), env: process.env });
 */
export function findAgentFiles(given: AgentFilesOptions): AgentFiles {
  const options = { ...given, cwd: resolve(given.cwd), home: resolve(given.home) };
  const { cwd, home, maxFolders = 20_000 } = options;
  const disk = new Disk();
  // Below a home folder lie other projects and private folders.
  const isProject = !isInside(home, cwd) || (cwd !== home && disk.stat(join(cwd, '.git')));
  const { folders, complete } = isProject
    ? foldersHolding(cwd, NESTED_NAMES, maxFolders)
    : { folders: [], complete: true };
  const files = instructionFiles(options, disk, folders);
  const { imports, gaps } = findImports(files, options, disk);
  // Formatting a number loads the locale data, which is slow.
  const message = () =>
    `Only the nearest ${maxFolders.toLocaleString('en')} folders were searched for instruction files.`;
  return {
    instructions: [...files, ...imports],
    settings: findSettings(options, disk),
    gaps: complete ? gaps : [...gaps, { path: cwd, message: message() }],
  };
}
