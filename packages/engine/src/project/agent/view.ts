import { type LoadedConfig, type LoadedConfigs, loadConfigs } from '@census/config-parse/discover';
import type { AuditEntry } from '@census/core';
import type { Lock, Standing } from '@census/lock';
import { standingsOf } from '../../lock/standings.ts';
import { findLock } from '../find-lock.ts';
import { copiesFolder } from '../policy/copies.ts';
import { policyPaths } from '../policy/files.ts';
import { trustGrants } from '../policy/trust.ts';
import type { Workspace } from '../workspace.ts';
import { type AgentAudit, auditForAgent } from './audit.ts';

/** A project as a hook sees it. `@census/guard` makes its verdicts from this. */
export interface AgentView {
  configs: LoadedConfigs;
  /** The other files that a verdict depends on, present or not: policies, locks, trust. */
  watched: string[];
  audit(files: LoadedConfig[]): Promise<AgentAudit>;
  /** How a config's entries compare with the lock. Throws if the lock cannot be read. */
  standings(file: LoadedConfig, audits: AuditEntry[]): (Standing | null)[];
  isCensus(path: string): boolean;
  now(): number;
}

/** Leaves time for a second, local audit after a server that hangs. */
const SHARE_OF_DEADLINE = { local: 0.6, withServer: 0.35 };

export async function agentView(
  workspace: Workspace,
  { deadlineMs }: { deadlineMs: number },
): Promise<AgentView> {
  const { cwd, home, env, isCensus, now } = workspace;
  const found = findLock(workspace);
  const share = SHARE_OF_DEADLINE[workspace.server ? 'withServer' : 'local'];
  let lock: Lock | null | undefined;
  return {
    configs: await loadConfigs({ cwd, home, env }),
    watched: [
      ...found.candidates,
      ...policyPaths(workspace).map(({ path }) => path),
      trustGrants(workspace).folder,
      copiesFolder(workspace),
    ],
    audit: (files) => auditForAgent(workspace, files, { deadlineMs: Math.ceil(deadlineMs * share) }),
    standings(file, audits) {
      lock ??= found.read();
      return lock ? standingsOf({ lock, lockPath: found.path }, file, audits, workspace) : [];
    },
    isCensus,
    now,
  };
}
