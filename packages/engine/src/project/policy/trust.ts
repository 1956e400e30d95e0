import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { CensusError, sha256 } from '@census/core';
import type { Policy } from '@census/policy';
import { openGrants } from '../../lock/grants.ts';
import type { Workspace } from '../workspace.ts';
import { policyPaths } from './files.ts';

export interface Trusted {
  /** The project's policy files. */
  paths: string[];
  /** Their waivers, which now count in hooks and the guard. */
  waivers: Policy['waivers'];
}

export const trustGrants = ({ censusHome }: Workspace) => openGrants(censusHome, 'trust');

/** The project's policy files. Trust is in their contents, so a waiver that arrives later needs it anew. */
function projectPolicies(workspace: Workspace) {
  return policyPaths(workspace).flatMap(({ level, path }) => {
    try {
      if (level !== 'project' || !statSync(path).isFile()) return [];
      return [{ path, subject: [realpathSync(dirname(path)), sha256(readFileSync(path))] }];
    } catch {
      return [];
    }
  });
}

export function isTrusted(workspace: Workspace): boolean {
  return projectPolicies(workspace).every(({ subject }) => trustGrants(workspace).has(subject));
}

export async function trust(
  workspace: Workspace,
  { revoke }: { revoke?: boolean | undefined } = {},
): Promise<Trusted> {
  const grants = trustGrants(workspace);
  const files = projectPolicies(workspace);
  if (files.length === 0)
    throw new CensusError('no_policy', 'This project has no census.toml, so there is nothing to trust.');
  const paths = files.map(({ path }) => path);
  if (revoke) {
    for (const { subject } of files) grants.remove(subject);
    return { paths, waivers: [] };
  }
  // What is listed must be what is trusted, so the files are read now.
  workspace.forgetPolicy();
  const { policy } = await workspace.policy();
  for (const { subject } of files) grants.add(subject);
  return { paths, waivers: policy.waivers.filter(({ origin }) => origin.level === 'project') };
}
