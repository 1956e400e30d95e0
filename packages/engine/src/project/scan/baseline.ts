import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { CensusError } from '@census/core';
import { isInside } from '@census/core/node';
import {
  type Acceptance,
  acceptancesOf,
  applyBaseline,
  formatBaseline,
  parseBaseline,
} from '@census/scan/evidence';
import type { Workspace } from '../workspace.ts';
import { isScanned, type Outcome, type Scanned } from './outcome.ts';
import { readNamed } from './read-input.ts';
import type { Target } from './targets.ts';
import { writeOutput } from './write-output.ts';

export interface AcceptOptions {
  /** A reason. The scan's findings are added to the baseline with it. */
  accept?: string | undefined;
  /** Hears how many findings were added. */
  onAccepted?: (count: number) => void;
}

function realPathAsFarAsItExists(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathAsFarAsItExists(dirname(path)), basename(path));
}

const packageOf = ({ kind, target }: Scanned) => (kind === 'package' ? target : undefined);

/** Whoever wrote the scanned files could have written a baseline among them. */
function refuseInsideTarget(file: string, targets: Target[]): void {
  const holder = targets
    .filter(({ kind }) => kind === 'folder' || kind === 'file')
    .find(
      ({ path }) =>
        isInside(file, path) || isInside(realPathAsFarAsItExists(file), realPathAsFarAsItExists(path)),
    );
  if (!holder) return;
  throw new CensusError(
    'baseline_in_target',
    `The baseline is inside ${holder.name === '.' ? 'this folder' : holder.name}, which is being scanned, so it could accept its own findings. Keep it outside, or name only the folders below it.`,
  );
}

/** Reads the baseline before the scan, and gives what applies it after. With `accept`, that also adds to it. */
export async function openBaseline(
  workspace: Workspace,
  targets: Target[],
  baseline: string,
  { accept, onAccepted }: AcceptOptions,
): Promise<(outcomes: Outcome[]) => Outcome[]> {
  const file = resolve(workspace.cwd, baseline);
  refuseInsideTarget(file, targets);
  const known =
    accept !== undefined && !existsSync(file) ? [] : await readNamed(workspace, baseline, parseBaseline);
  const apply = (outcomes: Outcome[], entries: Acceptance[]): Outcome[] =>
    outcomes.map((outcome) =>
      isScanned(outcome) ? applyBaseline(outcome, entries, packageOf(outcome)) : outcome,
    );
  return (outcomes) => {
    const judged = apply(outcomes, known);
    if (accept === undefined) return judged;
    const added = judged
      .filter(isScanned)
      .flatMap((scan) => acceptancesOf(scan.findings, accept, packageOf(scan)));
    if (added.length > 0 || !existsSync(file)) writeOutput(file, formatBaseline([...known, ...added]));
    onAccepted?.(added.length);
    return apply(outcomes, [...known, ...added]);
  };
}
