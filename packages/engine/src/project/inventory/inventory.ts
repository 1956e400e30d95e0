import { hostname } from 'node:os';
import { basename, relative, sep } from 'node:path';
import type { LoadedConfig } from '@census/config-parse/discover';
import { type AuditEntry, type FileError, isCensusError, type Reason, sha256 } from '@census/core';
import type { FleetUse, InventoryReport, ReportedProject, ReportedServer } from '@census/core/fleet';
import { isInside, projectFolders, realPath } from '@census/core/node';
import { unwrapGuard } from '@census/lock';
import { isActive } from '../../audit/index.ts';
import { groupBy } from '../../fleet/context.ts';
import { matchesIn, packagesOf, readPackageQuery, serverLabel } from '../../fleet/selection.ts';
import { standingsOf } from '../../lock/standings.ts';
import { auditConfigs } from '../audit/audit-project.ts';
import { type ConfigOptions, findConfigs, scopeOf } from '../configs.ts';
import { findLock } from '../find-lock.ts';
import { reportedPath, shortPath } from '../paths.ts';
import type { Workspace } from '../workspace.ts';
import { asName, describeLaunch } from './describe.ts';

export interface InventoryOptions extends Pick<ConfigOptions, 'project' | 'all'> {
  /** Only the servers that have it: `npm:<name>[@range]` or `pypi:<name>[@range]`. */
  package?: string | undefined;
  /** Default: `CENSUS_MACHINE`, else the repository's name in CI, else the host name. */
  machine?: string | undefined;
}

export interface Inventory {
  machine: string;
  uses: FleetUse[];
  /** Asked by package: servers that may have it too, since not all their packages are known. */
  incomplete_servers: string[];
  /** The configs that could not be read. */
  errors: { path: string; error: FileError }[];
}

interface Found extends ReportedServer {
  isPersonal: boolean;
  server_name: string | null;
  reasons: Reason[];
}

/** The configs that belong to no project are reported as one of their own, so every report keeps them current. */
const PERSONAL = { id: 'personal', name: '(personal)' };

/** The deepest folder that has a config of the project: reports from below it replace each other. */
function projectOf(workspace: Workspace, files: LoadedConfig[]) {
  const { cwd, home, env } = workspace;
  const folders = projectFolders(cwd, home);
  const top = folders.at(-1) ?? cwd;
  const folder =
    folders.find((one) => files.some(({ scope, root }) => scope === 'project' && root === one)) ?? top;
  const repository = env.GITHUB_REPOSITORY || env.CI_PROJECT_PATH;
  const base = repository || (isInside(realPath(home), realPath(top)) ? '~' : basename(top));
  const name = asName([base, ...relative(top, folder).split(sep)].filter(Boolean).join('/'), home);
  // A runner has another name, and often another folder, for each job.
  const inCi = scopeOf(workspace, {}) === 'project';
  return {
    top,
    id: inCi ? name : sha256(realPath(folder)).slice(-12),
    name,
    machine: inCi ? asName(base, home) : hostname(),
  };
}

/** A lock that cannot be read protects nothing, and must not keep the servers out of the inventory. */
function standingsIn(workspace: Workspace, file: LoadedConfig, audits: AuditEntry[]) {
  const found = findLock(workspace);
  try {
    const lock = found.read();
    return lock ? standingsOf({ lock, lockPath: found.path }, file, audits, workspace) : [];
  } catch (error) {
    if (!isCensusError(error)) throw error;
    workspace.warn(`${error.message}\nNo server of ${shortPath(workspace, file.path)} counts as locked.`);
    return [];
  }
}

function serversOf(
  workspace: Workspace,
  file: LoadedConfig,
  audits: AuditEntry[],
  describe: (audit: AuditEntry) => ReturnType<typeof describeLaunch>,
): Found[] {
  const standings = standingsIn(workspace, file, audits);
  return file.entries.flatMap((entry, at) => {
    const audit = audits[at];
    if (!audit || !isActive(audit)) return [];
    return {
      alias: asName(entry.alias, workspace.home),
      clients: file.clients,
      locked: standings[at] === 'same',
      guarded: unwrapGuard(entry, workspace.isCensus).entry !== entry,
      ...describe(audit),
      isPersonal: file.scope !== 'project' && entry.project === undefined,
      server_name: audit.server_name,
      reasons: audit.reasons.filter(({ result }) => result !== 'context'),
    };
  });
}

/** Several clients' configs often say the same. */
function joinTwins(servers: Found[]): Found[] {
  const twins = groupBy(servers, ({ clients: _, ...server }) => JSON.stringify(server));
  return [...twins.values()].map((same) => ({
    ...(same[0] as Found),
    clients: [...new Set(same.flatMap(({ clients }) => clients))],
  }));
}

/** The audit is made here even if a server is set: it costs no credit, and a dry run sends nothing. */
async function takeStock(workspace: Workspace, options: InventoryOptions) {
  const { home, env } = workspace;
  const { policy } = await workspace.policy();
  const { files } = await findConfigs(workspace, { project: options.project, all: options.all });
  const run = await auditConfigs(workspace, files, { policy, locally: true, listPackages: true });
  const servers = run.files.flatMap((result, at) =>
    'error' in result
      ? []
      : serversOf(workspace, files[at] as LoadedConfig, result.report.entries, (audit) =>
          describeLaunch(audit, policy, home),
        ),
  );
  const project = projectOf(
    workspace,
    files.filter((file) => 'entries' in file),
  );
  const failed = run.files.filter((result) => 'error' in result);
  return {
    machine: options.machine ?? (env.CENSUS_MACHINE || project.machine),
    project,
    servers: joinTwins(servers),
    failed,
    errors: failed.map(({ path, error }) => ({ path: reportedPath(workspace, path), error })),
  };
}

export async function inventory(workspace: Workspace, options: InventoryOptions = {}): Promise<Inventory> {
  const wanted = options.package === undefined ? undefined : readPackageQuery(options.package);
  const { machine, project, servers, errors } = await takeStock(workspace, options);
  const uses = servers.map((found): FleetUse => {
    const { isPersonal, packages: _, ...server } = found;
    const packages = packagesOf(found);
    return {
      machine,
      project: (isPersonal ? PERSONAL : project).name,
      server: serverLabel(server),
      ...server,
      package_count: packages.length,
      matches: wanted ? matchesIn(packages, wanted) : [],
    };
  });
  const doubtful = wanted ? uses.filter(({ complete, matches }) => !complete && matches.length === 0) : [];
  return {
    machine,
    uses: wanted ? uses.filter(({ matches }) => matches.length > 0) : uses,
    incomplete_servers: [...new Set(doubtful.map(({ server }) => server))],
    errors,
  };
}

export async function buildReport(
  workspace: Workspace,
  options: InventoryOptions,
): Promise<Pick<Inventory, 'errors'> & { report: InventoryReport }> {
  const { machine, project, servers, failed, errors } = await takeStock(workspace, options);
  const part = ({ id, name }: typeof PERSONAL, personal: boolean): ReportedProject => ({
    id,
    name,
    // A project's entries can stand in a personal config too.
    ...(failed.some(({ path }) => !personal || !isInside(path, project.top)) && { partial: true }),
    servers: servers
      .filter(({ isPersonal }) => isPersonal === personal)
      .map(({ isPersonal: _, server_name: _name, reasons: _reasons, ...server }) => server),
  });
  const projects = [
    part(project, false),
    ...(scopeOf(workspace, options) === 'all' ? [part(PERSONAL, true)] : []),
  ];
  return { report: { machine, projects }, errors };
}
