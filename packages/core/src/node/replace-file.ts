import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { realPath } from './paths.ts';

export interface ReplaceOptions {
  /** Of a new file. One that exists keeps its own. */
  mode?: number;
  /** False does not wait for the disk, which suits a cache. */
  flush?: boolean;
}

const DRAFT = /^\.(\d+)-[a-z\d]+\.tmp$/;

export function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** A process that was killed leaves its draft, which may be a copy of a file with secrets. */
function removeAbandonedDrafts(target: string): void {
  const [folder, name] = [dirname(target), basename(target)];
  for (const other of fs.readdirSync(folder)) {
    const pid = other.startsWith(name) && DRAFT.exec(other.slice(name.length))?.[1];
    if (pid && hasEnded(Number(pid))) fs.rmSync(join(folder, other), { force: true });
  }
}

function startDraft(path: string) {
  const target = realPath(path);
  const before = fs.statSync(target, { throwIfNoEntry: false });
  // A rename would replace even a file that was made read-only.
  if (before) fs.accessSync(target, fs.constants.W_OK);
  removeAbandonedDrafts(target);
  const draft = `${target}.${process.pid}-${Math.random().toString(36).slice(2, 10)}.tmp`;
  return {
    path: draft,
    mode: before?.mode,
    commit(): void {
      if (before && process.getuid?.() === 0) fs.chownSync(draft, before.uid, before.gid);
      if (before) fs.chmodSync(draft, before.mode);
      fs.renameSync(draft, target);
    },
    discard: () => fs.rmSync(draft, { force: true }),
  };
}

/** Writes a file whole or not at all. A link stays a link, and a file keeps its mode and owner. */
export function replaceFile(
  path: string,
  data: string | Uint8Array,
  { mode, flush = true }: ReplaceOptions = {},
): void {
  const draft = startDraft(path);
  try {
    fs.writeFileSync(draft.path, data, { flag: 'wx', mode: draft.mode ?? mode, flush });
    draft.commit();
  } finally {
    draft.discard();
  }
}

/** The same for a file that is written bit by bit. `write` makes the file at the path that it is given. */
export async function replaceFileWith<T>(path: string, write: (draft: string) => Promise<T>): Promise<T> {
  const draft = startDraft(path);
  try {
    const result = await write(draft.path);
    draft.commit();
    return result;
  } finally {
    draft.discard();
  }
}
