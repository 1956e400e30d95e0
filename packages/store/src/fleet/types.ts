import type { Decision, Reason } from '@census/core';
import type { AlertEvent, ReportedPackage, ReportedServer } from '@census/core/fleet';

// Ids are made by the caller, from the content that they stand for. Times are Unix milliseconds.

/** What a launch names, and the policy of the keys that report it. */
export interface FleetServer
  extends Pick<ReportedServer, 'kind' | 'target' | 'version' | 'private' | 'pinned' | 'complete'> {
  id: string;
  name: string;
  host: string | null;
  /** The packages that the launch names. */
  roots: ReportedPackage[];
  /** Null for the default. */
  policy: string | null;
  /** The machine's own decision, for a server that names nothing to judge. */
  decision: Decision | null;
}

export interface FleetVerdict {
  decision: Decision;
  reasons: Reason[];
  policyId: string;
}

/** A server with one tree of packages. The first half of its id is its tree's, so launches sort by tree. */
export interface FleetLaunch extends FleetVerdict {
  id: string;
  tree: string;
  server: string;
}

export type FleetPackage = Omit<ReportedPackage, 'parent'>;

/** What differs between the machines that run one launch. */
export interface UseDetails extends Pick<ReportedServer, 'alias' | 'clients' | 'locked' | 'guarded'> {
  project: string;
  packageCount: number;
}

export interface StoredUse extends UseDetails {
  launch: string;
  id: string;
  machine: string;
  keyId: string;
  firstSeen: number;
  lastSeen: number;
}

export interface FleetReport {
  machine: { id: string; keyId: string; name: string };
  projects: { id: string; partial: boolean; uses: { id: string; launch: string; details: UseDetails }[] }[];
  /** Every launch that is used. One that is already held stays as it is. */
  launches: {
    launch: FleetLaunch;
    server: FleetServer;
    listed: string | null;
    packages: ReportedPackage[];
  }[];
  at: number;
}

/** A record with what the last round made of it. */
export type Judged<T> = T & { outcome: string | null };
export type StoredServer = Judged<FleetServer> & { listed: string | null; tools: string | null };
export type StoredPackage = Judged<FleetPackage> & { id: string };

export interface UseFilter {
  /** Ids of packages, one of which the tree must hold. */
  packages?: readonly string[] | undefined;
  servers?: readonly string[] | undefined;
  decision?: Decision | undefined;
  /** A machine's name. */
  machine?: string | undefined;
  seenSince: number;
  after?: { launch: string; id: string } | undefined;
  limit: number;
}

/** One judging of the fleet. */
export interface Round {
  number: number;
  at: number | null;
  /** A digest of the policies that it judged by. */
  policies: string | null;
}

export interface RoundResult extends Round {
  servers: Pick<StoredServer, 'id' | 'outcome' | 'listed' | 'tools'>[];
  packages: Pick<StoredPackage, 'id' | 'outcome'>[];
  /** With the causes that now hold for each. */
  launches: { id: string; verdict: FleetVerdict; causes: string[] }[];
  alerts: AlertEvent[];
  /** False records the alerts without sending them. */
  send: boolean;
}

export interface StoredAlert {
  event: AlertEvent;
  attempts: number;
  dueAt: number | null;
  deliveredAt: number | null;
}

export interface FleetTotals {
  machineCount: number;
  /** `rank` is the place of the worst decision in PASS, UNKNOWN, REVIEW, BLOCK. */
  servers: {
    server: string;
    rank: number;
    machines: number;
    uses: number;
    locked: number;
    guarded: number;
  }[];
  machines: { name: string; keyId: string; firstSeen: number; lastSeen: number }[];
}

/** What a team's machines run, and the alerts about it. */
export interface FleetStore {
  /** One transaction. What no machine uses any more is removed. */
  record(report: FleetReport): Promise<void>;
  /** Removes the uses and machines last seen before then, and the alerts as old that wait for nothing. */
  sweep(before: number): Promise<void>;

  launches(ids: readonly string[]): Promise<FleetLaunch[]>;
  trees(ids: readonly string[]): Promise<Map<string, ReportedPackage[]>>;
  /** Those that fit every condition given. A name is a server's own or its listed one. */
  servers(filter?: {
    ids?: readonly string[];
    name?: string | undefined;
    host?: string | undefined;
  }): Promise<StoredServer[]>;
  incompleteServers(limit: number): Promise<string[]>;
  /** Of these subjects, or all. */
  packages(subjects?: readonly string[]): Promise<StoredPackage[]>;
  /** A page, by launch and id. Its cost does not grow with the fleet. */
  uses(filter: UseFilter): Promise<StoredUse[]>;
  usesOf(launches: readonly string[]): Promise<StoredUse[]>;
  totals(seenSince: number, limits: { servers: number; machines: number }): Promise<FleetTotals>;

  lastRound(): Promise<Round>;
  /** The ids of the launches that no round has judged. */
  newLaunches(): Promise<string[]>;
  launchesWith(ids: { servers?: readonly string[]; packages?: readonly string[] }): Promise<string[]>;
  /** Those of these causes that hold for some launch. */
  openCauses(causes: readonly string[]): Promise<string[]>;
  /** The causes that hold for each of these launches. */
  causesOf(launches: readonly string[]): Promise<{ launch: string; cause: string }[]>;
  /** One transaction, so a change and its alert are kept together. False if another round has that number. */
  finishRound(result: RoundResult): Promise<boolean>;

  /** Newest first. */
  alerts(limit: number): Promise<StoredAlert[]>;
  /** Takes the alert that is longest due, which is then not due again before `until`. */
  claimAlert(now: number, until: number): Promise<StoredAlert | undefined>;
  settleAlert(id: string, outcome: { deliveredAt: number } | { dueAt: number }): Promise<void>;
}
