import { readFileSync, statSync } from 'node:fs';
import type { AuditEntry, AuditRun, ServerEntry } from '@census/core';
import type { Finding } from '@census/core/scan';
import { configFilename } from '@census/scan/config';
import type { Configs } from '../configs.ts';
import { shortPath } from '../paths.ts';
import type { Workspace } from '../workspace.ts';
import { remembered } from './remembered.ts';

/** It has no code frame: any text near a finding in a config may be a secret. */
export type ConfigFinding = Omit<Finding, 'frame'>;

/** Some clients keep their history in their config, which an audit has no time to read. */
const MAX_BYTES = 1024 * 1024;

/** Rules whose finding an entry's reason already states. */
const SAID_BY: Record<string, string[]> = {
  'download-and-run': ['downloads_and_runs_code'],
  'remote-installer': ['downloads_and_runs_code'],
  'registry-redirect': ['custom_registry', 'launch_modified'],
  'code-preload': ['launch_modified'],
};

type Position = { line: number; column: number };
const compare = (a: Position, b: Position) => a.line - b.line || a.column - b.column;

function isInLaunch(finding: ConfigFinding, { location }: ServerEntry): boolean {
  const spans = [location?.url, location?.command, ...(location?.args ?? [])];
  return spans.some(
    (span) =>
      span?.line === finding.line &&
      finding.column >= span.column &&
      finding.column < span.column + span.length,
  );
}

function isNews(finding: ConfigFinding, entries: ServerEntry[], audited: AuditEntry[]): boolean {
  if (
    finding.ruleId !== 'secret-in-config' &&
    entries.some((entry) => entry.disabled && isInLaunch(finding, entry))
  )
    return false;
  const owner = audited
    .flatMap(({ location, reasons }) =>
      location && compare(location, finding) <= 0 ? { ...location, reasons } : [],
    )
    .sort(compare)
    .at(-1);
  return !owner?.reasons.some(({ code }) => SAID_BY[finding.ruleId]?.includes(code));
}

function bytesOf(path: string, stdin: Buffer | undefined): Buffer | undefined {
  if (path === '-') return stdin;
  try {
    const stats = statSync(path);
    // A pipe has already been read to its end.
    return stats.isFile() && stats.size <= MAX_BYTES ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

async function scanConfig(shown: string, bytes: Buffer): Promise<ConfigFinding[]> {
  const path = /\.(jsonc?|toml|ya?ml)$/i.test(shown) ? shown : configFilename(bytes.toString());
  const { scanFiles } = await import('@census/scan');
  const { findings } = await scanFiles([{ path, bytes }]);
  return findings.map(({ frame: _, ...finding }) => ({ ...finding, path: shown }));
}

/** What the scan rules find in each audited config, by its path. */
export async function findInConfigs(
  workspace: Workspace,
  run: AuditRun,
  configs: Configs,
): Promise<{ findings: Map<string, ConfigFinding[]>; notices: AuditRun['notices'] }> {
  const findings = new Map<string, ConfigFinding[]>();
  const notices: AuditRun['notices'] = [];
  for (const [index, file] of run.files.entries()) {
    const config = configs.files[index];
    if ('error' in file || !config || 'error' in config) continue;
    const shown = shortPath(workspace, file.path);
    const bytes = bytesOf(file.path, configs.stdin);
    if (!bytes)
      notices.push({
        code: 'config_not_scanned',
        message: `The text of ${shown} was not scanned. \`census scan\` reads it.`,
      });
    // Loading the rules is a fifth of a cold audit, and configs seldom change.
    const found = bytes
      ? await remembered(workspace, `${file.path} as ${shown}`, bytes, () => scanConfig(shown, bytes))
      : [];
    const news = found.filter((finding) => isNews(finding, config.entries, file.report.entries));
    if (news.length > 0) findings.set(file.path, news);
  }
  return { findings, notices };
}
