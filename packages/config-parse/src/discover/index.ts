export type { FileError, ServerEntry, Warning } from '@census/core';
/** @internal Import it from `@census/core/node`. */
export { replaceFile } from '@census/core/node';
/** @internal The main entry has it too, but loads every parser. */
export { expandVariables } from '../variables.ts';
export { type AgentFiles, type AgentFilesOptions, findAgentFiles } from './agent-files.ts';
export { isFolderTrusted, readSetting } from './client-state.ts';
export { loadConfigs } from './configs.ts';
export { findInstalledPlugins } from './installed-plugins.ts';
export { findInstructionFiles, type InstructionFile } from './instructions.ts';
export type {
  Client,
  DiscoverOptions,
  DiscoveryGap,
  FailedConfig,
  LoadedConfig,
  LoadedConfigs,
  LocatedEntry,
  Precedence,
  Scope,
} from './types.ts';
