import type { ScanResult } from '@census/core/scan';
import type { Entry } from './archive/entry.ts';
import { Budget, LIMITS } from './archive/limits.ts';
import type { CommitFile } from './commit.ts';
import { unreadDependencies } from './dependencies.ts';
import { packageFinding } from './finding.ts';
import { escapes, normalPath } from './paths.ts';
import { amend, unread } from './result.ts';
import { type ScanEntriesOptions, scanEntries } from './scan-entries.ts';

export interface ScanArchiveOptions extends ScanEntriesOptions {
  /** Drops the first folder of each path, as npm, source distributions and GitHub archives have one. */
  stripTop?: boolean;
  /** Scans only this folder or file. */
  only?: string;
  /** The files of the commit that the archive was made from. One that it lacks makes the scan incomplete. */
  commit?: CommitFile[] | undefined;
}

const MAX_PATH = 1024;

function placed(entry: Entry, stripTop: boolean): Entry {
  const place = (written: string) => {
    const path = normalPath(written) ?? written;
    return stripTop && !escapes(path) ? path.slice(path.indexOf('/') + 1) : path;
  };
  if (entry.path.length > MAX_PATH)
    return { type: 'other', path: entry.path.slice(0, MAX_PATH), cause: 'Its path is too long.' };
  return {
    ...entry,
    path: place(entry.path),
    ...(entry.type === 'alias' && { target: place(entry.target) }),
  };
}

/** Scans a tar, gzipped tar or zip in memory. A damaged or oversized one gives an incomplete result. */
export async function scanArchive(bytes: Uint8Array, options: ScanArchiveOptions = {}): Promise<ScanResult> {
  const { stripTop = false, only, prefix = '' } = options;
  // The inflater builds its tables as it loads, which a scan of plain files need not wait for.
  const { readArchive } = await import('./archive/read-archive.ts');
  const { entries, fault } = readArchive(bytes, new Budget({ ...LIMITS, ...options.limits }));
  const findings = entries
    .filter(({ path }) => escapes(path))
    .map(({ path }) =>
      packageFinding(
        'escaping-path',
        prefix + path.slice(0, MAX_PATH),
        'It would be written outside the package.',
      ),
    );
  const isWanted = ({ path }: { path: string }) => !only || path === only || path.startsWith(`${only}/`);
  const wanted = entries
    .filter(({ type }) => type !== 'folder')
    .map((entry) => placed(entry, stripTop))
    .filter(isWanted);
  const whole = prefix.slice(0, -1);
  if (fault?.code === 'archive_limit') findings.push(packageFinding('archive-limit', whole, fault.message));
  const nothing = only ? `The archive holds nothing at ${only}.` : 'The archive holds no files.';
  const gap = fault?.message ?? (wanted.length === 0 ? nothing : undefined);
  const committed = fault ? undefined : options.commit?.filter(isWanted);
  return amend(await scanEntries(wanted, options), findings, [
    ...(gap ? [unread(whole, gap)] : []),
    ...(committed ? (await import('./commit.ts')).gapsInArchive(wanted, committed) : []),
    ...unreadDependencies(wanted),
  ]);
}
