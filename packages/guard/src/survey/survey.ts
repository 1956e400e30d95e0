import { basename, join } from 'node:path';
import type { LoadedConfig, LoadedConfigs } from '@census/config-parse/discover';
import { type AuditEntry, type AuditRun, digestOf, FACT_LIFETIME_MS, RETRY_AFTER_MS } from '@census/core';
import { type Standing, unwrapGuard } from '@census/lock';
import { identifyLaunch } from '@census/resolve';
import { stampOf } from '../hook/cache.ts';
import type { ServerVerdict, SurveyRequest, Verdicts } from '../hook/index.ts';
import { quoted } from '../hook/messages.ts';
import { keepBlock, verdictOf } from './verdict.ts';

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
  isCensus?(path: string): boolean;
  now(): number;
}

/** The files by which a project changes what npx runs. */
function npmFiles({ root, entries }: LoadedConfig): string[] {
  return entries
    .map(identifyLaunch)
    .map((launch) => launch.bridge ?? launch)
    .flatMap(({ kind, target }) =>
      kind === 'npm' ? [join(root, '.npmrc'), join(root, 'node_modules', target ?? '', 'package.json')] : [],
    );
}

/** Claude Code rewrites its personal config all the time, so of those only the entries count. */
function inputsOf(files: LoadedConfig[], stamps: Verdicts['stamps']): string {
  const personal = files.filter(({ scope }) => scope === 'user').map(({ path }) => path);
  const entries = files.map((file) => file.entries.map((entry) => ({ ...entry, location: undefined })));
  return digestOf([entries, stamps.filter(([path]) => !personal.includes(path))]);
}

/** The verdicts on one config. `file` has its entries as written. */
function verdictsOf(
  file: LoadedConfig,
  audits: AuditEntry[],
  audit: AgentAudit,
  request: SurveyRequest,
  options: SurveyOptions,
): ServerVerdict[] {
  let standings: (Standing | null)[] = [];
  try {
    standings = options.standings(file, audits);
  } catch {
    audit.faults.push('census.lock cannot be read, so nothing was compared with it.');
  }
  return file.entries.map((entry, at) => {
    const audited = audits[at] as AuditEntry;
    const fresh = verdictOf(request.client, file, entry, audited, standings[at] ?? null);
    return keepBlock(fresh, audited, request.previous?.servers ?? [], audit.fellBack);
  });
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
  const written = options.configs.files
    .filter((file) => 'entries' in file)
    .filter((file) => file.clients.includes(client) || file.scope === 'project');
  const files = written.map((file) => ({
    ...file,
    entries: file.entries.map((entry) => unwrapGuard(entry, options.isCensus).entry),
  }));

  const paths = new Set([...options.configs.searched, ...options.watched, ...files.flatMap(npmFiles)]);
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
  const unread = options.configs.files.filter(
    (file) => 'error' in file && (file.clients?.includes(client) ?? true),
  );
  for (const { path } of [...unread, ...run.files.filter((result) => 'error' in result)]) {
    faults.push(`The config ${quoted(basename(path))} cannot be audited, so its servers were not checked.`);
    // The client may still run what it read before the file broke.
    servers.push(...(previous?.servers ?? []).filter(({ file }) => file === path));
  }
  const validUntil = endOf(audit, options.now());
  return { servers, faults: [...new Set(faults)], remarks, inputs, validUntil, stamps };
}
