import type { LoadedConfig } from '@census/config-parse/discover';
import { identifyLaunch, runnerCall } from '@census/resolve';
import { driftReport } from '../drift/index.ts';
import type { FixReport } from '../fix/index.ts';
import type { ToolChoice } from '../lock/approval.ts';
import type { FreezeOptions } from '../lock/freeze.ts';
import {
  type CheckReport,
  type ConsentRequest,
  checkProject,
  type InspectOptions,
  type LockReport,
  lockProject,
  type Machine,
  openGrants,
  openProject,
  type Project,
  readIntegrity,
  type ServerReview,
  type SkillReview,
} from '../lock/index.ts';
import { reportedPath, withReportedPaths } from './paths.ts';
import type { Workspace } from './workspace.ts';

export interface InspectionOptions {
  /** Only these servers and skills. */
  aliases?: string[] | undefined;
  /** In place of the project's configs. */
  config?: string[] | undefined;
  /** In place of the nearest census.lock. */
  lock?: string | undefined;
  /** The user's own skills and plugins in place of the project's, in ~/census.lock unless `lock` is given. */
  user?: boolean | undefined;
  /** False starts and contacts nothing. Default: true. */
  launch?: boolean | undefined;
  /** Agrees to start and contact the servers. It never edits a config. */
  yes?: boolean | undefined;
  /** Asked about each server that the user has not agreed to start yet. Default: the value of `yes`. */
  confirm?: (request: ConsentRequest) => Promise<boolean>;
  /** How many seconds a server may take to list its tools. Default: 60. */
  timeout?: number | undefined;
}

export interface LockOptions extends InspectionOptions, ToolChoice {
  /** Also records skills, commands, agents, plugins and hook commands, from now on. */
  skills?: boolean | undefined;
  /** The same, with everyday instruction files such as AGENTS.md. */
  instructions?: boolean | undefined;
  /** Approves skills even with a block-tier finding. */
  acceptFindings?: boolean | undefined;
  /** Asked about each skill that has a new block-tier finding. Default: the value of `acceptFindings`. */
  confirmFindings?: (skill: SkillReview) => Promise<boolean>;
  /** Asked whether to pin these unpinned servers first. */
  confirmPins?: (aliases: string[]) => Promise<boolean>;
  onPinned?: (report: FixReport) => void;
}

export interface CheckOptions extends InspectionOptions {}

const LONGEST_TIMEOUT_SECONDS = 86_400;

export function machineOf({ cwd, home, env, censusHome, now, isCensus }: Workspace): Machine {
  return { cwd, home, env, censusHome, now, isCensus };
}

export function openSelected(workspace: Workspace, options: LockOptions): Promise<Project> {
  const { aliases, config, lock, user, skills, instructions } = options;
  return openProject(machineOf(workspace), { aliases, configs: config, lock, user, skills, instructions });
}

/** Asks the sources anew: a cached answer would hide the release that these commands are there to notice. */
const auditAfresh = async (
  workspace: Workspace,
  files: LoadedConfig[],
  frozenOf?: Parameters<InspectOptions['audit']>[1],
) =>
  (await import('./audit/audit-project.ts')).auditConfigs(workspace, files, {
    refresh: true,
    listPackages: true,
    frozenOf,
  });

/** Connects `lockProject` or `checkProject` to this machine. */
export async function inspectorOf(
  workspace: Workspace,
  purpose: FreezeOptions['purpose'],
  { servers }: Project,
  { yes, confirm = async () => yes === true, timeout }: InspectionOptions,
): Promise<Omit<InspectOptions, 'launch'>> {
  const known = async () => ({
    sources: await workspace.sources(),
    store: await workspace.cache(),
    now: workspace.now,
  });
  return {
    ...machineOf(workspace),
    audit: (files, frozenOf) => auditAfresh(workspace, files, frozenOf),
    freezing:
      servers.length > 0 ? await (await import('./installs.ts')).freezingFor(workspace, purpose) : undefined,
    integrityOf: async (entry) => readIntegrity(await known(), entry),
    consent: openGrants(workspace.censusHome, 'consent'),
    confirm,
    timeoutMs: timeout && Math.min(timeout, LONGEST_TIMEOUT_SECONDS) * 1000,
    onStart: (alias) => workspace.progress(`Listing the tools of ${alias}`),
  };
}

/** A review holds both catalogs, for whoever shows it. As JSON it is the drift service's result. */
export function withDriftReport<Server extends ServerReview>(server: Server): Server {
  const { drift } = server;
  return drift ? { ...server, drift: { ...drift, toJSON: () => driftReport(drift) } } : server;
}

function reported<Report extends CheckReport | LockReport>(workspace: Workspace, report: Report): Report {
  return {
    ...report,
    lock: reportedPath(workspace, report.lock),
    servers: report.servers.map(withDriftReport),
    errors: withReportedPaths(workspace, report.errors),
  };
}

async function openPinned(workspace: Workspace, options: LockOptions): Promise<Project> {
  const project = await openSelected(workspace, options);
  const { fixConfigs, isUnpinned } = await import('../fix/index.ts');
  const unpinned = project.servers.filter(
    ({ entry, isGuarded }) => isUnpinned(identifyLaunch(entry)) && !(isGuarded && runnerCall(entry)),
  );
  const aliases = [...new Set(unpinned.map(({ entry }) => entry.alias))];
  if (aliases.length === 0 || !(await options.confirmPins?.(aliases))) return project;
  const configs = [...new Set(unpinned.map(({ file }) => file))];
  const report = fixConfigs({ configs, run: await auditAfresh(workspace, configs), aliases });
  options.onPinned?.(report);
  return openSelected(workspace, options);
}

export async function lock(workspace: Workspace, options: LockOptions = {}): Promise<LockReport> {
  const {
    user,
    skills = user,
    launch,
    acceptFindings,
    confirmFindings = async () => acceptFindings === true,
  } = options;
  const project = await openPinned(workspace, { ...options, skills });
  const inspector = {
    ...(await inspectorOf(workspace, 'lock', project, options)),
    launch,
    confirmFindings,
    withhold: options.withhold,
    allowTool: options.allowTool,
  };
  return reported(workspace, await lockProject(project, inspector));
}

export async function check(workspace: Workspace, options: CheckOptions = {}): Promise<CheckReport> {
  const project = await openSelected(workspace, options);
  const inspector = {
    ...(await inspectorOf(workspace, 'check', project, options)),
    launch: options.launch ?? true,
  };
  return reported(workspace, await checkProject(project, inspector));
}
