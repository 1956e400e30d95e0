import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CLIENTS, type Client, systemFolder } from '@census/config-parse/clients';
import { CensusError } from '@census/core';
import { realPath } from '@census/core/node';
import { findLocked, standingOf } from '@census/lock';
import { entryInput } from '@census/resolve';
import { isRemote } from '../../lock/plan.ts';
import type { ConfiguredServer } from '../../lock/servers.ts';
import { findConfigs } from '../configs.ts';
import { findLock } from '../find-lock.ts';
import { shortPath } from '../paths.ts';
import { writtenEntry } from '../setup/plan-server.ts';
import { activeServers, auditServers } from '../setup/servers.ts';
import type { Workspace } from '../workspace.ts';
import { FORMATS, type ListedServer, type Written } from './client-lists.ts';

export interface ExportPolicyOptions {
  client: Client;
  /** Leave the allow list out, where the client has a deny list. */
  denyOnly?: boolean | undefined;
}

export interface ExportedPolicy extends Written {
  client: Client;
  /** The file to merge `text` into. */
  path: string;
}

function listed(server: ConfiguredServer): ListedServer {
  const written = writtenEntry(server);
  const { url, command = '', args = [] } = entryInput(written);
  // A file's name is no secret, however random it looks.
  const words = [written.command ?? '', ...written.args].map((word, at) =>
    /[/\\]/.test(word) && existsSync(resolve(server.file.root, word)) ? word : ([command, ...args][at] ?? ''),
  );
  return { alias: written.alias, url: isRemote(written) ? url : undefined, words };
}

/** A client's own lists, which allow what census.lock approves and deny what is BLOCK. */
export async function exportPolicy(
  workspace: Workspace,
  { client, denyOnly }: ExportPolicyOptions,
): Promise<ExportedPolicy> {
  const format = FORMATS[client];
  if (!format) {
    const message = `Census knows no allow or deny list of ${CLIENTS[client]?.name ?? client}. It can export for ${Object.keys(FORMATS).join(', ')}.`;
    throw new CensusError('usage', message);
  }
  const { policy } = await workspace.policy();
  const found = findLock(workspace);
  const lock = found.read();
  const configs = await findConfigs(workspace);
  const place = { project: realPath(dirname(found.path)), home: workspace.home };
  // An entry that a list already switches off is still one to deny.
  const all = activeServers(workspace, configs, place, { idle: true });
  const isOwn = ({ file }: ConfiguredServer) => file.clients.includes(client);
  const servers = all.filter(
    (server) =>
      isOwn(server) ||
      (server.file.scope === 'project' &&
        !all.some((own) => isOwn(own) && own.entry.alias === server.entry.alias)),
  );
  const audits = await auditServers(workspace, servers);
  const denied = servers.filter((_, at) => audits[at]?.decision === 'BLOCK');
  const harmless = servers.filter((server) => !denied.includes(server) && !writtenEntry(server).shadowedBy);
  const isApproved = ({ identity }: ConfiguredServer) =>
    !lock || standingOf(findLocked(lock, identity), identity) === 'same';
  const hasAllowList = !denyOnly && (lock !== null || policy.deny.some(({ except }) => except));
  const { text, limits } = format.write({
    allowed: hasAllowList ? harmless.filter(isApproved).map(listed) : undefined,
    harmless: harmless.map(listed),
    denied: denied.map(listed),
    patterns: policy.deny.filter(({ except }) => !except).map(({ pattern }) => pattern),
  });
  const unread = configs.files.flatMap((file) =>
    'error' in file
      ? `${shortPath(workspace, file.path)} cannot be read, so its servers are on neither list.`
      : [],
  );
  const reach =
    hasAllowList && client !== 'opencode'
      ? ["The allow list holds only this project's servers, and stops all others on the machine."]
      : [];
  const path = join(systemFolder(client, workspace) ?? '', format.file);
  return {
    client,
    path,
    text,
    limits: [
      ...limits,
      ...reach,
      ...unread,
      'The list does not follow new advisories or changed tools. The hook and the guard do.',
    ],
  };
}
