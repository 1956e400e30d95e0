import { isCensusError } from '@census/core';
import type { Budget } from '../packages/archive/limits.ts';
import { readArchive } from '../packages/archive/read-archive.ts';
import { inflate } from '../packages/archive/stream.ts';
import { escapes, normalPath } from '../packages/paths.ts';

interface File {
  path: string;
  bytes: Uint8Array;
}

/** A gzipped file that is no tar. */
function gunzipped({ path, bytes }: File, budget: Budget): File[] {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    budget.addEntry();
    for (const chunk of inflate(bytes, 'gzip')) {
      budget.addBytes(chunk.length);
      size += chunk.length;
      if (size > budget.limits.fileBytes) return [];
      chunks.push(chunk);
    }
  } catch (error) {
    if (isCensusError(error)) return [];
    throw error;
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return [{ path: `${path}/${path.replace(/^.*[\\/]|\.gz$/gi, '')}`, bytes: whole }];
}

/** The files in an archive that lies among other files. It is `whole` if nothing in it is left unread. */
export function openNested(archive: File, budget: Budget): { files: File[]; whole: boolean } {
  if (/(?<!\.tar)\.gz$/i.test(archive.path)) {
    const files = gunzipped(archive, budget);
    return { files, whole: files.length > 0 };
  }
  const { entries, fault } = readArchive(archive.bytes, budget);
  const members = entries.filter(({ type }) => type !== 'folder');
  const files = members.flatMap((entry) =>
    entry.type === 'file' && entry.bytes && !escapes(entry.path)
      ? { path: `${archive.path}/${normalPath(entry.path)}`, bytes: entry.bytes }
      : [],
  );
  return { files, whole: !fault && files.length === members.length };
}
