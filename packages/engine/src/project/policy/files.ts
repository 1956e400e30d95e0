import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CensusError, isCensusError } from '@census/core';
import { projectFolders } from '@census/core/node';
import { builtinPolicy, type Policy } from '@census/policy';
import { layersOf } from '../../policies/layers.ts';
import type { Workspace } from '../workspace.ts';
import { type PolicyCopy, readCopies, withChoice } from './copies.ts';

const FILE_NAME = 'census.toml';

export interface PolicyOptions {
  /** A built-in id to put under the files. The stricter counts. */
  base?: string | undefined;
  /** Where the search for the project's file starts. Default: the working folder. */
  root?: string | undefined;
  /** Whether the project's file may loosen anything. Default: yes. */
  projectTrusted?: boolean | undefined;
  /** Leaves the project's file out altogether. */
  skipProject?: boolean | undefined;
  /** Leaves out the user's file too, or every file. A server's policy still applies. */
  skipFiles?: 'user' | 'all' | undefined;
}

export interface LoadedPolicy {
  policy: Policy;
  /** The files that it came from. */
  paths: string[];
  /** The servers' policies that it holds. */
  copies?: PolicyCopy[];
}

interface PolicyPath {
  level: 'system' | 'user' | 'project';
  path: string;
  /** The user named it, so its absence is an error. */
  named?: boolean;
}

function systemFolder({ env }: Workspace): string {
  const folder =
    process.platform === 'win32'
      ? join(env.ProgramData ?? 'C:\\ProgramData', 'census')
      : process.platform === 'darwin'
        ? '/Library/Application Support/census'
        : '/etc/census';
  return env.CENSUS_SYSTEM_ROOT ? join(env.CENSUS_SYSTEM_ROOT, folder.replace(/^[a-z]:/i, '')) : folder;
}

/** With a server, a `policy` that is a bare name and no file here is one of that server's. */
export function chosenPolicyId({ options: { policy }, server, cwd }: Workspace): string | undefined {
  const isName = policy !== undefined && /^[\w.-]+$/.test(policy) && !policy.endsWith('.toml');
  return server && isName && !existsSync(resolve(cwd, policy)) ? policy : undefined;
}

/** Every place where a policy file would count, whether or not one is there. */
export function policyPaths(
  workspace: Workspace,
  { root = workspace.cwd, skipProject }: PolicyOptions = {},
): PolicyPath[] {
  const { env, cwd, home } = workspace;
  const { policy } = workspace.options;
  const namedFile = policy !== undefined && !policy.startsWith('builtin:') && !chosenPolicyId(workspace);
  const project: PolicyPath[] = namedFile
    ? [{ level: 'project', path: resolve(cwd, policy), named: true }]
    : projectFolders(root).map((folder) => ({ level: 'project', path: join(folder, FILE_NAME) }));
  return [
    { level: 'system', path: join(systemFolder(workspace), FILE_NAME) },
    ...(env.CENSUS_POLICY && !env.CENSUS_POLICY.startsWith('builtin:')
      ? [{ level: 'system', path: resolve(cwd, env.CENSUS_POLICY), named: true } as const]
      : []),
    { level: 'user', path: join(env.XDG_CONFIG_HOME || join(home, '.config'), 'census', FILE_NAME) },
    ...(skipProject ? [] : project.toReversed()),
  ];
}

function readLayer({ level, path, named }: PolicyPath) {
  try {
    // A link to a pipe or a device would never end.
    if (!statSync(path).isFile()) throw new Error('it is not a file');
    return [{ level, path, named, text: readFileSync(path) }];
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const absent = code === 'ENOENT' || code === 'ENOTDIR';
    if (absent && !named) return [];
    throw new CensusError(
      'invalid_policy',
      `The policy ${path} cannot be read: ${absent ? 'there is no such file' : (code ?? message)}.`,
    );
  }
}

/** A denial by `name:` then holds even where this machine's store does not know the name. */
function withDeniedLaunches(policy: Policy, copies: PolicyCopy[]): Policy {
  const known = new Map(copies.flatMap((copy) => Object.entries(copy.denied_launches ?? {})));
  const deny = policy.deny.map((rule) =>
    known.has(rule.pattern) ? { ...rule, launches: known.get(rule.pattern) } : rule,
  );
  return { ...policy, deny };
}

/** Use `workspace.policy()`, which reads once. */
export async function readPolicy(workspace: Workspace, options: PolicyOptions = {}): Promise<LoadedPolicy> {
  const fetched = await workspace.fetchPolicy();
  const copies = readCopies(workspace, fetched?.copy ?? null).map((copy) =>
    withChoice(copy, chosenPolicyId(workspace)),
  );
  const bases = [
    workspace.options.policy,
    options.base,
    workspace.env.CENSUS_POLICY,
    ...copies.map(({ base }) => base),
  ];
  const ids = bases.flatMap((id) => (id?.startsWith('builtin:') ? builtinPolicy(id).id : []));
  const base = ids.includes('builtin:strict') ? 'builtin:strict' : undefined;
  const { skipFiles } = options;
  const files = policyPaths(workspace, options)
    .filter(({ level }) => !skipFiles || (skipFiles === 'user' && level === 'system'))
    .flatMap(readLayer);
  const sources = { paths: files.map(({ path }) => path), ...(copies.length > 0 && { copies }) };
  const layers = [...files, ...copies.flatMap(layersOf)];
  if (layers.length === 0) return { policy: builtinPolicy(base), ...sources };

  const projectTrusted = options.projectTrusted ?? true;
  const { loadPolicy } = await import('@census/policy/file');
  try {
    return { policy: withDeniedLaunches(loadPolicy({ layers, base, projectTrusted }), copies), ...sources };
  } catch (error) {
    if (!isCensusError(error)) throw error;
    const place = [error.details.path, error.line, error.column].filter(Boolean).join(':');
    throw new CensusError(error.code, `${place}: ${error.message}`, error);
  }
}
