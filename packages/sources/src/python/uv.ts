import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { maskUrl } from '@census/core';
import { findProgram, pathOutside, withoutOwnCredentials } from '../programs.ts';
import type { Env } from '../settings.ts';
import { readPythonSettings } from './settings.ts';

export interface UvOptions {
  env: Env;
  /** Folders whose programs must not be run. */
  projects: string[];
  /** The index to use where the user has set none. */
  defaultIndex?: string | undefined;
  signal?: AbortSignal | undefined;
}

export interface UvResult {
  ok: boolean;
  stdout: string;
  /** What went wrong, on one line and without credentials. */
  complaint: string;
}

/** How to run uv for this user. Their mirror of PyPI serves it too, unless they have given it an index. */
export function uvOptions({ env, home }: { env: Env; home: string }, projects: string[]): UvOptions {
  const mirror = readPythonSettings('uv', { env, home }).defaultIndex ? undefined : env.CENSUS_PYPI_URL;
  return { env, projects, defaultIndex: mirror && `${mirror.replace(/\/+$/, '')}/simple` };
}

/** These could lead uv to a project's interpreter, or Python to a project's modules. */
const LEADS_INTO_PROJECT =
  /^(?:VIRTUAL_ENV|CONDA_PREFIX|PYTHON\w*|PYENV_DIR|PWD|UV_(?:PROJECT\w*|WORKING_DIR\w*|ENV_FILE))$/i;

/** The user's environment, with nothing in it that would make uv run a project's code or download a Python. */
function uvEnvironment({ env, projects, defaultIndex }: UvOptions): Env {
  const kept = Object.entries(withoutOwnCredentials(env)).filter(
    ([name, value = '']) =>
      !LEADS_INTO_PROJECT.test(name) &&
      !(name === 'UV_PYTHON' && /[/\\]/.test(value)) &&
      name.toUpperCase() !== 'PATH',
  );
  return {
    ...Object.fromEntries(kept),
    ...(defaultIndex && { UV_DEFAULT_INDEX: defaultIndex }),
    PATH: pathOutside(env, projects),
    UV_PYTHON_DOWNLOADS: 'never',
    UV_NO_PROGRESS: '1',
    NO_COLOR: '1',
  };
}

export const isNetworkFault = ({ complaint }: UvResult): boolean =>
  /Failed to fetch|Request failed|error sending request|timed out|status (?:server|client) error/i.test(
    complaint,
  );

function complaintOf(stderr: string): string {
  const lines = stderr.split('\n').filter((line) => !/^\s*(?:warning|hint):/.test(line));
  return lines
    .join(' ')
    .replace(/\w+:\/\/[^\s`)]+/g, maskUrl)
    .replace(/[\s×╰─▶├│]+/g, ' ')
    .replace(/^ ?error: /, '')
    .trim();
}

/** Runs the user's uv in an empty folder that holds only `files`. Undefined if there is no uv. */
export async function runUv(
  args: string[],
  files: Record<string, string>,
  options: UvOptions,
): Promise<UvResult | undefined> {
  const uv = findProgram('uv', options.env, options.projects);
  if (!uv) return undefined;
  const cwd = await mkdtemp(join(tmpdir(), 'census-uv-'));
  try {
    // An empty uv.toml ends uv's search of the folders above, and leaves the user's own settings in force.
    for (const [name, text] of Object.entries({ 'uv.toml': '', ...files }))
      await writeFile(join(cwd, name), text);
    const settings = { cwd, env: uvEnvironment(options), signal: options.signal, maxBuffer: 2 ** 26 };
    return await new Promise((resolve) => {
      execFile(uv, args, settings, (error, stdout, stderr) =>
        resolve({ ok: !error, stdout, complaint: complaintOf(stderr) }),
      );
    });
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
