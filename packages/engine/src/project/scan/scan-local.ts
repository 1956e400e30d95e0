import { statSync } from 'node:fs';
import { CensusError, digestOf, sha256 } from '@census/core';
import type { ScanProgress } from '@census/scan';
import type { EvidencePack } from '@census/scan/evidence';
import { type Entry, scanArchive, scanEntries } from '@census/scan/packages';
import type { Workspace } from '../workspace.ts';
import type { Scanned } from './outcome.ts';
import { readFolder } from './read-folder.ts';
import { readInput } from './read-input.ts';
import type { Target } from './targets.ts';

export interface LocalOptions {
  /** How to read standard input. Default: SKILL.md. */
  filename?: string | undefined;
  /** Makes an Evidence Pack of the one target, and receives it. */
  onPack?: ((pack: EvidencePack) => void) | undefined;
}

const ARCHIVE = /\.(tgz|tar|tar\.gz|zip|whl|mcpb|dxt|skill)$/i;

function isRegularFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A target's files. Their paths, after `prefix`, are those that results show. */
export async function readTarget(
  workspace: Workspace,
  { kind, name, path, named }: Target,
  { filename = 'SKILL.md' }: LocalOptions,
) {
  if (kind === 'folder') return { entries: readFolder(path), prefix: name === '.' ? '' : `${name}/` };
  if (!named && !isRegularFile(path)) throw new CensusError('unreadable_file', 'It is no regular file.');
  const entry: Entry = {
    type: 'file',
    path: kind === 'stdin' ? filename : name,
    bytes: await readInput(workspace, path),
  };
  return { entries: [entry], prefix: '' };
}

function digestOfFolder(entries: Entry[]): string {
  return digestOf(
    entries.map((entry) => ({
      ...entry,
      bytes: entry.type === 'file' && entry.bytes ? sha256(entry.bytes) : undefined,
    })),
  );
}

export async function scanLocal(
  workspace: Workspace,
  target: Target,
  options: LocalOptions,
): Promise<Scanned> {
  const onProgress = ({ done, total, path }: ScanProgress) => workspace.progress(path, done / total);
  const { kind, name } = target;
  const { entries, prefix } = await readTarget(workspace, target, options);
  const [file] = kind === 'folder' ? [] : entries;
  const bytes = file?.type === 'file' ? file.bytes : undefined;
  const result =
    bytes && file && ARCHIVE.test(file.path)
      ? await scanArchive(bytes, { prefix: `${file.path}/`, onProgress })
      : await scanEntries(entries, { prefix, onProgress });
  const digest = options.onPack !== undefined && {
    artifactDigest: bytes ? sha256(bytes) : digestOfFolder(entries),
  };
  return { target: name, kind, analysed: result.coverage.read.length > 0, ...result, ...digest };
}
