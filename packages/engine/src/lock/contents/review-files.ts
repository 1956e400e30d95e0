import { compareFiles } from '@census/lock';
import type { Machine } from '../servers.ts';
import { type Contents, digestsOf } from './content.ts';
import type { Comparison, FileReview } from './diffs.ts';

// The scanner and the differ are loaded only when something has changed.

export async function reviewFiles(comparison: Comparison, machine: Machine): Promise<FileReview[]> {
  const changes = compareFiles(comparison.locked, digestsOf(comparison.contents));
  return changes.length === 0 ? [] : (await import('./diffs.ts')).withDiffs(changes, comparison, machine);
}

export async function keepApproved(contents: Contents, { censusHome }: Machine): Promise<void> {
  if (censusHome && contents.size > 0) (await import('./earlier.ts')).keepCopies(censusHome, contents);
}
