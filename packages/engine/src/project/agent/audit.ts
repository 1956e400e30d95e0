import type { LoadedConfig } from '@census/config-parse/discover';
import { type AuditRun, isCensusError } from '@census/core';
import { builtinPolicy } from '@census/policy';
import type { Frozen } from '../../install/frozen.ts';
import { auditConfigs } from '../audit/audit-project.ts';
import { serverName } from '../policy/copies.ts';
import { isTrusted } from '../policy/trust.ts';
import type { Workspace } from '../workspace.ts';

/** An audit, with what went wrong on the way in words that a model may read. */
export interface AgentAudit {
  run: AuditRun;
  faults: string[];
  remarks: string[];
  /** It was made locally because a Census server gave no answer. */
  fellBack: boolean;
}

interface AgentAuditOptions {
  deadlineMs: number;
  /** A policy that cannot be read is thrown, not worked around. */
  needsPolicy?: boolean;
  /** What the guard is about to start. */
  frozen?: Frozen | undefined;
}

const NO_PROJECT_POLICY = "The project's census.toml cannot be read, so it was left out.";
const NO_POLICY = 'A policy file cannot be read, so the built-in policy was used.';
const NO_OWN_POLICY = 'A policy file on this machine cannot be read, so it was left out with those below it.';
const NO_COPY = "The Census server's policy could not be fetched, and this machine has no copy of it.";
const UNTRUSTED =
  "Whatever the project's census.toml waives or allows counts here only after the user runs `census trust`.";
const FELL_BACK = 'The Census server refused or gave no answer, so the audit was made locally.';

/** Breaking a policy file must not switch off the layers above it. */
async function agentPolicy(workspace: Workspace, { needsPolicy }: AgentAuditOptions) {
  const projectTrusted = isTrusted(workspace);
  const attempts = [
    { options: { projectTrusted }, faults: [] },
    { options: { skipProject: true }, faults: [NO_PROJECT_POLICY] },
    { options: { skipFiles: 'user' as const }, faults: [NO_OWN_POLICY] },
    { options: { skipFiles: 'all' as const }, faults: [NO_OWN_POLICY] },
  ];
  for (const { options, faults } of attempts) {
    try {
      const { policy, copies = [] } = await workspace.policy(options);
      const hasCopy = copies.some(({ server }) => server === serverName(workspace.server ?? ''));
      return {
        policy,
        hasCopy,
        faults,
        remarks: !projectTrusted && policy.ignored.length > 0 ? [UNTRUSTED] : [],
      };
    } catch (error) {
      if (needsPolicy || !isCensusError(error)) throw error;
    }
  }
  return { policy: builtinPolicy(), hasCopy: false, faults: [NO_POLICY], remarks: [] };
}

/** The audit that hooks and the guard act on: through the server if one is set and answers, else local. */
export async function auditForAgent(
  workspace: Workspace,
  files: LoadedConfig[],
  options: AgentAuditOptions,
): Promise<AgentAudit> {
  const fetched = await workspace.fetchPolicy(Math.ceil(options.deadlineMs / 2));
  const { policy, hasCopy, faults, remarks } = await agentPolicy(workspace, options);
  const audit = (locally: boolean) =>
    auditConfigs(workspace, files, {
      policy,
      locally,
      deadlineMs: options.deadlineMs,
      frozenOf: options.needsPolicy ? () => options.frozen : undefined,
    });
  // A server that hangs is waited for once, which leaves time for the local audit.
  const remote = workspace.server && !fetched?.timedOut ? await audit(false).catch(() => null) : null;
  const answered = remote?.summary.errors === 0 ? remote : null;
  const fellBack = workspace.server !== undefined && !answered;
  return {
    run: answered ?? (await audit(true)),
    faults: !hasCopy && (fellBack || fetched?.fault) ? [...faults, NO_COPY] : faults,
    remarks: fellBack ? [...remarks, FELL_BACK] : remarks,
    fellBack,
  };
}
