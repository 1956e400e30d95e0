import { count } from '@census/core';
import type { Imported } from '../snapshot/index.ts';
import {
  type EvidenceSynced,
  type RegistryProgress,
  type RegistrySynced,
  syncEvidence,
  syncFromServer,
  syncRegistry,
} from '../sync/index.ts';
import type { Workspace } from './workspace.ts';

export interface SyncRegistryOptions {
  /** Another registry than that of the settings. */
  registry?: string | undefined;
  /** Read every record, not only those that changed. */
  full?: boolean | undefined;
  /** Hears that the registry asked for a pause. */
  onWait?: (ms: number, cause: string) => void;
}

export interface SyncLimits {
  /** The most subjects to work on. */
  budget?: number | undefined;
  /** No work begins after this long. */
  minutes?: number | undefined;
}

/** About the size of the official registry: the bar's length until one full pass has counted. */
const USUAL_ROWS = 50_000;

async function partsOf(workspace: Workspace) {
  return { sources: await workspace.sources(), store: await workspace.store(), now: workspace.now };
}

function fractionOf({ rows, full, expected = USUAL_ROWS }: RegistryProgress): number | undefined {
  return full ? rows / Math.max(expected, rows + 100) : undefined;
}

export async function readRegistry(
  workspace: Workspace,
  { registry, full, onWait }: SyncRegistryOptions = {},
): Promise<RegistrySynced> {
  return syncRegistry({
    ...(await partsOf(workspace)),
    url: registry,
    full,
    onWait,
    onProgress: (step) => workspace.progress(`${count(step.rows, 'server')} read`, fractionOf(step)),
  });
}

export async function refreshEvidence(
  workspace: Workspace,
  { budget, minutes }: SyncLimits = {},
): Promise<EvidenceSynced> {
  return syncEvidence({
    ...(await partsOf(workspace)),
    policy: (await workspace.policy()).policy,
    budget,
    timeLimitMs: minutes && minutes * 60_000,
    onProgress: ({ done, planned }) => workspace.progress(`${done} of ${planned} refreshed`, done / planned),
  });
}

export async function mergeFromServer(workspace: Workspace, url: string): Promise<Imported> {
  return syncFromServer({
    ...(await partsOf(workspace)),
    url,
    apiKey: workspace.env.CENSUS_API_KEY,
    onDownload: (bytes) => workspace.progress(`${(bytes / 2 ** 20).toFixed(1)} MB downloaded`),
    onImport: (fraction) => workspace.progress('importing', fraction),
  });
}
