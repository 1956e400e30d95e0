import { dirname } from 'node:path';
import { CLIENT_IDS, CLIENTS, type Client } from '@census/config-parse/clients';
import { type AuditEntry, EXIT, type ExitCode, isCensusError } from '@census/core';
import { projectFolders, realPath } from '@census/core/node';
import type { Lock } from '@census/lock';
import type { HookScope } from '../../hooks/index.ts';
import { findHooks, type InstalledHook, wasInstalledHere } from '../../hooks/install.ts';
import { gapsOf, obstacleOf, type Problem, type Surroundings } from '../../hooks/obstacles.ts';
import { findConfigs } from '../configs.ts';
import { findLock } from '../find-lock.ts';
import { reportedPath, shortPath } from '../paths.ts';
import { Workspace } from '../workspace.ts';
import { findClients, hookMachine, isInstalled } from './clients.ts';
import { examineServer, type Finding, type ServerHealth } from './doctor-servers.ts';
import type { Change } from './receipt.ts';
import { activeServers, auditServers } from './servers.ts';
import { findReceipt } from './undo.ts';

export interface ClientHealth {
  client: Client;
  name: string;
  /** `unsupported`: the client has no hooks, so only the guard can protect it. */
  hook: 'in_force' | 'not_in_force' | 'not_installed' | 'unsupported';
  hooks: { scope: HookScope; path: string; runs: boolean }[];
  problems: Finding[];
}

export interface DoctorReport {
  clients: ClientHealth[];
  servers: ServerHealth[];
  /** Those of the lock, the policy and the configs. */
  problems: Finding[];
  /** 1 when protection that was set up is not in force. */
  exit_code: ExitCode;
}

type Located = InstalledHook & { project: string };

/** A project's hook may be in any folder up to the repository's root. */
function hooksAround(workspace: Workspace): Located[] {
  const found = projectFolders(workspace.cwd, workspace.home).flatMap((project) =>
    findHooks(hookMachine(workspace, project)).map((hook) => ({ ...hook, project })),
  );
  return [...new Map(found.map((hook) => [hook.path, hook])).values()];
}

async function examineClient(
  workspace: Workspace,
  client: Client,
  hooks: Located[],
  changes: Change[],
): Promise<ClientHealth> {
  const { name, hook: registration } = CLIENTS[client];
  const { cwd, home, env } = workspace;
  const shown = (path: string) => shortPath(workspace, path);
  const at = ({ project }: Located): Surroundings => ({ cwd, home, env, project, shown });
  const obstacles = await Promise.all(hooks.map((hook) => obstacleOf(hook, at(hook))));
  const running = hooks.filter((_, index) => !obstacles[index]);
  const wasSetUp =
    hooks.length > 0 || changes.some((change) => change.kind === 'hook' && change.client === client);
  const state =
    running.length > 0
      ? 'in_force'
      : wasSetUp
        ? 'not_in_force'
        : registration
          ? 'not_installed'
          : 'unsupported';
  const absent = {
    code: wasSetUp ? 'hook_removed' : 'hook_not_installed',
    message: wasSetUp
      ? 'The hook that `census init` added is gone, or its file cannot be read.'
      : 'It has no Census hook.',
    remedy: 'Run `census init`.',
  };
  const reasons = [
    ...new Map(obstacles.flatMap((problem) => (problem ? [[problem.message, problem]] : []))).values(),
  ];
  const problems =
    running.length > 0 ? gapsOf(running) : hooks.length > 0 ? reasons : registration ? [absent] : [];
  // Nobody can trust a teammate's hook in a client that they do not have.
  const { receiptFolder } = hookMachine(workspace, cwd);
  const isTeammates =
    !isInstalled(client, workspace) && !hooks.some(({ path }) => wasInstalledHere(receiptFolder, path));
  const isExcused = ({ code }: Problem) => isTeammates && code.endsWith('_not_trusted');
  const absentClient = `${name} was not found on this machine. If you install it, trust this folder and the hook in it.`;
  return {
    client,
    name,
    hook: state,
    hooks: hooks.map(({ scope, path }, index) => ({
      scope,
      path: reportedPath(workspace, path),
      runs: !obstacles[index],
    })),
    problems: problems.map((problem) =>
      isExcused(problem)
        ? { ...problem, remedy: absentClient, broken: false }
        : { ...problem, broken: state === 'not_in_force' },
    ),
  };
}

/** Notes a fault of the user's files, and goes on without what failed. */
async function orNoted<T>(
  problems: Finding[],
  remedy: string,
  read: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!isCensusError(error)) throw error;
    problems.push({ code: error.code, message: error.message, remedy, broken: true });
    return undefined;
  }
}

/** Says whether protection is in force for a client that is started here. It starts nothing, and asks no source. */
export async function doctor(workspace: Workspace): Promise<DoctorReport> {
  const problems: Finding[] = [];
  const changes = findReceipt(workspace)?.changes ?? [];
  const configs = await findConfigs(workspace, { all: true });
  for (const file of configs.files.filter((each) => 'error' in each)) {
    const message = `${shortPath(workspace, file.path)} cannot be read, so its servers are not checked. ${file.error.message}`;
    problems.push({ code: file.error.code, message, remedy: 'Mend that file.', broken: false });
  }
  const found = findLock(workspace);
  const lock: Lock | null =
    (await orNoted(problems, 'Restore census.lock from version control.', found.read)) ?? null;
  if (!found.exists && changes.some(({ kind }) => kind === 'lock'))
    problems.push({
      code: 'lock_removed',
      message: 'The census.lock that `census init` wrote is gone.',
      remedy: 'Restore it, or run `census init`.',
      broken: true,
    });

  const active = activeServers(workspace, configs, {
    project: realPath(dirname(found.path)),
    home: workspace.home,
  });
  const offline = workspace.closeLater(
    new Workspace({ ...workspace.options, server: undefined, offline: true }),
  );
  const audits = await orNoted(problems, 'Mend that file.', () => auditServers(offline, active));
  const servers = await Promise.all(
    (audits ? active : []).map((server, at) =>
      examineServer(server, audits?.[at] as AuditEntry, { workspace, lock, changes }),
    ),
  );

  const hooks = hooksAround(workspace);
  const present = findClients(workspace, configs);
  const clients = await Promise.all(
    CLIENT_IDS.filter(
      (client) => present.includes(client) || hooks.some((hook) => hook.client === client),
    ).map((client) =>
      examineClient(
        workspace,
        client,
        hooks.filter((hook) => hook.client === client),
        changes,
      ),
    ),
  );
  const isBroken = [{ problems }, ...clients, ...servers].some((each) =>
    each.problems.some(({ broken }) => broken),
  );
  return { clients, servers, problems, exit_code: isBroken ? EXIT.gateFailed : EXIT.ok };
}
