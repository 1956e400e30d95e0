import type { AuditRun } from '@census/core';
import type { Auditor } from '../../audit/index.ts';
import { createRemoteAuditor } from '../../remote/auditor.ts';
import { withMachine } from '../../remote/with-machine.ts';
import { withChoice } from '../policy/copies.ts';
import { chosenPolicyId } from '../policy/files.ts';
import type { Workspace } from '../workspace.ts';

interface ThroughServerOptions {
  /** For the entries that stay on this machine. */
  auditor: Auditor;
  deadlineMs: number | undefined;
  auditWith(auditor: Pick<Auditor, 'audit'>): Promise<AuditRun>;
}

const NOT_REFRESHED = {
  code: 'refresh_limited',
  message:
    'The server did not ask its sources again, so it answered from the facts that it holds. It limits --refresh for each hour.',
};

export async function auditThroughServer(
  workspace: Workspace,
  url: string,
  { auditor, deadlineMs, auditWith }: ThroughServerOptions,
): Promise<AuditRun> {
  const fetched = await workspace.fetchPolicy();
  const policyId = chosenPolicyId(workspace);
  const held = fetched?.copy ? withChoice(fetched.copy, policyId).id.split('+') : [];
  const remote = createRemoteAuditor(workspace, url, auditor, { deadlineMs, policyId, held });
  const run = await auditWith(withMachine(remote, auditor, workspace.now));
  const reports = run.files.flatMap((file) => ('report' in file ? file.report : []));
  if (reports.some(({ refreshed }) => refreshed === false)) run.notices.push(NOT_REFRESHED);
  if (fetched?.fault && reports.length > 0) {
    const message = `The server's policy could not be fetched, so any copy from before was used: ${fetched.fault}`;
    run.notices.push({ code: 'server_policy_unavailable', message });
  }
  return run;
}
