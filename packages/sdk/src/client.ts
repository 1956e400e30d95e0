import { type AccountMethods, accountMethods } from './account.ts';
import { type AuditMethods, auditMethods } from './audit.ts';
import type { Cache } from './cache.ts';
import { type DriftMethods, driftMethods } from './drift.ts';
import { type FleetMethods, fleetMethods } from './fleet.ts';
import { PrivateNames } from './private.ts';
import { type QueryMethods, queryMethods } from './query.ts';
import { type ScanMethods, scanMethods } from './scan.ts';
import { createTransport, type TransportOptions } from './transport.ts';

export interface ClientOptions extends TransportOptions {
  /** Keeps each audit until its `valid_until`. Default: none. */
  cache?: Cache;
  /**
   * Packages whose names never leave this process, as in census.toml: `@acme`, `npm:acme-*`, `pypi:acme-*`.
   * An audit calls their entries UNKNOWN, and other methods throw `private_package`.
   */
  privateScopes?: readonly string[] | undefined;
}

/** What `createClient` returns. Every method takes a `signal`, and every failure is a `CensusError`. */
export interface CensusClient
  extends AuditMethods,
    QueryMethods,
    ScanMethods,
    DriftMethods,
    FleetMethods,
    AccountMethods {}

/**
 * A client for one Census server. Every failure is a `CensusError` with a stable `code`.
 *
 * @example
 * const census = createClient({ url: 'https://census.example.com', apiKey });
 * const report = await census.audit(await readFile('.mcp.json'));
 */
export function createClient(options: ClientOptions): CensusClient {
  const privateNames = new PrivateNames(options.privateScopes);
  const transport = createTransport(options);
  return {
    ...auditMethods(transport, options, privateNames),
    ...queryMethods(transport, privateNames),
    ...accountMethods(transport),
    ...fleetMethods(transport),
    ...driftMethods(transport),
    ...scanMethods(transport, privateNames),
  };
}
