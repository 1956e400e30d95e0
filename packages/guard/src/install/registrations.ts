import { join } from 'node:path';
import {
  CLIENTS,
  type HookClient,
  type HookRegistration,
  ownFolder,
  systemFolder,
} from '@census/config-parse/clients';
import { CensusError } from '@census/core';

export type HookScope = 'project' | 'user' | 'system';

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
  const { project, user, system } = registrationOf(client);
  if (scope === 'project') return join(machine.project, project);
  if (scope === 'user') return join(ownFolder(client, machine), user);
  const folder = systemFolder(client, machine);
  if (folder && system) return join(folder, system);
  throw new CensusError('no_system_hooks', `${client} documents no system-wide hook file. Use --scope user.`);
}
