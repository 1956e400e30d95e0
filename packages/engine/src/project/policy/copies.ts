import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CensusError, type DeliveredPolicy, messageOf, sha256 } from '@census/core';
import { replaceFile } from '@census/core/node';
import type { Workspace } from '../workspace.ts';

type Delivery = Omit<DeliveredPolicy, 'ok'>;

/** The last policy that a server handed out. It applies until `census policy forget` removes it. */
export interface PolicyCopy extends Delivery {
  format: 1;
  server: string;
  /** When this machine first had a policy of this server, and when that last changed. In ISO 8601. */
  since: string;
  changed_at: string;
  /** The same with each policy that was chosen on top of it, by that policy's id. */
  choices: Record<string, Delivery>;
}

export const copiesFolder = ({ censusHome }: Workspace) => join(censusHome, 'server-policies');

/** A server's address without a login, a query or a final slash. */
export function serverName(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  return parsed ? parsed.origin + parsed.pathname.replace(/\/+$/, '') : url;
}

const pathOf = (workspace: Workspace, server: string) =>
  join(copiesFolder(workspace), `${sha256(server).slice(-24)}.json`);

function copyPaths(workspace: Workspace): string[] {
  const folder = copiesFolder(workspace);
  try {
    return readdirSync(folder).flatMap((name) => (name.endsWith('.json') ? join(folder, name) : []));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw new CensusError(
      'invalid_policy',
      `The copies of servers' policies cannot be read: ${messageOf(error)}`,
    );
  }
}

export function isDelivery(value: Partial<Delivery> | null): boolean {
  const areTexts = (...fields: unknown[]) => fields.every((field) => typeof field === 'string');
  return (
    areTexts(value?.id, value?.digest, value?.base) &&
    Object.values(value?.denied_launches ?? {}).every(
      (patterns) => Array.isArray(patterns) && areTexts(...patterns),
    ) &&
    Array.isArray(value?.layers) &&
    value.layers.every((layer) => areTexts(layer?.id, layer?.text))
  );
}

function readCopy(path: string): PolicyCopy | null {
  try {
    const copy = JSON.parse(readFileSync(path, 'utf8'));
    return copy.format === 1 && [copy, ...Object.values(copy.choices)].every(isDelivery) ? copy : null;
  } catch {
    return null;
  }
}

/** The oldest comes first and so stands highest: naming another server lifts nothing. `fresh` replaces its server's. */
export function readCopies(workspace: Workspace, fresh: PolicyCopy | null): PolicyCopy[] {
  const kept = copyPaths(workspace)
    .filter((path) => !fresh || path !== pathOf(workspace, fresh.server))
    .map((path) => {
      const copy = readCopy(path);
      if (copy) return copy;
      throw new CensusError(
        'invalid_policy',
        `The copy of a server's policy at ${path} is damaged. An audit through that server replaces it, and \`census policy forget\` removes it.`,
      );
    });
  return [...kept, ...(fresh ? [fresh] : [])].sort((a, b) => (a.since < b.since ? -1 : 1));
}

/** The copy with a chosen policy on top, if this machine has ever fetched that. */
export function withChoice(copy: PolicyCopy, id: string | undefined): PolicyCopy {
  const choice = id !== undefined && Object.hasOwn(copy.choices, id) ? copy.choices[id] : undefined;
  if (!choice) return copy;
  // The key's own policy may be newer than the choice's version of it.
  const layers = [...copy.layers, ...choice.layers.filter(({ tightens_only }) => tightens_only)];
  return {
    ...copy,
    ...choice,
    layers,
    denied_launches: { ...choice.denied_launches, ...copy.denied_launches },
  };
}

const bare = ({ id, digest, base, layers, denied_launches = {} }: Delivery): Delivery => ({
  id,
  digest,
  base,
  layers,
  denied_launches,
});

/** Writes only a change, since hooks audit again whenever the folder changes. */
export function keepCopy(
  workspace: Workspace,
  url: string,
  own: Delivery,
  chosen?: [string, Delivery],
): PolicyCopy {
  const server = serverName(url);
  const path = pathOf(workspace, server);
  const before = readCopy(path);
  const policy = {
    ...bare(own),
    choices: { ...before?.choices, ...(chosen && { [chosen[0]]: bare(chosen[1]) }) },
  };
  if (before && JSON.stringify({ ...before, ...policy }) === JSON.stringify(before)) return before;
  const now = new Date(workspace.now()).toISOString();
  const copy: PolicyCopy = { format: 1, server, since: before?.since ?? now, changed_at: now, ...policy };
  try {
    mkdirSync(copiesFolder(workspace), { recursive: true, mode: 0o700 });
    replaceFile(path, `${JSON.stringify(copy, null, 2)}\n`, { mode: 0o600 });
  } catch (error) {
    workspace.warn(
      `The server's policy could not be kept, so it will not hold in an outage: ${messageOf(error)}`,
    );
  }
  return copy;
}

export interface Forgotten {
  /** The servers whose copies were removed. */
  servers: string[];
}

/** Removes the copy of one server's policy, or of all. */
export function forgetCopies(workspace: Workspace, url?: string): Forgotten {
  const paths = copyPaths(workspace).filter((path) => !url || path === pathOf(workspace, serverName(url)));
  const servers = paths.map((path) => readCopy(path)?.server ?? path);
  for (const path of paths) rmSync(path);
  workspace.forgetPolicy();
  return { servers };
}
