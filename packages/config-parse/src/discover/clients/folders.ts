import { join, resolve } from 'node:path';
import { CLIENTS, type Client } from './all.ts';

export interface ClientMachine {
  home: string;
  env: Record<string, string | undefined>;
  /** What a relative path in a variable starts from. Default: this process's folder. */
  cwd?: string;
  /** As `process.platform`, which is the default. */
  platform?: string;
  /** A prefix for system-wide files. The default is `CENSUS_SYSTEM_ROOT` in `env`. */
  systemRoot?: string;
}

/** The client's own folder in the user's home, or where its variable has moved that. */
export function ownFolder(client: Client, { home, env, cwd = '.' }: ClientMachine): string {
  const { folder = '', variable = '', namesHome } = CLIENTS[client].own ?? {};
  return env[variable] ? resolve(cwd, env[variable], namesHome ? folder : '') : join(home, folder);
}

/** The folder in which an administrator puts the client's files, if it has one on this platform. */
export function systemFolder(
  client: Client,
  { env, platform = process.platform, systemRoot = env.CENSUS_SYSTEM_ROOT }: ClientMachine,
): string | undefined {
  const folder =
    CLIENTS[client].systemFolder?.[platform === 'win32' || platform === 'darwin' ? platform : 'linux'];
  if (folder === undefined) return undefined;
  if (systemRoot || platform !== 'win32') return resolve(systemRoot || '/', folder);
  const [top = '', ...rest] = folder.split('/');
  return join(env[top.replace(' ', '')] ?? `C:\\${top}`, ...rest);
}
