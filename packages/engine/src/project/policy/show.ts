import { REASONS, type ReasonCode, type ReasonResult } from '@census/core';
import type { Policy, PolicyNotice } from '@census/policy';
import type { Workspace } from '../workspace.ts';
import { policyPaths } from './files.ts';
import { isTrusted } from './trust.ts';

type Origin = Policy['deny'][number]['origin'];

/** The rules in force, each with the place where it is written. */
export interface ShownPolicy extends Pick<Policy, 'id' | 'digest' | 'deny' | 'private' | 'waivers'> {
  /** Highest first. A server's has `server`, and its id as `path`. */
  layers: { level: Origin['level']; path: string; server?: string; changed_at?: string }[];
  /** Those that a policy sets. A null origin is the built-in policy. */
  results: { code: ReasonCode; result: ReasonResult; usual: ReasonResult; origin: Origin | null }[];
  allow: { pattern: string; origin: Origin }[];
  send_inventory: boolean;
  notices: PolicyNotice[];
}

export async function showPolicy(workspace: Workspace): Promise<ShownPolicy> {
  const { policy, paths, copies = [] } = await workspace.policy();
  const files = policyPaths(workspace).flatMap(({ level, path }) =>
    paths.includes(path) ? { level, path } : [],
  );
  const served = copies.map(({ id, server, changed_at }) => ({
    level: 'server' as const,
    path: id,
    server,
    changed_at,
  }));
  const fault = (await workspace.fetchPolicy())?.fault;
  const notices = [...policy.ignored];
  if (fault)
    notices.push({
      code: 'server_policy_unavailable',
      message: `The server's policy could not be fetched: ${fault}`,
    });
  if (
    !isTrusted(workspace) &&
    (await workspace.policy({ projectTrusted: false })).policy.digest !== policy.digest
  ) {
    const message =
      "What the project's file loosens counts in hooks and the guard only after `census trust`.";
    notices.push({ code: 'project_not_trusted', message });
  }
  return {
    id: policy.id,
    digest: policy.digest,
    layers: [
      ...files.filter(({ level }) => level === 'system'),
      ...served,
      ...files.filter(({ level }) => level !== 'system'),
    ],
    results: (Object.entries(policy.results) as [ReasonCode, ReasonResult][]).map(([code, result]) => ({
      code,
      result,
      usual: REASONS[code].result,
      origin: policy.resultOrigins?.[code] ?? null,
    })),
    deny: policy.deny,
    allow: policy.allow.map(({ pattern, origin }) => ({ pattern, origin })),
    private: policy.private,
    waivers: policy.waivers,
    send_inventory: policy.sendInventory === true,
    notices,
  };
}
