import type {
  FleetPage,
  FleetQuery,
  FleetSummary,
  InventoryReceipt,
  InventoryReport,
} from '@census/core/fleet';
import type { CallOptions, Transport } from './transport.ts';

export interface InventoryOptions extends FleetQuery, CallOptions {
  /** From 1 to 1,000. Default: 100. */
  limit?: number | undefined;
  /** The `next` of the page before. */
  after?: string | undefined;
}

/** The client's methods for a team's inventory. The server keeps what they name off public services. */
export interface FleetMethods {
  /** Reports what a machine runs, as `census inventory --send --dry-run` prints it. Needs a member's key. */
  sendInventory(report: InventoryReport, options?: CallOptions): Promise<InventoryReceipt>;
  /**
   * One page of who runs a package, a server, a host or a decision. Needs a reader's key.
   *
   * @example
   * const { uses, next } = await census.inventory({ package: 'npm:qs@<6.14.1' });
   */
  inventory(query?: InventoryOptions): Promise<FleetPage>;
  /** The fleet's servers, its latest machines and its latest alerts. Needs a reader's key. */
  inventorySummary(options?: CallOptions): Promise<FleetSummary>;
}

export function fleetMethods({ json }: Transport): FleetMethods {
  return {
    sendInventory: (report, { signal } = {}) =>
      json({ path: '/v1/inventory', body: JSON.stringify(report), signal }),
    inventory: ({ signal, ...query } = {}) => json({ path: '/v1/inventory', query, signal }),
    inventorySummary: ({ signal } = {}) => json({ path: '/v1/inventory/summary', signal }),
  };
}
