import { spawnSync } from 'node:child_process';
import { CensusError } from '@census/core';

const TIMEOUT_MS = 120_000;

/** Its output, or null if it failed. */
function git(cwd: string, ...args: string[]): Buffer | null {
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1' };
  const { status, stdout } = spawnSync('git', args, { cwd, env, timeout: TIMEOUT_MS });
  return status === 0 ? stdout : null;
}

const gitLine = (cwd: string, ...args: string[]) =>
  git(cwd, ...args)
    ?.toString()
    .trim() ?? null;

export const repositoryRoot = (cwd: string): string | null => gitLine(cwd, 'rev-parse', '--show-toplevel');

/** The way from `cwd` to each folder between the repository's root and it: `../../`, `../`, then nothing. */
export function foldersFromRoot(cwd: string): string[] {
  const depth = (gitLine(cwd, 'rev-parse', '--show-cdup') ?? '').length / 3;
  return Array.from({ length: depth + 1 }, (_, index) => '../'.repeat(depth - index));
}

/** The commit of a hash, or of a branch of `origin`. A checkout holds only its own, so it may need a fetch. */
export function findCommit(cwd: string, ref: string): string {
  const isHash = /^(?:[\da-f]{40}|[\da-f]{64})$/.test(ref);
  const [local, remote] = isHash ? [ref, ref] : [`refs/remotes/origin/${ref}`, `refs/heads/${ref}`];
  if (!isHash && git(cwd, 'check-ref-format', remote) === null) {
    throw new CensusError('invalid_input', 'The input policy-ref must be a whole commit hash or a branch.');
  }
  const commitOf = (name: string) => gitLine(cwd, 'rev-parse', '--verify', '--quiet', `${name}^{commit}`);
  const fetched = () => {
    // A depth would make a full clone shallow for the job's later steps.
    const depth = gitLine(cwd, 'rev-parse', '--is-shallow-repository') === 'true' ? ['--depth=1'] : [];
    return git(cwd, 'fetch', '--no-tags', ...depth, 'origin', remote) && commitOf('FETCH_HEAD');
  };
  const commit = commitOf(local) ?? fetched();
  if (commit !== null) return commit;
  throw new CensusError(
    'policy_unreachable',
    `The policy's commit, ${ref}, is not in the checkout and could not be fetched. Check out with fetch-depth: 0.`,
  );
}

/** A file's bytes at a commit, or null if it has no such file. `path` starts from `cwd`. */
export function readCommitted(cwd: string, commit: string, path: string): Buffer | null {
  const listing = gitLine(cwd, 'ls-tree', commit, '--', path);
  if (listing === '') return null;
  const blob = /^100\d{3} blob (\w+)\t[^\n]*$/.exec(listing ?? '')?.[1];
  const bytes = blob && git(cwd, 'cat-file', 'blob', blob);
  if (bytes) return bytes;
  throw new CensusError('invalid_policy', `The policy ${path} is not a plain file of commit ${commit}.`);
}
