import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CLIENT_IDS, CLIENTS, type Client, ownFolder } from '@census/config-parse/clients';
import type { LoadedConfigs } from '@census/config-parse/discover';
import { canStart } from '../../hooks/command.ts';
import type { Workspace } from '../workspace.ts';

export function isInstalled(client: Client, workspace: Workspace): boolean {
  const { own, program } = CLIENTS[client];
  return (
    (own !== undefined && existsSync(ownFolder(client, workspace))) ||
    (program !== undefined && canStart(program, workspace.env))
  );
}

/** The clients that are installed here, or that a config was written for. */
export function findClients(workspace: Workspace, { files }: LoadedConfigs): Client[] {
  return CLIENT_IDS.filter(
    (client) => files.some((file) => file.clients[0] === client) || isInstalled(client, workspace),
  );
}

/** What the hook installer needs to know of this machine. */
export const hookMachine = ({ home, env, censusHome }: Workspace, project: string) => ({
  project,
  home,
  env,
  receiptFolder: join(censusHome, 'installs'),
});
