export { formatFleetCsv } from './csv.ts';
export type {
  AlertEvent,
  AlertedUse,
  FleetPage,
  FleetQuery,
  FleetSummary,
  FleetUse,
  InventoryReceipt,
  InventoryReport,
  PackageMatch,
  ReportedPackage,
  ReportedProject,
  ReportedServer,
} from './wire.ts';
