export { type AgentFiles, type AgentFilesOptions, findAgentFiles } from './agent-files.ts';
export { loadConfigs } from './configs.ts';
export { findInstructionFiles, type InstructionFile } from './instructions.ts';
export { replaceFile } from './replace-file.ts';
export type {
  Client,
  DiscoverOptions,
  DiscoveryGap,
  FailedConfig,
  LoadedConfig,
  LoadedConfigs,
  Scope,
} from './types.ts';
