import type { LoadedConfig } from '@census/config-parse/discover';
import { isCensusError } from '@census/core';
import type { AgentAudit } from '@census/guard';
import { builtinPolicy } from '@census/policy';
import type { Context } from '../../support/context.ts';
import { readPolicy } from '../../support/policy.ts';
import { auditProject } from '../audit/audit-project.ts';
import { isTrusted } from './trust.ts';

export interface AgentAuditOptions {
  policy?: string | undefined;
  server?: string | undefined;
  offline?: boolean | undefined;
  deadlineMs?: number;
  /** A policy that cannot be read is thrown, not worked around. */
  needsPolicy?: boolean;
}

const NO_PROJECT_POLICY = "The project's census.toml cannot be read, so it was left out.";
const NO_POLICY = 'A policy file cannot be read, so the built-in policy was used.';
const UNTRUSTED =
  "Whatever the project's census.toml waives or allows counts here only after the user runs `census trust`.";
const FELL_BACK = 'The Census server refused or gave no answer, so the audit was made locally.';

/** A project must not switch the audit off by breaking its policy file. */
async function agentPolicy(context: Context, { policy, needsPolicy }: AgentAuditOptions) {
  const projectTrusted = isTrusted(context, policy);
  const attempts = [
    { options: { policy, projectTrusted }, faults: [] },
    { options: { policy, skipProject: true }, faults: [NO_PROJECT_POLICY] },
  ];
  for (const { options, faults } of attempts) {
    try {
      const loaded = await readPolicy(context, options);
      const remarks = !projectTrusted && loaded.policy.ignored.length > 0 ? [UNTRUSTED] : [];
      return { loaded, faults, remarks };
    } catch (error) {
      if (needsPolicy || !isCensusError(error)) throw error;
    }
  }
  return { loaded: { policy: builtinPolicy(), paths: [] }, faults: [NO_POLICY], remarks: [] };
}

/** The audit that hooks and the guard act on: through the server if one is set and answers, else local. */
export async function auditForAgent(
  context: Context,
  files: LoadedConfig[],
  options: AgentAuditOptions,
): Promise<AgentAudit> {
  const { loaded: loadedPolicy, faults, remarks } = await agentPolicy(context, options);
  const { offline, deadlineMs } = options;
  const audit = async (server: string | false) =>
    (
      await auditProject(context, {
        configs: { files, searched: [] },
        loadedPolicy,
        server,
        offline,
        deadlineMs,
      })
    ).run;
  const server = options.server ?? (offline ? undefined : context.env.CENSUS_URL);
  const remote = server ? await audit(server).catch(() => null) : null;
  if (remote?.summary.errors === 0) return { run: remote, faults, remarks, fellBack: false };
  const fellBack = Boolean(server);
  return { run: await audit(false), faults, remarks: fellBack ? [...remarks, FELL_BACK] : remarks, fellBack };
}
