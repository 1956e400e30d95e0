export { type ConnectOptions, connectServer } from './connect-server.ts';
export { lateServer } from './late-server.ts';
export { type LockedCatalogOptions, lockedCatalogs } from './locked-catalogs.ts';
export { refuseClient } from './refusal.ts';
export { type RelayOptions, relay } from './relay.ts';
export { startServer } from './start-server.ts';
export type { Upstream } from './upstream.ts';
