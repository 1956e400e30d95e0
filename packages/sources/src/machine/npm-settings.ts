import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Selection } from '@census/core';
import { realPath } from '@census/core/node';
import { stringsOf, textOf } from '../json.ts';
import { isTooLarge, type Npmrc, readNpmrc } from '../npm-config/files.ts';
import { npmProjectFolders, readManifest } from '../npm-config/project.ts';
import type { NpmConfig } from '../npm-config/user.ts';
import { findProgram } from '../programs.ts';
import type { Env } from '../settings.ts';

/** These make npx load or start something besides the package. */
const CHANGES_CODE = [
  'node-options',
  'script-shell',
  'package',
  'call',
  'userconfig',
  'globalconfig',
  'cache',
  'prefix',
  'workspace',
];

/** The versions of the Node and npm that the user's `PATH` leads to. Empty if there is none. */
export function findRuntime(env: Env, projects: string[]): Pick<Selection, 'node' | 'npm'> {
  const program = findProgram('node', env, projects);
  if (!program) return {};
  const real = realPath(program);
  const npm = ['../lib/node_modules/npm', 'node_modules/npm']
    .map((path) => textOf(readManifest(join(dirname(real), path)).version))
    .find(Boolean);
  try {
    // A version manager's shim reads the settings of the folder that it is run in.
    const said =
      real === realPath(process.execPath)
        ? process.version
        : execFileSync(program, ['--version'], {
            cwd: tmpdir(),
            env,
            encoding: 'utf8',
            timeout: 3000,
            stdio: 'pipe',
          });
    const node = /^v(\d+\.\d+\.\d+)/.exec(said)?.[1];
    return node ? { node, ...(npm && { npm }) } : {};
  } catch {
    return {};
  }
}

/** What npm finds when it is started in `cwd`. Both lists are strongest first. */
export interface NpmProject {
  cwd: string;
  folders: string[];
  npmrcs: Npmrc[];
  /** The names of npm's files that are too large for us to read. */
  unread: string[];
}

export function readNpmProject(cwd: string, user: NpmConfig): NpmProject {
  const folders = npmProjectFolders(cwd);
  const paths = folders.map((folder) => join(folder, '.npmrc')).filter((path) => path !== user.userFile);
  const unread = ['.npmrc', 'package.json'].filter((file) =>
    folders.some((folder) => isTooLarge(join(folder, file))),
  );
  return { unread, cwd, folders, npmrcs: paths.map(readNpmrc) };
}

export const codeSettingsIn = (files: Npmrc[]): string[] =>
  CHANGES_CODE.filter((key) => files.some((file) => file[key]));

/** What npm's settings say of versions. A release age counts from npm 11.10 on. */
export function npmSelection(files: Npmrc[], user: NpmConfig, npm: string | undefined): Selection {
  const setting = (key: string) => files.find((file) => file[key] !== undefined)?.[key] ?? user.get(key);
  const [major = 99, minor = 0] = npm?.split('.').map(Number) ?? [];
  const selection = {
    tag: textOf(setting('tag')),
    before: textOf(setting('before')),
    minReleaseAge: major * 100 + minor >= 1110 ? textOf(setting('min-release-age')) : undefined,
    releaseAgeExclude: stringsOf([setting('min-release-age-exclude')].flat()).join(','),
  };
  return Object.fromEntries(Object.entries(selection).filter(([, value]) => value));
}
