import type { AuditReport, HistoryResult, LookupResult, SearchResult, Stamp } from '@census/core';
import { builtinPolicy, type Policy } from '@census/policy';
import { queryKeys } from '@census/resolve';
import type { AuditRequest } from '../audit/index.ts';
import { createQueries, type Queries } from '../query/index.ts';
import type { Workspace } from './workspace.ts';

export interface LookupAnswer extends LookupResult {
  /** The decision, if the text stands for one server or package. */
  stamp: Stamp | null;
}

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
  return (await workspace.auditor()).audit({ ...request, policy });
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

/** `npm:<name>` or `pypi:<name>`, where the text or what was found leaves no doubt about the registry. */
function namedPackage(text: string, { servers, facts }: LookupResult): string | undefined {
  const subjects = queryKeys(text.startsWith('@') ? `npm:${text}` : text).filter((key) =>
    /^(npm|pypi):/.test(key),
  );
  if (subjects.length === 1) return subjects[0];
  const known = [
    ...facts.map((fact) => fact.subject),
    ...servers.flatMap((server) => server.packages.flatMap(({ kind, name }) => queryKeys(`${kind}:${name}`))),
  ];
  const fitting = subjects.filter((subject) => known.includes(subject));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** What to decide on: the version that was typed, else the one server that fits, else a package with no row yet. */
function nameToDecide(text: string, found: LookupResult): string | undefined {
  const subject = namedPackage(text, found);
  const version = /(?<=[^:])(?:@|[=<>~]=?)\S+$/.exec(text)?.[0];
  if (subject && version) return subject + version;
  if (found.servers.length === 0) return subject;
  return found.servers.length === 1 && !found.by_host ? found.servers[0]?.name : undefined;
}

export async function lookup(workspace: Workspace, text: string): Promise<LookupAnswer> {
  await tightened(workspace);
  const known = await queries(workspace);
  const first = await known.lookup(text);
  const name = nameToDecide(text.trim(), first);
  const decided = name ? await stamp(workspace, name) : null;
  // Deciding may have fetched facts, and even a first row.
  const result = name && decided ? { ...(await known.lookup(name)), query: first.query } : first;
  return { ...result, stamp: decided };
}
