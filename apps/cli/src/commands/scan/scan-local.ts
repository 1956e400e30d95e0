import { statSync } from 'node:fs';
import { CensusError, digestOf, sha256 } from '@census/core';
import type { ScanProgress } from '@census/scan';
import { type Entry, scanArchive, scanEntries } from '@census/scan/packages';
import type { Context } from '../../support/context.ts';
import type { Scanned } from './outcome.ts';
import { readFolder } from './read-folder.ts';
import { readInput } from './read-input.ts';
import type { Target } from './targets.ts';

export interface LocalOptions {
  filename?: string;
  /** A pack needs the digest of what was read. */
  pack?: string;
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
  context: Context,
  { kind, name, path, named }: Target,
  { filename = 'SKILL.md' }: LocalOptions,
) {
  if (kind === 'folder') return { entries: readFolder(path), prefix: name === '.' ? '' : `${name}/` };
  if (!named && !isRegularFile(path)) throw new CensusError('unreadable_file', 'It is no regular file.');
  const entry: Entry = {
    type: 'file',
    path: kind === 'stdin' ? filename : name,
    bytes: await readInput(context, path),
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
  context: Context,
  target: Target,
  options: LocalOptions,
  onProgress: (progress: ScanProgress) => void,
): Promise<Scanned> {
  const { kind, name } = target;
  const { entries, prefix } = await readTarget(context, target, options);
  const [file] = kind === 'folder' ? [] : entries;
  const bytes = file?.type === 'file' ? file.bytes : undefined;
  const result =
    bytes && file && ARCHIVE.test(file.path)
      ? await scanArchive(bytes, { prefix: `${file.path}/`, onProgress })
      : await scanEntries(entries, { prefix, onProgress });
  const digest = options.pack !== undefined && {
    artifactDigest: bytes ? sha256(bytes) : digestOfFolder(entries),
  };
  return { target: name, kind, analysed: result.coverage.read.length > 0, ...result, ...digest };
}
