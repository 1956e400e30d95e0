import { join } from 'node:path';
import {
  CLIENTS,
  type HookClient,
  type HookRegistration,
  ownFolder,
  systemFolder,
} from '@census/config-parse/clients';
import { CensusError } from '@census/core';

export type HookScope = 'project' | 'local' | 'user' | 'system';

export interface Machine {
  project: string;
  home: string;
  env: Record<string, string | undefined>;
  platform?: NodeJS.Platform;
}

/** What the client allows the hook. The hook's own deadline is shorter. */
export const CLIENT_TIMEOUT_SECONDS = 30;

export const registrationOf = (client: HookClient) => CLIENTS[client].hook as HookRegistration;

/** The file in which a client looks for hooks. */
export function hookSettingsPath(client: HookClient, scope: HookScope, machine: Machine): string {
  const { project, local, user, system } = registrationOf(client);
  if (scope === 'project') return join(machine.project, project);
  if (scope === 'local') {
    if (local) return join(machine.project, local);
    throw new CensusError(
      'no_local_hooks',
      `${client} has no personal hook file in a project. Use --scope user.`,
    );
  }
  if (scope === 'user') return join(ownFolder(client, machine), user);
  const folder = systemFolder(client, machine);
  if (folder && system) return join(folder, system);
  throw new CensusError('no_system_hooks', `${client} documents no system-wide hook file. Use --scope user.`);
}
