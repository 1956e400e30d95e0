import { resolve } from 'node:path';
import { type Client, type LoadedConfigs, loadConfigs } from '@census/config-parse/discover';
import { isFolder } from './paths.ts';
import type { LoadedPolicy } from './policy/files.ts';
import type { Workspace } from './workspace.ts';

export interface ConfigOptions {
  /** Config files, folders, or `-` for standard input. Default: all that clients would load here. */
  paths?: string[] | undefined;
  /** Only this project's configs. The default in CI. */
  project?: boolean | undefined;
  /** User, system and plugin configs too, even in CI. */
  all?: boolean | undefined;
  /** Only what this client would load. */
  client?: Client | undefined;
}

export interface Configs extends LoadedConfigs {
  /** What standard input held, if it was read. */
  stdin?: Buffer;
}

export function scopeOf({ env }: Workspace, options: ConfigOptions): 'project' | 'all' {
  const inCi = Boolean(env.CI) && !/^(0|false)$/i.test(env.CI ?? '');
  return options.project || (inCi && !options.all) ? 'project' : 'all';
}

export async function findConfigs(workspace: Workspace, options: ConfigOptions = {}): Promise<Configs> {
  const { cwd, home, env } = workspace;
  const chunks: Uint8Array[] = [];
  async function* stdin() {
    for await (const chunk of workspace.stdin()) {
      chunks.push(chunk);
      yield chunk;
    }
  }
  const scope = scopeOf(workspace, options);
  const configs = await loadConfigs({
    paths: options.paths,
    client: options.client,
    cwd,
    home,
    env,
    scope,
    stdin,
  });
  return chunks.length > 0 ? { ...configs, stdin: Buffer.concat(chunks) } : configs;
}

/** Auditing one folder by name gives what auditing from inside it would. */
export function policyFor(workspace: Workspace, { paths = [] }: ConfigOptions = {}): Promise<LoadedPolicy> {
  const [only, ...others] = paths.map((path) => resolve(workspace.cwd, path));
  return workspace.policy(only !== undefined && others.length === 0 && isFolder(only) ? { root: only } : {});
}
