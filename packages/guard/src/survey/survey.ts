import { basename } from 'node:path';
import type { LoadedConfig, LoadedConfigs } from '@census/config-parse/discover';
import {
  type AuditEntry,
  type AuditRun,
  digestOf,
  FACT_LIFETIME_MS,
  RETRY_AFTER_MS,
  type ServerEntry,
} from '@census/core';
import { type Standing, unwrapGuard } from '@census/lock';
import { stampOf } from '../hook/cache.ts';
import type { ServerVerdict, SurveyRequest, Verdicts } from '../hook/index.ts';
import { quoted } from '../hook/messages.ts';
import type { FileChange } from '../hook/verdicts.ts';
import { keepBlock, verdictOf } from './verdict.ts';
import { pathsBehind } from './watched.ts';

/** An audit, with what went wrong on the way in words that a model may read. */
export interface AgentAudit {
  run: AuditRun;
  faults: string[];
  remarks: string[];
  /** It was made locally because a Census server gave no answer. */
  fellBack: boolean;
}

export interface SurveyOptions {
  configs: LoadedConfigs;
  /** When the reading of `configs` began. */
  readAt: number;
  /** The other files that the result depends on, present or not: policies, locks, trust. */
  watched: string[];
  audit(files: LoadedConfig[]): Promise<AgentAudit>;
  /** How a config's entries compare with the lock. Throws if the lock cannot be read. */
  standings(file: LoadedConfig, audits: AuditEntry[]): (Standing | null)[];
  /** The tools that the lock holds for one of a config's entries. It throws as `standings` does. */
  lockedTools?(file: LoadedConfig, alias: string): ServerVerdict['locked'];
  /** The local servers or the skills that differ from the lock. It throws as `standings` does. */
  changedFiles?(which: {
    of: 'servers' | 'skills';
    name?: string;
  }): Promise<{ changes: FileChange[]; watched: string[] }>;
  isCensus?(path: string): boolean;
  now(): number;
}

const NO_LOCK = 'census.lock cannot be read, so nothing was compared with it.';

/** Claude Code rewrites its personal config all the time, so of those only the entries count. */
function inputsOf(files: LoadedConfig[], stamps: Verdicts['stamps']): string {
  const personal = files.filter(({ scope }) => scope === 'user').map(({ path }) => path);
  const entries = files.map((file) => file.entries.map((entry) => ({ ...entry, location: undefined })));
  return digestOf([entries, stamps.filter(([path]) => !personal.includes(path))]);
}

/** Behind the real guard a command runs the lock's packages, so the audit has to see that guard. */
function toAudit(written: ServerEntry, { isCensus }: SurveyOptions): ServerEntry {
  const { entry, guard, via } = unwrapGuard(written, isCensus);
  return guard && !via ? written : entry;
}

/** The verdicts on one config. `file` has its entries as written. */
function verdictsOf(
  file: LoadedConfig,
  audits: AuditEntry[],
  audit: AgentAudit,
  request: SurveyRequest,
  options: SurveyOptions,
): ServerVerdict[] {
  const previous = request.previous?.servers ?? [];
  let standings: (Standing | null)[] | undefined;
  try {
    standings = options.standings(file, audits);
  } catch {
    audit.faults.push(NO_LOCK);
  }
  return file.entries.map((entry, at) => {
    const audited = audits[at] as AuditEntry;
    const own = verdictOf(request.client, file, entry, audited, standings?.[at] ?? null);
    const fresh = keepBlock(own, audited, previous, audit.fellBack);
    if (standings) return { ...fresh, locked: options.lockedTools?.(file, entry.alias) };
    // A lock that broke, as in a merge conflict, lifts nothing that it said before.
    const before = previous.find((server) => server.file === file.path && server.alias === entry.alias);
    return { ...fresh, standing: before?.standing ?? null, locked: before?.locked };
  });
}

async function changesOf(options: SurveyOptions, which: { of: 'servers' | 'skills'; name?: string }) {
  const none = { changes: [], watched: [] };
  return Promise.resolve(options.changedFiles?.(which) ?? none).then(
    (found) => ({ ...found, faults: [] }),
    () => ({ ...none, faults: [NO_LOCK] }),
  );
}

function endOf({ run, faults, fellBack }: AgentAudit, now: number): number {
  const reports = run.files.flatMap((result) => ('report' in result ? result.report : []));
  const ends = reports
    .filter(({ entries }) => entries.length > 0)
    .map((report) => report.valid_until_epoch * 1000);
  return Math.min(now + (fellBack || faults.length > 0 ? RETRY_AFTER_MS : FACT_LIFETIME_MS), ...ends);
}

/** Audits what a client would load in a project, for `runHook`. */
export async function surveyProject(request: SurveyRequest, options: SurveyOptions): Promise<Verdicts> {
  const { client, previous } = request;
  if (request.skill !== undefined) {
    const { changes, faults } = await changesOf(options, { of: 'skills', name: request.skill });
    return { servers: [], skills: changes, faults, remarks: [], inputs: '', validUntil: 0, stamps: [] };
  }
  const written = options.configs.files
    .filter((file) => 'entries' in file)
    .filter((file) => file.clients.includes(client) || file.scope === 'project');
  const withEntries = (entryOf: (entry: ServerEntry) => ServerEntry) =>
    written.map((file) => ({ ...file, entries: file.entries.map(entryOf) }));
  const unwrapped = withEntries((entry) => unwrapGuard(entry, options.isCensus).entry);
  const files = withEntries((entry) => toAudit(entry, options));

  const scripts = await changesOf(options, { of: 'servers' });
  const paths = new Set([...pathsBehind(options.configs, unwrapped), ...options.watched, ...scripts.watched]);
  const seen = [...paths].map((path): [string, string] => [path, stampOf(path)]);
  // A stamp starts with the time of the change. A file that changed as it was read must be read again.
  const stamps = seen.map(([path, stamp]): [string, string] => [
    path,
    Number.parseFloat(stamp) >= options.readAt ? '?' : stamp,
  ]);
  const inputs = inputsOf(files, seen);
  if (request.reusable && previous?.inputs === inputs) return { ...previous, stamps };

  const audit = await options.audit(files);
  const { run, faults, remarks } = audit;
  const servers = run.files.flatMap((result, at) =>
    'error' in result
      ? []
      : verdictsOf(written[at] as LoadedConfig, result.report.entries, audit, request, options),
  );
  const edited = scripts.changes.filter(({ status }) => status === 'changed').map(({ name }) => name);
  for (const server of servers)
    if (server.standing && edited.includes(server.alias)) server.filesChanged = true;
  const skills = request.starting ? await changesOf(options, { of: 'skills' }) : undefined;
  faults.push(...(skills?.faults ?? []));
  const unread = options.configs.files.filter(
    (file) => 'error' in file && (file.clients?.includes(client) ?? true),
  );
  for (const { path } of [...unread, ...run.files.filter((result) => 'error' in result)]) {
    faults.push(`The config ${quoted(basename(path))} cannot be audited, so its servers were not checked.`);
    // The client may still run what it read before the file broke.
    servers.push(...(previous?.servers ?? []).filter(({ file }) => file === path));
  }
  const validUntil = endOf(audit, options.now());
  return {
    servers,
    skills: skills?.changes,
    faults: [...new Set(faults)],
    remarks,
    inputs,
    validUntil,
    stamps,
  };
}
