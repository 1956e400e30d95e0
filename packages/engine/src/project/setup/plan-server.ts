import { readFileSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { CLIENTS } from '@census/config-parse/clients';
import type { LoadedConfig } from '@census/config-parse/discover';
import { type AuditEntry, type Decision, isCensusError, type ServerEntry } from '@census/core';
import { isInside, realPath } from '@census/core/node';
import { findLocked, standingOf } from '@census/lock';
import { entryInput } from '@census/resolve';
import { censusWords } from '../../hooks/index.ts';
import type { Project } from '../../lock/index.ts';
import { isRemote, planStart } from '../../lock/plan.ts';
import type { ConfiguredServer } from '../../lock/servers.ts';
import { ownServerNotes } from '../audit/own-program.ts';
import { machineOf } from '../lock.ts';
import { reportedPath } from '../paths.ts';
import type { Workspace } from '../workspace.ts';
import { type Wrapping, wrap } from './wrap.ts';

/** One server in the plan. Secrets are masked. */
export interface PlannedServer {
  alias: string;
  config: string;
  /** It is in one of the user's own configs, so it is not locked. */
  personal: boolean;
  /** Its URL, or its command and arguments. */
  launch: string[];
  remote: boolean;
  /** The variables that its entry sets, and the user's own that it is given. */
  variables: string[];
  reads: string[];
  decision: Decision;
  /** The codes of the reasons that led to the decision. */
  reasons: string[];
  /** The version that it is pinned to by this run. */
  pin?: string | undefined;
  /** From a lock that exists: its packages, and those whose install scripts the user has yet to agree to. */
  install?: { packages: number; scripts: string[] } | undefined;
  guard: 'add' | 'present' | 'none';
  /** Why it gets no guard. */
  why?: string | undefined;
}

export interface ServerStep {
  shown: PlannedServer;
  server: ConfiguredServer;
  wrapping?: Wrapping | undefined;
}

export interface PlanContext {
  workspace: Workspace;
  project: Project;
  /** The aliases of the URLs to wrap. */
  urls: string[];
  /** Wrap the user's own servers too. */
  all: boolean;
}

const RUNS_ELSEWHERE = /devcontainer\.json$|\.github[/\\]agents[/\\]/;
const HAS_VARIABLE = /\$|\{env:|%\w+%/;

/** Its entry as the config has it, with any guard. */
export const writtenEntry = ({ file, entry }: ConfiguredServer) =>
  file.entries.find(({ location }) => location === entry.location) as LoadedConfig['entries'][number];

export const isGuarded = (server: ConfiguredServer) => writtenEntry(server).args !== server.entry.args;

const wordsOf = ({ url, command, args }: ServerEntry) => JSON.stringify([url, command, args]);

/** Why no guard can go before this server, whatever the user asks. */
export function obstacleToGuard(server: ConfiguredServer, workspace: Workspace): string | undefined {
  const { file, entry } = server;
  if (ownServerNotes(entry, workspace).length > 0) return "it is Census's own server";
  if (RUNS_ELSEWHERE.test(file.path)) return 'it runs on another machine, which may not have Census';
  if (file.scope === 'plugin' || file.scope === 'system' || /(?:plugin|extension)\.json$/.test(file.path))
    return `it belongs to ${file.scope === 'system' ? 'an administrator' : 'a plugin'}`;
  if (writtenEntry(server).mergedFrom || (!entry.command && !entry.url))
    return 'its entry is spread over several configs';
  if (entry.args.length === 0 && /^[^/\\]*\s/.test(entry.command ?? ''))
    return 'its command and arguments are one text; move the arguments to `args`';
  return undefined;
}

function whyNoGuard(server: ConfiguredServer, audit: AuditEntry, context: PlanContext): string | undefined {
  const { workspace, project, urls, all } = context;
  const obstacle = obstacleToGuard(server, workspace);
  if (obstacle) return obstacle;
  const isPersonal = server.file.scope !== 'project';
  if (isPersonal && !all) return 'it is your own; --all guards it';
  if (isRemote(server.entry) && !urls.includes(server.entry.alias))
    return 'it is a URL; --guard-url guards it';
  if (!project.lock || isPersonal || audit.decision === 'BLOCK') return undefined;
  const record = findLocked(project.lock, server.identity);
  const isApproved = record?.catalog && !/target_changed/.test(standingOf(record, server.identity));
  return isApproved ? undefined : 'the lock holds no tools for it; approve it with `census lock` first';
}

/** The options by which the guard finds this server's record. */
function guardOptions({ file, entry, settings }: ConfiguredServer, { project }: PlanContext): string[] {
  if (file.scope !== 'project') return ['--allow-unlocked'];
  const hasTwin = project.servers.some(
    (other) => other.entry.alias !== entry.alias && wordsOf(other.entry) === wordsOf(entry),
  );
  const alias = hasTwin || HAS_VARIABLE.test(wordsOf(entry)) ? [`--alias=${entry.alias}`] : [];
  const folder = file.clients.length === 1 && file.client && CLIENTS[file.client].projectFolder;
  if (folder)
    return [...alias, '--lock', `${folder}/${relative(file.root, project.lockPath).replaceAll(sep, '/')}`];
  const startsOutside =
    settings.cwd && isAbsolute(settings.cwd) && !isInside(realPath(settings.cwd), project.place.project);
  return startsOutside ? [...alias, '--lock', project.lockPath] : alias;
}

function wrappingOf(server: ConfiguredServer, context: PlanContext): Wrapping | string {
  const { file, entry } = server;
  const { env, options } = context.workspace;
  if (file.scope === 'project' && !isInside(realPath(file.path), context.project.place.project))
    return 'its config is a link that leads out of the project';
  const wrapping = {
    ...{ path: file.path, alias: entry.alias, project: entry.project },
    guard: [...censusWords(env, options.program), 'guard', ...guardOptions(server, context)],
    namesVariables: file.client === 'codex',
    remote: isRemote(entry) ? { asOneList: file.client === 'opencode' } : undefined,
  };
  try {
    // Tried now, so that the plan promises only what can be done.
    wrap(readFileSync(file.path), wrapping);
    return wrapping;
  } catch (error) {
    if (!isCensusError(error)) throw error;
    return error.message.replace(/\.$/, '');
  }
}

export function planServer(server: ConfiguredServer, audit: AuditEntry, context: PlanContext): ServerStep {
  const { workspace, project } = context;
  const { file, entry } = server;
  const outcome = isGuarded(server)
    ? undefined
    : (whyNoGuard(server, audit, context) ?? wrappingOf(server, context));
  const { url = '', command = '', args = [] } = entryInput(entry);
  const { env, reads } = planStart(server, project.place, machineOf(workspace));
  const remote = isRemote(entry);
  const shown: PlannedServer = {
    alias: entry.alias,
    config: reportedPath(workspace, file.path),
    personal: file.scope !== 'project',
    launch: remote ? [url] : [command, ...args],
    remote,
    variables: Object.keys(env),
    reads,
    decision: audit.decision,
    reasons: [
      ...new Set(
        audit.reasons.filter(({ result }) => result === audit.decision.toLowerCase()).map(({ code }) => code),
      ),
    ],
    guard: outcome === undefined ? 'present' : typeof outcome === 'string' ? 'none' : 'add',
    why: typeof outcome === 'string' ? outcome : undefined,
  };
  return { shown, server, wrapping: typeof outcome === 'object' ? outcome : undefined };
}
