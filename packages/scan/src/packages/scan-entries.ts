import { sha256 } from '@census/core';
import type { Finding, ScanResult, SkippedFile } from '@census/core/scan';
import { skipped } from '../files/skipped.ts';
import { type ScanFilesOptions, scanFiles } from '../scan-files.ts';
import type { Entry } from './archive/entry.ts';
import { packageFinding } from './finding.ts';
import { extensionOf, linkTarget, normalPath } from './paths.ts';
import { amend, unread } from './result.ts';

export interface ScanEntriesOptions extends ScanFilesOptions {
  /** Put before each path in the result. */
  prefix?: string;
}

type Link = Extract<Entry, { target: string }>;

/** A link is only noted when what it leads to was read as what the link's name promises. */
function linkFinding({ type, path, target }: Link, known: Set<string>, prefix: string): Finding {
  const inside = type === 'link' ? linkTarget(path, target) : normalPath(target);
  const isRead = inside !== null && known.has(inside);
  const isPlain = isRead && extensionOf(inside) === extensionOf(path);
  const message = `A link to ${target}${isRead ? '' : ', which is not part of what was scanned'}.`;
  return packageFinding('linked-file', prefix + path, message, isPlain ? 'notify' : 'justify');
}

/** These paths and the folders above them. */
function withFolders(paths: string[]): Set<string> {
  const known = new Set<string>();
  for (let path of paths) {
    for (; path !== '' && !known.has(path); path = path.slice(0, Math.max(0, path.lastIndexOf('/'))))
      known.add(path);
  }
  return known;
}

function duplicateFindings(files: { path: string; bytes: Uint8Array }[]): Finding[] {
  const digests = new Map<string, Uint8Array | string>();
  const repeated = new Set<string>();
  for (const { path, bytes } of files) {
    const earlier = digests.get(path);
    const digest = typeof earlier === 'object' ? sha256(earlier) : earlier;
    digests.set(path, digest ?? bytes);
    if (digest && digest !== sha256(bytes)) repeated.add(path);
  }
  return [...repeated].map((path) =>
    packageFinding('duplicate-path', path, 'Different files share this name.'),
  );
}

/** Scans the members of an archive or folder. Links are findings, and are never followed. */
export async function scanEntries(
  entries: readonly Entry[],
  options: ScanEntriesOptions = {},
): Promise<ScanResult> {
  const { prefix = '' } = options;
  const files: { path: string; bytes: Uint8Array }[] = [];
  const gaps: SkippedFile[] = [];
  for (const entry of entries) {
    const path = prefix + entry.path;
    if (entry.type === 'other') gaps.push(unread(path, entry.cause));
    else if (entry.type === 'file' && entry.bytes) files.push({ path, bytes: entry.bytes });
    else if (entry.type === 'file') gaps.push(skipped(path, 'too_large'));
  }
  const known = withFolders(files.map(({ path }) => path.slice(prefix.length)));
  const links = entries.flatMap((entry) => ('target' in entry ? linkFinding(entry, known, prefix) : []));
  return amend(await scanFiles(files, options), [...links, ...duplicateFindings(files)], gaps);
}
