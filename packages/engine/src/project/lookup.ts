import type { AuditReport, HistoryResult, SearchResult, Stamp } from '@census/core';
import { builtinPolicy, type Policy } from '@census/policy';
import type { AuditRequest } from '../audit/index.ts';
import { answerLookup, createQueries, type LookupAnswer, type Queries } from '../query/index.ts';
import { loadLocalKnowledge } from './audit/local-knowledge.ts';
import type { Workspace } from './workspace.ts';

export type { LookupAnswer };

/** A caller may ask for `builtin:strict`. It can neither name a file nor loosen the policy that the user chose. */
async function tightened(workspace: Workspace, policyId?: string | null): Promise<Policy> {
  return (await workspace.policy({ base: builtinPolicy(policyId ?? undefined).id })).policy;
}

export async function auditEntries(
  workspace: Workspace,
  request: Omit<AuditRequest, 'policy'>,
  policyId?: string | null,
): Promise<AuditReport> {
  const policy = await tightened(workspace, policyId);
  const { cwd } = workspace;
  const file = { path: cwd, root: cwd, clients: [], entries: request.entries, warnings: [] };
  const knownOf = await loadLocalKnowledge(workspace, [file]);
  return (await workspace.auditor()).audit({
    local: (entry, launch) => knownOf(file, entry, launch),
    ...request,
    policy,
  });
}

export async function stamp(
  workspace: Workspace,
  name: string,
  policyId?: string | null,
): Promise<Stamp | null> {
  const policy = await tightened(workspace, policyId);
  return (await workspace.auditor()).stamp({ name, policy });
}

export async function queries(workspace: Workspace): Promise<Queries> {
  return createQueries({ store: await workspace.cache(), now: workspace.now });
}

/** An empty store in memory would answer these wrongly, so they need the one on disk. */
const onDisk = async (workspace: Workspace) =>
  createQueries({ store: await workspace.store(), now: workspace.now });

export async function search(
  workspace: Workspace,
  text: string,
  options?: { limit?: number },
): Promise<SearchResult> {
  return (await onDisk(workspace)).search(text, options);
}

export async function history(
  workspace: Workspace,
  text: string,
  options?: { limit?: number },
): Promise<HistoryResult> {
  return (await onDisk(workspace)).history(text, options);
}

export async function lookup(workspace: Workspace, text: string): Promise<LookupAnswer> {
  await tightened(workspace);
  const { lookup } = await queries(workspace);
  return answerLookup(text, { lookup, stamp: (name) => stamp(workspace, name) });
}
