import { CensusError } from '@census/core';
import { createContext, type SourcesOptions } from '../context.ts';
import type { Artifact } from './artifact.ts';
import { type Commit, githubArtifact, githubCommit } from './github.ts';
import { npmArtifact } from './npm.ts';
import { pypiArtifact } from './pypi.ts';

export type { Artifact, Commit };

export interface ArtifactRequest {
  kind: 'npm' | 'pypi' | 'github';
  name: string;
  /** An exact version, or a commit id. */
  version: string;
  maxBytes: number;
  signal?: AbortSignal;
}

/** Fails as `Sources` does: `source_unreachable`, `source_disabled` or `private_package`. */
export interface Artifacts {
  /** Downloads into memory, and compares with the registry's checksum. */
  fetch(request: ArtifactRequest): Promise<Artifact>;
  /** What a branch, tag or commit of `owner/repo` stands for now. */
  commit(name: string, ref: string | null, signal?: AbortSignal): Promise<Commit>;
  close(): Promise<void>;
}

const FETCHERS = { npm: npmArtifact, pypi: pypiArtifact, github: githubArtifact };

export function createArtifacts(options: SourcesOptions): Artifacts {
  const context = createContext(options);
  return {
    async fetch({ kind, name, version, maxBytes, signal }) {
      if (kind === 'npm' && context.npmConfig().isPrivate(name))
        throw new CensusError(
          'private_package',
          `${name} is in a private scope, so no registry is asked for it.`,
        );
      return FETCHERS[kind](context.upstream(kind, signal), name, version, maxBytes);
    },
    commit: async (name, ref, signal) => githubCommit(context.upstream('github', signal), name, ref),
    close: context.close,
  };
}
