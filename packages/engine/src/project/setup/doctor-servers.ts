import { type AuditEntry, type Decision, FACT_LIFETIME_MS, packageSubject, urlSubject } from '@census/core';
import { findLocked, type Lock, standingOf } from '@census/lock';
import { missingProgram, type Problem } from '../../hooks/obstacles.ts';
import { GUARD_VARIABLES } from '../../lock/guard-variables.ts';
import { isRemote } from '../../lock/plan.ts';
import type { ConfiguredServer } from '../../lock/servers.ts';
import { reportedPath } from '../paths.ts';
import type { Workspace } from '../workspace.ts';
import { isGuarded, obstacleToGuard, writtenEntry } from './plan-server.ts';
import type { Change } from './receipt.ts';

/** With `broken`, protection that was set up is not in force. */
export type Finding = Problem & { broken: boolean };

export interface ServerHealth {
  alias: string;
  config: string;
  decision: Decision;
  guarded: boolean;
  locked: boolean;
  /** When its package or URL was last looked up on this machine. */
  evidence_seen_at: string | null;
  problems: Finding[];
}

interface Known {
  workspace: Workspace;
  lock: Lock | null;
  changes: Change[];
}

const advice = (code: string, message: string, remedy: string): Finding => ({
  code,
  message,
  remedy,
  broken: false,
});

function guardProblems(server: ConfiguredServer, { workspace, changes }: Known): Finding[] {
  const { file, entry } = server;
  const { command = '', args, envNames } = writtenEntry(server);
  const remedy = `Run \`census init${file.scope === 'project' ? '' : ' --all'}${isRemote(entry) ? ' --guard-url <alias>' : ''}\`.`;
  if (!isGuarded(server)) {
    if (
      changes.some(
        (change) => change.kind === 'guard' && change.path === file.path && change.alias === entry.alias,
      )
    )
      return [
        {
          code: 'guard_removed',
          message: 'The guard that `census init` added is gone.',
          remedy,
          broken: true,
        },
      ];
    return obstacleToGuard(server, workspace)
      ? []
      : [advice('unguarded', 'It is not behind the guard.', remedy)];
  }
  const missing = missingProgram([command, ...args], { env: workspace.env, cwd: file.root });
  if (missing) return [{ ...missing, broken: true }];
  const dropped = GUARD_VARIABLES.filter((name) => workspace.env[name] && !envNames.includes(name));
  if (file.client !== 'codex' || dropped.length === 0) return [];
  const message = `Codex does not hand ${dropped.join(', ')} to its guard.`;
  const broken = dropped.includes('CENSUS_POLICY') || dropped.includes('CENSUS_URL');
  return [{ code: 'variables_dropped', message, remedy: "Add them to the entry's env_vars.", broken }];
}

function lockProblems(server: ConfiguredServer, { lock }: Known): Finding[] {
  const record = lock && findLocked(lock, server.identity);
  if (server.file.scope !== 'project' && !record) return [];
  if (record?.catalog && standingOf(record, server.identity) === 'same') {
    const message = `Its packages are not locked: ${record.notFrozen}.`;
    return record.notFrozen ? [advice('not_frozen', message, 'Run `census lock` once that is mended.')] : [];
  }
  if (record?.catalog) return [advice('lock_differs', 'It differs from census.lock.', 'Run `census check`.')];
  const effect = isGuarded(server) ? ', so the guard may withhold them all' : '';
  return [
    advice(
      'unlocked',
      `Its tools are not in census.lock${effect}.`,
      `Run \`census ${lock ? 'lock' : 'init'}\`.`,
    ),
  ];
}

function subjectOf({ launch }: AuditEntry): string | undefined {
  const { kind, target } = launch.bridge ?? launch;
  if (target === null) return undefined;
  if (kind === 'remote') return urlSubject(target);
  return kind === 'npm' || kind === 'pypi' ? packageSubject({ kind, name: target }) : undefined;
}

export async function examineServer(
  server: ConfiguredServer,
  audit: AuditEntry,
  known: Known,
): Promise<ServerHealth> {
  const { workspace, lock } = known;
  const subject = subjectOf(audit);
  const { facts } = subject ? await (await workspace.cache()).read({ subjects: [subject] }) : { facts: [] };
  // The newest of each kind, and of those the oldest.
  const times = ['package', 'advisory_check', 'liveness']
    .map((kind) => Math.max(...facts.filter((fact) => fact.kind === kind).map(({ seenAt }) => seenAt)))
    .filter(Number.isFinite);
  const seenAt = times.length > 0 ? Math.min(...times) : null;
  const isDue =
    seenAt === null ? subject?.startsWith('url:') === false : workspace.now() - seenAt > FACT_LIFETIME_MS;
  const stale = advice(
    'evidence_stale',
    seenAt === null ? 'This machine has no evidence about it.' : 'Its evidence is over a day old.',
    'Run `census audit`.',
  );
  const isBlocked = audit.decision === 'BLOCK';
  return {
    alias: server.entry.alias,
    config: reportedPath(workspace, server.file.path),
    decision: audit.decision,
    guarded: isGuarded(server),
    locked: Boolean(lock && findLocked(lock, server.identity)?.catalog),
    evidence_seen_at: seenAt === null ? null : new Date(seenAt).toISOString(),
    problems: [
      ...guardProblems(server, known),
      ...(isBlocked
        ? [advice('blocked', 'It is BLOCK.', 'See `census audit`.')]
        : lockProblems(server, known)),
      ...(isDue && !workspace.server && !isBlocked ? [stale] : []),
    ],
  };
}
