import type { LoadedConfig, LoadedConfigs } from '@census/config-parse/discover';
import type { AuditRun, ServerEntry } from '@census/core';
import type { Policy } from '@census/policy';
import { SYNCED_AT } from '@census/store';
import { type Auditor, auditFiles, isActive } from '../../audit/index.ts';
import type { Frozen } from '../../install/frozen.ts';
import type { Workspace } from '../workspace.ts';
import { loadLocalKnowledge } from './local-knowledge.ts';
import { ownServerNotes, withCensusByName } from './own-program.ts';

export interface Gates {
  /** A REVIEW, an UNKNOWN that the policy does not allow, or a config's own finding makes the exit code 2. */
  strict?: boolean | undefined;
  /** A check that a PASS needs and that could not be made makes the exit code 3. */
  requireEvidence?: boolean | undefined;
}

interface AuditConfigsOptions extends Gates {
  /** Default: the policy in force. */
  policy?: Policy;
  refresh?: boolean | undefined;
  listPackages?: boolean | undefined;
  /** For entries that are to be judged by a list of packages, though no guard stands before them. */
  frozenOf?: ((entry: ServerEntry) => Frozen | undefined) | undefined;
  /** Audit here, even if a server is set. */
  locally?: boolean;
  deadlineMs?: number | undefined;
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

/** Audits configs, here or through the server. The run's files and entries keep their order and absolute paths. */
export async function auditConfigs(
  workspace: Workspace,
  files: LoadedConfigs['files'],
  { locally, deadlineMs, frozenOf, ...options }: AuditConfigsOptions = {},
): Promise<AuditRun> {
  const policy = options.policy ?? (await workspace.policy()).policy;
  const local = await loadLocalKnowledge(workspace, files, frozenOf);
  const auditWith = (auditor: Pick<Auditor, 'audit'>) =>
    auditFiles<LoadedConfig>(auditor, {
      ...options,
      files: withCensusByName(files, workspace),
      policy,
      now: workspace.now,
      local(file, entry, launch) {
        const known = local(file, entry, launch);
        return { ...known, notes: [...known.notes, ...ownServerNotes(entry, workspace)] };
      },
    });

  const auditor = await workspace.auditor(deadlineMs);
  if (workspace.server && !locally) {
    const { auditThroughServer } = await import('./through-server.ts');
    return auditThroughServer(workspace, workspace.server, { auditor, deadlineMs, auditWith });
  }
  const run = await auditWith(auditor);
  if (aSyncMayHelp(run) && (await (await workspace.cache()).getState(SYNCED_AT)) === undefined)
    run.notices.push(NEVER_SYNCED);
  return run;
}
