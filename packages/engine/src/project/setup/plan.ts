import { CLIENTS, type Client, HOOKED_CLIENTS, type HookClient } from '@census/config-parse/clients';
import { type AuditEntry, CensusError } from '@census/core';
import { realPath } from '@census/core/node';
import { censusWords, type HookScope } from '../../hooks/index.ts';
import { findHooks } from '../../hooks/install.ts';
import { hookSettingsPath } from '../../hooks/registrations.ts';
import { countPackages } from '../../install/frozen.ts';
import { lockedPackages } from '../../lock/freeze.ts';
import { openProject, type Project } from '../../lock/index.ts';
import { isRemote } from '../../lock/plan.ts';
import { findConfigs } from '../configs.ts';
import { fix } from '../fix.ts';
import { openInstalls } from '../installs.ts';
import { machineOf } from '../lock.ts';
import { reportedPath, shortPath } from '../paths.ts';
import type { Workspace } from '../workspace.ts';
import { findClients, hookMachine } from './clients.ts';
import { type PlannedServer, planServer, type ServerStep } from './plan-server.ts';
import { activeServers, auditServers } from './servers.ts';

export interface PlanOptions {
  /** The aliases of the URLs to put behind the guard, which replaces the client's own sign-in. */
  guardUrl?: string[] | undefined;
  /** Also put the guard before the servers in the user's own configs. */
  all?: boolean | undefined;
}

export interface PlannedHook {
  client: HookClient;
  scope: HookScope;
  path: string;
  present: boolean;
}

/** All that `census init` would do. */
export interface InitPlan {
  clients: Client[];
  servers: PlannedServer[];
  hooks: PlannedHook[];
  /** One that exists is verified, and nothing is approved. `skills` counts commands, agents and the like too. */
  lock: { path: string; exists: boolean; skills: number };
  /** How clients will start Census. A path works only on this machine. */
  command: string[];
}

export interface Planned {
  plan: InitPlan;
  project: Project;
  steps: ServerStep[];
}

/** The project's hook is for the team. Where that does not run in a subfolder, a personal one does. */
function scopesOf(client: HookClient): HookScope[] {
  const { topFolderOnly, local } = CLIENTS[client].hook ?? {};
  return topFolderOnly ? ['project', local ? 'local' : 'user'] : ['project'];
}

function planHooks(workspace: Workspace, root: string, clients: Client[]): PlannedHook[] {
  const machine = hookMachine(workspace, root);
  const installed = findHooks(machine).map(({ path }) => path);
  return HOOKED_CLIENTS.filter((client) => clients.includes(client)).flatMap((client) =>
    scopesOf(client).map((scope) => {
      const path = hookSettingsPath(client, scope, machine);
      return { client, scope, path: reportedPath(workspace, path), present: installed.includes(path) };
    }),
  );
}

function checkProject(workspace: Workspace, { place, errors }: Project): void {
  if (realPath(workspace.home) === place.project)
    throw new CensusError('usage', 'This is your home folder. Run `census init` in a project.');
  const [broken] = errors.filter(({ error }) => error.code !== 'not_searched');
  if (!broken) return;
  const where = [shortPath(workspace, broken.path), broken.error.line].filter(Boolean).join(':');
  throw new CensusError(broken.error.code, `${where}: ${broken.error.message}\nNothing was changed.`);
}

export async function planInit(
  workspace: Workspace,
  { guardUrl: urls = [], all = false }: PlanOptions,
): Promise<Planned> {
  const project = await openProject(machineOf(workspace), { skills: true });
  checkProject(workspace, project);
  const configs = await findConfigs(workspace, { all: true });
  const personal = activeServers(workspace, configs, project.place).filter(
    ({ file }) => file.scope !== 'project',
  );
  const servers = [...project.servers, ...personal];
  const clients = findClients(workspace, configs);
  const skills = project.skills?.pairs.length ?? 0;
  if (clients.length + servers.length + skills === 0)
    throw new CensusError(
      'no_config_found',
      'No MCP client, config or skill was found, so there is nothing to protect.',
    );
  const unknown = urls.find(
    (alias) => !servers.some(({ entry }) => entry.alias === alias && isRemote(entry)),
  );
  if (unknown !== undefined)
    throw new CensusError('unknown_alias', `No server with a URL is called ${JSON.stringify(unknown)}.`);

  const pinning =
    !project.lock && project.servers.length > 0 ? await fix(workspace, { dryRun: true }) : undefined;
  const audits = await auditServers(workspace, servers);
  const steps = servers.map((server, at) =>
    planServer(server, audits[at] as AuditEntry, { workspace, project, urls, all }),
  );
  for (const { shown } of steps) {
    const pins = pinning?.files.find(({ path }) => path === shown.config)?.pins;
    shown.pin =
      pins?.find(({ alias, result }) => alias === shown.alias && result === 'pinned')?.version ?? undefined;
  }
  const installs = await openInstalls(workspace);
  for (const { shown, server } of steps) {
    const frozen = !shown.personal && shown.decision !== 'BLOCK' && lockedPackages(project, server);
    if (frozen)
      shown.install = { packages: countPackages(frozen.packages), scripts: installs.unagreedScripts(frozen) };
  }
  const plan = {
    clients,
    servers: steps.map(({ shown }) => shown),
    hooks: planHooks(workspace, project.place.project, clients),
    lock: { path: reportedPath(workspace, project.lockPath), exists: project.lock !== null, skills },
    command: censusWords(workspace.env, workspace.options.program),
  };
  return { plan, project, steps };
}
