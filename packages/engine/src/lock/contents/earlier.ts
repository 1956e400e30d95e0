import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replaceFile } from '@census/core/node';
import { maskSecrets } from '@census/scan';
import type { Machine } from '../servers.ts';
import { type Content, type Contents, LARGEST_READ_BYTES, textOf } from './content.ts';
import { nameFrom } from './follow.ts';

const LARGEST_DIFFED_TEXT = 2 ** 20;
const MOST_COMMITS = 50;
const GIT_TIMEOUT_MS = 5000;
const KEY_BLOCK = /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----\n)((?:[ \t]*[\w+/=]*\n)+)/g;

/** A file's text as a diff may show it. Null if it is binary or too large. */
export function shownText(content: Content): string | null {
  const text = textOf(content);
  if (text === null || text.length > LARGEST_DIFFED_TEXT) return null;
  const withoutKeys = text.replace(
    KEY_BLOCK,
    (_, head: string, key: string) => head + key.replace(/\S+/g, '***'),
  );
  return withoutKeys.split('\n').map(maskSecrets).join('\n');
}

function copyPath(censusHome: string, digest: string): string {
  return join(censusHome, 'approved', digest.replace(/^sha256:|[^\da-f]/g, ''));
}

/** Keeps the masked text of what was approved, for later diffs. */
export function keepCopies(censusHome: string, contents: Contents): void {
  try {
    for (const content of contents.values()) {
      const path = copyPath(censusHome, content.digest);
      const text = existsSync(path) ? null : shownText(content);
      if (text === null) continue;
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      replaceFile(path, text, { mode: 0o600, flush: false });
    }
  } catch {
    // The approval stands without them, and git may still have the text.
  }
}

export function keptCopy(censusHome: string, digest: string): string | null {
  try {
    return readFileSync(copyPath(censusHome, digest), 'utf8');
  } catch {
    return null;
  }
}

/** The committed versions of a file, newest first. */
export function* committedVersions(path: string, { env, home }: Machine): Generator<Buffer> {
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  const name = `./${nameFrom(folder, path)}`;
  // The repository's own settings must not start a program: hence plumbing, no monitor and no fetch.
  const git = (...args: string[]) => {
    const { status, stdout } = spawnSync(
      'git',
      ['--literal-pathspecs', '-c', 'core.fsmonitor=false', '-C', folder, ...args],
      {
        cwd: existsSync(home) ? home : undefined,
        env: { ...env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' },
        timeout: GIT_TIMEOUT_MS,
        maxBuffer: LARGEST_READ_BYTES,
        windowsHide: true,
      },
    );
    return status === 0 ? stdout : null;
  };
  const commits = git('rev-list', `--max-count=${MOST_COMMITS}`, 'HEAD', '--', name)
    ?.toString()
    .match(/\w+/g);
  for (const commit of commits ?? []) {
    const bytes = git('cat-file', 'blob', `${commit}:${name}`);
    if (bytes) yield bytes;
  }
}
