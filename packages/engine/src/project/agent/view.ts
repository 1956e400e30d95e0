import { dirname, join } from 'node:path';
import {
  type Client,
  type LoadedConfig,
  type LoadedConfigs,
  loadConfigs,
} from '@census/config-parse/discover';
import type { AuditEntry } from '@census/core';
import type { Lock, Standing } from '@census/lock';
import { approvedCatalog } from '@census/lock';
import { configName } from '../../lock/servers.ts';
import { standingsOf } from '../../lock/standings.ts';
import type { ChangedFiles, ChangedFilesOptions } from '../changed-files.ts';
import { findLock } from '../find-lock.ts';
import { copiesFolder } from '../policy/copies.ts';
import { policyPaths } from '../policy/files.ts';
import { trustGrants } from '../policy/trust.ts';
import type { Workspace } from '../workspace.ts';
import { type AgentAudit, auditForAgent } from './audit.ts';
import { newsPath } from './news.ts';

/** A project as a hook sees it. `@census/guard` makes its verdicts from this. */
export interface AgentView {
  configs: LoadedConfigs;
  /** The other files that a verdict depends on, present or not: policies, locks, trust. */
  watched: string[];
  audit(files: LoadedConfig[]): Promise<AgentAudit>;
  /** How a config's entries compare with the lock. Throws if the lock cannot be read. */
  standings(file: LoadedConfig, audits: AuditEntry[]): (Standing | null)[];
  /** The tools that the lock holds for an entry. Only a lock of format 2 is `binding`. */
  lockedTools(file: LoadedConfig, alias: string): { tools: string[]; binding: boolean } | undefined;
  /** The local servers or the skills that differ from the lock. */
  changedFiles(options: ChangedFilesOptions): Promise<ChangedFiles>;
  isCensus(path: string): boolean;
  now(): number;
}

export interface AgentViewOptions {
  deadlineMs: number;
  /** Read only this client's configs. */
  client?: Client | undefined;
}

/** Leaves time for a second, local audit after a server that hangs. */
const SHARE_OF_DEADLINE = { local: 0.6, withServer: 0.35 };

export async function agentView(
  workspace: Workspace,
  { deadlineMs, client }: AgentViewOptions,
): Promise<AgentView> {
  const { cwd, home, env, isCensus, now } = workspace;
  const found = findLock(workspace);
  const share = SHARE_OF_DEADLINE[workspace.server ? 'withServer' : 'local'];
  let lock: Lock | null | undefined;
  return {
    configs: await loadConfigs({ cwd, home, env, client }),
    watched: [
      ...found.candidates,
      ...policyPaths(workspace).map(({ path }) => path),
      trustGrants(workspace).folder,
      copiesFolder(workspace),
      newsPath(workspace),
      join(home, '.npmrc'),
    ],
    audit: (files) => auditForAgent(workspace, files, { deadlineMs: Math.ceil(deadlineMs * share) }),
    standings(file, audits) {
      lock ??= found.read();
      return lock ? standingsOf({ lock, lockPath: found.path }, file, audits, workspace) : [];
    },
    lockedTools(file, alias) {
      lock ??= found.read();
      const config = configName(file.path, { project: dirname(found.path), home });
      const record = lock?.servers.find((one) => one.alias === alias && one.config === config);
      const catalog = record && approvedCatalog(record);
      return catalog
        ? { tools: catalog.tools.map(({ name }) => name), binding: lock?.format === 2 }
        : undefined;
    },
    // Most projects have no lock, and a hook should then load none of this.
    changedFiles: async (options) =>
      found.exists || options.of === 'skills'
        ? (await import('../changed-files.ts')).changedFiles(workspace, options)
        : { changes: [], watched: [] },
    isCensus,
    now,
  };
}
