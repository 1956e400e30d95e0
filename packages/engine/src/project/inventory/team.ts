import { CensusError, isCensusError } from '@census/core';
import type { FleetPage, FleetQuery, InventoryReceipt, InventoryReport } from '@census/core/fleet';
import { type CensusClient, createClient } from '@census/sdk';
import { allPages } from '../../fleet/pages.ts';
import type { Workspace } from '../workspace.ts';
import { buildReport, type Inventory, type InventoryOptions } from './inventory.ts';

export interface SendInventoryOptions extends Omit<InventoryOptions, 'package'> {
  /** Makes the report and sends nothing. */
  dryRun?: boolean | undefined;
}

export interface SentInventory extends Pick<Inventory, 'errors'> {
  /** Exactly what was sent, or would be. */
  report: InventoryReport;
  /** Null after a dry run. */
  receipt: InventoryReceipt | null;
}

function clientOf({ server, env }: Workspace): CensusClient {
  if (!server)
    throw new CensusError(
      'no_server',
      "This needs your team's server. Pass --server, or set CENSUS_URL and leave out --offline.",
    );
  if (!env.CENSUS_API_KEY)
    throw new CensusError('api_key_required', "This needs a key for your team's server. Set CENSUS_API_KEY.");
  return createClient({ url: server, apiKey: env.CENSUS_API_KEY });
}

function explain(error: unknown): never {
  if (!isCensusError(error) || error.details.status === undefined) throw error;
  const why =
    error.details.status === 404 ? 'It keeps no inventory. Ask its operator to upgrade it.' : error.message;
  throw new CensusError(error.code, `The server refused: ${why}`, { details: error.details });
}

export async function sendInventory(
  workspace: Workspace,
  options: SendInventoryOptions = {},
): Promise<SentInventory> {
  const client = options.dryRun ? null : clientOf(workspace);
  const { report, errors } = await buildReport(workspace, options);
  return { report, errors, receipt: client && (await client.sendInventory(report).catch(explain)) };
}

export function askFleet(workspace: Workspace, query: FleetQuery = {}): Promise<FleetPage> {
  const client = clientOf(workspace);
  const { package: name, server, host, decision, machine } = query;
  return allPages((page) =>
    client.inventory({ package: name, server, host, decision, machine, ...page }),
  ).catch(explain);
}
