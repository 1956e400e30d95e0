import type { LaunchKind } from '../launch.ts';
import type { ReasonCode } from '../reason-catalogue.ts';
import type { Reason } from '../reasons.ts';
import type { Decision } from '../report.ts';
import type { TreePackage } from '../tree.ts';

// What machines report to a team's server, and what it answers about them. Times are in ISO 8601.

export type ReportedPackage = Pick<TreePackage, 'ecosystem' | 'name' | 'version' | 'parent' | 'private'>;

/** One server that a machine runs. It holds no secret, argument or path. */
export interface ReportedServer {
  alias: string;
  clients: string[];
  kind: LaunchKind;
  /** The package, image or URL. Null for a local script and the like. */
  target: string | null;
  /** The version that runs, if that is known. */
  version: string | null;
  /** A private package or an internal host. */
  private: boolean;
  /** The config names one exact version. */
  pinned: boolean;
  /** census.lock approves it as it is. */
  locked: boolean;
  /** It starts behind `census guard`. */
  guarded: boolean;
  /** The machine's own decision. The server takes it only where `target` is null. */
  decision: Decision;
  packages: ReportedPackage[];
  /** False if it may install packages that are not listed. */
  complete: boolean;
}

export interface ReportedProject {
  /** Tells two projects of one name apart. */
  id: string;
  name: string;
  /** A config could not be read, so servers from earlier reports are kept. */
  partial?: boolean | undefined;
  servers: ReportedServer[];
}

/** Each project replaces what the machine last reported of it. */
export interface InventoryReport {
  /** The name of a machine or, in CI, of a repository. */
  machine: string;
  projects: ReportedProject[];
}

export interface InventoryReceipt {
  ok: true;
  machine: string;
  servers: number;
  as_of: string;
}

/** All that is given must fit. */
export interface FleetQuery {
  /** `npm:<name>[@range]` or `pypi:<name>[@range]`. Dependencies count. */
  package?: string | undefined;
  /** As in `FleetUse.server` or `server_name`. */
  server?: string | undefined;
  /** The host of a hosted server. */
  host?: string | undefined;
  decision?: Decision | undefined;
  machine?: string | undefined;
}

export interface PackageMatch {
  /** Such as `npm:qs`. */
  package: string;
  version: string | null;
  /** Each `name@version` from the server down to it. */
  via: string[];
  private: boolean;
}

/** One server in one project of one machine. */
export interface FleetUse extends Omit<ReportedServer, 'packages'> {
  machine: string;
  project: string;
  /** `npm:<name>`, a URL, `local:<alias>` and so on. */
  server: string;
  /** Its name in the MCP registry. */
  server_name: string | null;
  /** Those that ask for a decision. */
  reasons: Reason[];
  package_count: number;
  /** The packages that were asked for. */
  matches: PackageMatch[];
  /** These are absent where a machine lists its own servers. */
  key_id?: string;
  policy_id?: string;
  first_seen?: string;
  last_seen?: string;
}

export interface FleetPage {
  ok: true;
  uses: FleetUse[];
  /** Asked by package: servers that may have it too, since not all their packages are known. At most 50. */
  incomplete_servers: string[];
  /** Pass it as `after` for the next page. */
  next: string | null;
}

export type AlertedUse = Pick<FleetUse, 'machine' | 'project' | 'alias' | 'server' | 'version'> & {
  via?: string[];
};

/** The body of a webhook. */
export interface AlertEvent {
  type: 'fleet.block' | 'fleet.review' | 'fleet.tools_changed';
  timestamp: string;
  /** The whole alert in words, which is what Slack shows. */
  text: string;
  data: {
    /** The same as the header `webhook-id`. */
    id: string;
    code: ReasonCode;
    advisory_id: string | null;
    /** The package or server that changed. */
    subject: string;
    message: string;
    machine_count: number;
    affected: AlertedUse[];
    /** `affected` is cut short. `url` lists all. */
    truncated: boolean;
    url: string;
  };
}

export interface FleetSummary {
  ok: true;
  machine_count: number;
  /** When the fleet was last judged. */
  judged_at: string | null;
  /** Worst first, then the most used. At most 500. */
  servers: {
    server: string;
    decision: Decision;
    machines: number;
    uses: number;
    locked: number;
    guarded: number;
  }[];
  /** The 50 that reported last. */
  machines: { machine: string; key_id: string; first_seen: string; last_seen: string }[];
  /** The last 20. `delivery` is `off` for one raised while no webhook was set. */
  alerts: {
    id: string;
    type: AlertEvent['type'];
    at: string;
    message: string;
    machine_count: number;
    url: string;
    delivery: 'delivered' | 'waiting' | 'off';
  }[];
}
