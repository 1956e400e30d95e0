export { createFleet, type Fleet, type FleetOptions, type FleetReader } from './fleet.ts';
export type { RoundReport } from './round.ts';
