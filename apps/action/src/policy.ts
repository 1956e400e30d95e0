import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CensusError } from '@census/core';
import { findCommit, foldersFromRoot, readCommitted } from './git.ts';
import type { Inputs } from './inputs.ts';

export interface ChosenPolicy {
  /** For `--policy`. Empty leaves the search to the CLI. */
  argument: string;
  /** What messages call it. */
  label: string;
  notice?: string;
}

function isSameText(path: string, bytes: Buffer): boolean {
  const text = (data: Buffer) => data.toString().replaceAll('\r\n', '\n');
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  return isFile && text(readFileSync(path)) === text(bytes);
}

/** The first of `paths` that the commit has. Else an empty policy, which keeps the CLI from the checked-out one. */
function readBasePolicy(cwd: string, commit: string, paths: string[]): { path?: string; bytes: Buffer } {
  for (const path of paths) {
    const bytes = readCommitted(cwd, commit, path);
    if (bytes !== null) return { path, bytes };
  }
  return { bytes: Buffer.alloc(0) };
}

/** The policy as the base has it, so that a pull request cannot waive itself. A copy goes into `folder`. */
export function choosePolicy({ policyFile, policyRef, cwd }: Inputs, folder: string): ChosenPolicy {
  if (policyRef === '') return { argument: policyFile, label: policyFile };
  const commit = findCommit(cwd, policyRef);
  const short = commit.slice(0, 7);
  const paths = policyFile ? [policyFile] : foldersFromRoot(cwd).map((up) => `${up}census.toml`);
  const base = readBasePolicy(cwd, commit, paths);
  const path = base.path ?? paths.find((candidate) => existsSync(resolve(cwd, candidate)));
  if (path === undefined && policyFile) {
    throw new CensusError(
      'invalid_policy',
      `The policy ${policyFile} is neither in the checkout nor in commit ${short}.`,
    );
  }
  const chosen = { argument: join(folder, 'policy.toml'), label: `${path}@${short}` };
  writeFileSync(chosen.argument, base.bytes);
  if (path === undefined || isSameText(resolve(cwd, path), base.bytes)) return chosen;
  const notice = `${path} differs from commit ${short}, whose policy was used. The change counts once it is merged.`;
  return { ...chosen, notice };
}
