export type { EntryLocation, FileError, ServerEntry, Span, Warning } from '@census/core';
export { CensusError, isCensusError } from '@census/core';
export { launchSettingsReader, parseConfig, readConfigValue, readLaunchSettings } from './parse.ts';
export type { ParseConfigOptions, ParsedConfig } from './read.ts';
export type { LaunchSettings } from './servers/settings.ts';
export type { ConfigFormat } from './syntax/format.ts';
export { type ExpandVariablesOptions, expandVariables } from './variables.ts';
