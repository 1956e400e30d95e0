import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { CensusError, printable, sha256 } from '@census/core';
import { openGrants } from '@census/engine/lock';
import type { Context } from '../../support/context.ts';
import { policyPaths, readPolicy } from '../../support/policy.ts';
import { count, shortPath } from '../../support/words.ts';

/** The project's policy files. Trust is in their contents, so a waiver that arrives later needs it anew. */
function projectPolicies(context: Context, policy: string | undefined) {
  return policyPaths(context, { policy }).flatMap(({ level, path }) => {
    try {
      if (level !== 'project' || !statSync(path).isFile()) return [];
      return [{ path, subject: [realpathSync(dirname(path)), sha256(readFileSync(path))] }];
    } catch {
      return [];
    }
  });
}

export function isTrusted(context: Context, policy: string | undefined): boolean {
  const grants = openGrants(context.censusHome, 'trust');
  return projectPolicies(context, policy).every(({ subject }) => grants.has(subject));
}

export async function trust(context: Context, options: { policy?: string; revoke?: boolean }): Promise<void> {
  const grants = openGrants(context.censusHome, 'trust');
  const files = projectPolicies(context, options.policy);
  if (files.length === 0)
    throw new CensusError('no_policy', 'This project has no census.toml, so there is nothing to trust.');
  const names = printable(files.map(({ path }) => shortPath(context, path)).join(' and '));
  if (options.revoke) {
    for (const { subject } of files) grants.remove(subject);
    return context.print(`Hooks and the guard now ignore what ${names} waives or allows.`);
  }
  const { policy } = await readPolicy(context, options);
  const waivers = policy.waivers.filter(({ origin }) => origin.level === 'project');
  for (const { subject } of files) grants.add(subject);
  context.print(
    `Hooks and the guard now follow ${names}, with ${count(waivers.length, 'waiver')}, until it changes.`,
  );
  for (const { advisory, code, pattern, expires } of waivers) {
    context.print(printable(`  ${advisory ?? code} for ${pattern}, until ${expires}`));
  }
}
