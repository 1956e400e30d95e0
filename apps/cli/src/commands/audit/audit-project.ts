import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { LoadedConfig } from '@census/config-parse/discover';
import type { AuditRun } from '@census/core';
import { type Auditor, auditFiles, isActive } from '@census/engine/audit';
import type { Policy } from '@census/policy';
import { readNpmConfig } from '@census/sources/npm-config';
import { SYNCED_AT } from '@census/store';
import { withCensus } from '../../support/census.ts';
import type { Context } from '../../support/context.ts';
import { readPolicy } from '../../support/policy.ts';
import { type ConfigOptions, type Configs, findConfigs } from './configs.ts';
import { localKnowledge } from './local-knowledge.ts';

export interface ProjectAuditOptions extends ConfigOptions {
  strict?: boolean;
  requireEvidence?: boolean;
  refresh?: boolean;
  offline?: boolean;
  policy?: string;
  /** Whether the project's census.toml may loosen anything. Default: yes. */
  projectTrusted?: boolean;
  /** A server's URL. Default: `CENSUS_URL`. False audits locally whatever is set. */
  server?: string | false;
  deadlineMs?: number;
  /** Configs to audit in place of those that would be found. */
  configs?: Configs;
  /** A policy to use in place of the one that would be read. */
  loadedPolicy?: Awaited<ReturnType<typeof readPolicy>>;
}

/** `run.files` and `configs.files` are in the same order, and so are their entries. Paths are absolute. */
export interface ProjectAudit {
  run: AuditRun;
  configs: Configs;
  policy: Policy;
  policyPaths: string[];
}

const NEVER_SYNCED = {
  code: 'never_synced',
  message:
    'This Census was never synced, so it knows few servers. `census sync` may identify the UNKNOWN ones.',
};

function aSyncMayHelp({ files }: AuditRun): boolean {
  return files
    .flatMap((file) => ('report' in file ? file.report.entries : []))
    .filter((entry) => isActive(entry) && entry.decision === 'UNKNOWN' && !entry.allowed_by_policy)
    .some(({ launch }) => launch.target !== null && launch.kind !== 'git');
}

/** Auditing one folder by name gives what auditing from inside it would. */
function projectRoot({ cwd }: Context, [only, ...others]: string[] = []): string {
  if (only === undefined || others.length > 0) return cwd;
  try {
    return statSync(resolve(cwd, only)).isDirectory() ? resolve(cwd, only) : cwd;
  } catch {
    return cwd;
  }
}

/** Finds the configs and the policy, and audits them locally or through a server. */
export async function auditProject(context: Context, options: ProjectAuditOptions): Promise<ProjectAudit> {
  const { policy, paths: policyPaths } =
    options.loadedPolicy ??
    (await readPolicy(context, {
      ...options,
      root: projectRoot(context, options.paths),
    }));
  const configs = options.configs ?? (await findConfigs(context, options));
  const npm = readNpmConfig(context);
  const auditWith = (auditor: Pick<Auditor, 'audit'>) =>
    auditFiles<LoadedConfig>(auditor, {
      ...options,
      files: configs.files,
      policy,
      now: context.now,
      local: (file, entry, launch) => localKnowledge(launch, entry.project ?? file.root, npm),
    });

  // --offline outranks the variable, but not a server that the same command line names.
  const server = options.server ?? (options.offline ? undefined : context.env.CENSUS_URL);
  const run = await withCensus(context, { ...options, cacheOnly: true }, async ({ auditor, store }) => {
    if (server) {
      const { createRemoteAuditor } = await import('../../remote/auditor.ts');
      return auditWith(createRemoteAuditor(context, server, auditor, options.deadlineMs));
    }
    const local = await auditWith(auditor);
    if (aSyncMayHelp(local) && (await store.getState(SYNCED_AT)) === undefined)
      local.notices.push(NEVER_SYNCED);
    return local;
  });
  return { run, configs, policy, policyPaths };
}
