import { existsSync, readFileSync, rmSync } from 'node:fs';
import { parseConfig } from '@census/config-parse';
import { CLIENTS } from '@census/config-parse/clients';
import { EXIT, type ExitCode, messageOf, sha256 } from '@census/core';
import { projectFolders, realPath, replaceFile } from '@census/core/node';
import { unwrapGuard } from '@census/lock';
import { uninstallHook } from '../../hooks/index.ts';
import { reportedPath } from '../paths.ts';
import type { Workspace } from '../workspace.ts';
import { hookMachine } from './clients.ts';
import { unpin } from './pins.ts';
import { type Change, changesElsewhere, readReceipt, writeReceipt } from './receipt.ts';
import { unwrap } from './wrap.ts';

export interface UndoStep {
  kind: Change['kind'];
  path: string;
  /** The server's alias, or the client's name. */
  name?: string | undefined;
  /** `kept`: it is no longer as `init` left it, or another project needs it. */
  result: 'undone' | 'kept' | 'failed';
  why?: string;
}

export interface UndoReport {
  steps: UndoStep[];
  exit_code: ExitCode;
}

/** Reverses one change. Returns why not, where it is no longer ours to reverse. */
function reverse(workspace: Workspace, root: string, change: Change): string | undefined {
  const { path } = change;
  if (!existsSync(path)) return undefined;
  const bytes = readFileSync(path);
  if (change.kind === 'hook') {
    if (!bytes.includes(` hook ${change.client}`)) return undefined;
    const isShared = changesElsewhere(workspace.censusHome, root).some(
      (other) => other.kind === 'hook' && other.path === path,
    );
    if (isShared) return 'another project needs it';
    uninstallHook({ ...hookMachine(workspace, root), ...change });
    return undefined;
  }
  if (change.kind === 'lock') {
    if (change.digest && change.digest !== sha256(bytes)) return 'it has changed since';
    rmSync(path);
    return undefined;
  }
  const entry = parseConfig(bytes, { filename: path }).entries.findLast(
    ({ alias, project }) => alias === change.alias && project === change.project,
  );
  if (!entry) return 'its entry is gone';
  const isGuarded =
    unwrapGuard(entry, (word) => ('program' in change && word === change.program) || workspace.isCensus(word))
      .entry !== entry;
  const restored = change.kind === 'pin' ? unpin(bytes, change) : isGuarded ? unwrap(bytes, change) : bytes;
  if (!restored) return 'it has another version now';
  if (restored !== bytes) replaceFile(path, restored);
  return undefined;
}

/** Reverses changes, the last first, and leaves in the receipt `earlier` and those that failed. */
export function undoChanges(
  workspace: Workspace,
  root: string,
  changes: Change[],
  earlier: Change[] = [],
): UndoStep[] {
  const failed: Change[] = [];
  const steps = changes.toReversed().map((change): UndoStep => {
    const name =
      'client' in change ? CLIENTS[change.client].name : 'alias' in change ? change.alias : undefined;
    const step = { kind: change.kind, path: reportedPath(workspace, change.path), name };
    try {
      // A guard that could not be removed withholds every tool without its lock.
      if (change.kind === 'lock' && failed.length > 0) throw new Error('a guard still needs it');
      const why = reverse(workspace, root, change);
      return why ? { ...step, result: 'kept', why } : { ...step, result: 'undone' };
    } catch (error) {
      failed.unshift(change);
      return { ...step, result: 'failed', why: messageOf(error) };
    }
  });
  writeReceipt(workspace.censusHome, root, [...earlier, ...failed]);
  return steps;
}

/** The nearest folder in which `census init` was run on this machine, and what it changed. */
export function findReceipt({
  cwd,
  home,
  censusHome,
}: Workspace): { root: string; changes: Change[] } | undefined {
  return projectFolders(cwd, home)
    .map(realPath)
    .map((root) => ({ root, changes: readReceipt(censusHome, root) }))
    .find(({ changes }) => changes.length > 0);
}

export function undoInit(workspace: Workspace): UndoReport {
  const receipt = findReceipt(workspace);
  const steps = receipt ? undoChanges(workspace, receipt.root, receipt.changes) : [];
  return { steps, exit_code: steps.some(({ result }) => result === 'failed') ? EXIT.notDone : EXIT.ok };
}
