export type { AdvisoryFact, AdvisoryQuery } from './advisories.ts';
export { mapConcurrently } from './concurrently.ts';
export type { SourcesOptions } from './context.ts';
export type { Registry, RegistryPage } from './mcp-registry/client.ts';
export type { SnapshotDownload } from './snapshot.ts';
export {
  type AdvisoriesOptions,
  type AskOptions,
  createSources,
  type RegistryOptions,
  type Sources,
} from './sources.ts';
export type { TreeRequest } from './trees/request.ts';
export type { TreeOptions, TreeResolver } from './trees/resolver.ts';
