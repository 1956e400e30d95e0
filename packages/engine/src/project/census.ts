import type { AuditReport, HistoryResult, SearchResult, ServerEntry, Stamp } from '@census/core';
import type { FleetPage, FleetQuery } from '@census/core/fleet';
import type { VerdictRequest, VerdictResult } from '@census/core/scan';
import type { Login } from '@census/sources/oauth';
import type { AuditRequest } from '../audit/index.ts';
import type { CheckReport, LockReport } from '../lock/index.ts';
import type { Queries } from '../query/index.ts';
import type { PackageScan, Published } from '../scan/index.ts';
import type { Imported } from '../snapshot/index.ts';
import type { EvidenceSynced, RegistrySynced } from '../sync/index.ts';
import type { Admission, AdmitOptions } from './agent/admit.ts';
import type { AgentView, AgentViewOptions } from './agent/view.ts';
import type { AuditOptions, ProjectAudit } from './audit/audit.ts';
import type { ProjectResolution } from './audit/resolve.ts';
import type { ChangedFiles, ChangedFilesOptions } from './changed-files.ts';
import type { ConfigOptions, Configs } from './configs.ts';
import type { FoundLock } from './find-lock.ts';
import type { FixOptions, FixResult } from './fix.ts';
import type { InstallOptions, InstallReport } from './install.ts';
import type { Inventory, InventoryOptions } from './inventory/inventory.ts';
import type { SendInventoryOptions, SentInventory } from './inventory/team.ts';
import type { CheckOptions, LockOptions } from './lock.ts';
import type { LoginOptions, LogoutOptions, SignedIn, SignedOut } from './login.ts';
import type { LookupAnswer } from './lookup.ts';
import type { Forgotten } from './policy/copies.ts';
import type { ExportedPolicy, ExportPolicyOptions } from './policy/export.ts';
import type { LoadedPolicy } from './policy/files.ts';
import type { ShownPolicy } from './policy/show.ts';
import type { Trusted } from './policy/trust.ts';
import type { VerifiedPack } from './scan/packs.ts';
import type { ScanOptions, ScanRun } from './scan/scan.ts';
import type { DoctorReport } from './setup/doctor.ts';
import type { InitOptions, InitReport } from './setup/init.ts';
import type { UndoReport } from './setup/undo.ts';
import type { Exported, StoreStatus } from './snapshots.ts';
import type { SyncLimits, SyncRegistryOptions } from './sync.ts';
import type { UpdateOptions, UpdateReport } from './update/update.ts';

/**
 * Census on one machine, in one project. A method that is named after a command returns what that
 * command prints with `--format json`. Expected faults are thrown as a `CensusError`.
 */
export interface Census {
  readonly cwd: string;
  readonly home: string;

  /** The configs that clients would load here, or those at `paths`. */
  configs(options?: ConfigOptions): Promise<Configs>;
  /** The policy that an audit of `paths` is held to, and its files. */
  policy(options?: Pick<ConfigOptions, 'paths'>): Promise<LoadedPolicy>;
  /** The rules in force, and where each comes from. */
  showPolicy(): Promise<ShownPolicy>;
  /** Removes this machine's copy of one server's policy, or of every server's. */
  forgetServerPolicy(url?: string): Promise<Forgotten>;
  /** Makes the next call read the policy files again. For a program that runs for long. */
  reload(): void;

  /** Protects this project: pins, locks, adds the guard and installs the hooks. Without consent it only plans. */
  init(options?: InitOptions): Promise<InitReport>;
  /** Reverses what `init` changed on this machine, and nothing else. */
  undoInit(): Promise<UndoReport>;
  /** Says whether each client's protection is in force here, and how to mend it. */
  doctor(): Promise<DoctorReport>;
  /** A client's own allow and deny lists, from the policy and the lock. */
  exportPolicy(options: ExportPolicyOptions): Promise<ExportedPolicy>;

  /** Judges every server of the configs. With no config, `files` is empty and `exit_code` is 3. */
  audit(options?: AuditOptions): Promise<ProjectAudit>;
  /** Says what each entry launches, without judging it. */
  resolve(options?: ConfigOptions): Promise<ProjectResolution>;
  /** Reads files, folders and packages for harm. With no targets, all that clients would load here. */
  scan(options?: ScanOptions): Promise<ScanRun>;
  /** Writes an Evidence Pack's text, whole or not at all. */
  savePack(path: string, text: string): Promise<void>;
  /** Checks that the Evidence Pack in a file is unchanged. */
  verifyPack(path: string): Promise<VerifiedPack>;
  /** Records the project's servers in census.lock. */
  lock(options?: LockOptions): Promise<LockReport>;
  /** Compares the project's servers with census.lock. */
  check(options?: CheckOptions): Promise<CheckReport>;
  /** Signs in to a hosted server by OAuth, and saves the tokens. Null if the user declined. */
  login(options: LoginOptions): Promise<SignedIn | null>;
  /** Deletes a server's tokens, and asks their issuer to revoke them. */
  logout(options: LogoutOptions): Promise<SignedOut>;
  /** Installs and verifies what census.lock holds. It starts no server. */
  install(options?: InstallOptions): Promise<InstallReport>;
  /** Reviews newer versions, then moves the configs and census.lock together. */
  update(options?: UpdateOptions): Promise<UpdateReport>;
  /** Pins unpinned launches in the project's configs. */
  fix(options?: FixOptions): Promise<FixResult>;
  /** Lets the project's policy, as it is now, loosen hooks and the guard. */
  trust(options?: { revoke?: boolean | undefined }): Promise<Trusted>;

  /** What this machine runs. With a package, the servers that have it. */
  inventory(options?: InventoryOptions): Promise<Inventory>;
  /** Reports what this machine runs to the team's server. Nothing else ever does. */
  sendInventory(options?: SendInventoryOptions): Promise<SentInventory>;
  /** Asks the team's server who runs something. It needs a reader's key, and returns every page. */
  fleet(query?: FleetQuery): Promise<FleetPage>;

  /** What a hook needs to judge this project's servers, within `deadlineMs`. */
  agentView(options: AgentViewOptions): Promise<AgentView>;
  /** Whether the guard may start this server. */
  admit(entry: ServerEntry, options?: AdmitOptions): Promise<Admission>;
  /** The local servers or the skills whose files differ from the lock. It starts nothing. */
  changedFiles(options: ChangedFilesOptions): Promise<ChangedFiles>;
  /** What adds a URL's saved sign-in to requests. Undefined if `headers` or the URL hold credentials already. */
  savedLogin(url: string, headers?: Record<string, string>): Promise<Login | undefined>;
  /** The lock that counts here, or the one at `path`. */
  findLock(path?: string): Promise<FoundLock>;

  /** Judges entries that are in no file, on this machine. `policyId` may be `builtin:strict`, and only tightens. */
  auditEntries(request: Omit<AuditRequest, 'policy'>, policyId?: string | null): Promise<AuditReport>;
  /** The decision for one known server or package, or null. */
  stamp(name: string, policyId?: string | null): Promise<Stamp | null>;
  /** Scans one package, such as `npm:@playwright/mcp`, and keeps nothing. */
  scanPackage(reference: string): Promise<PackageScan>;
  /** A scan verdict that the store already holds. */
  publishedVerdict(request: VerdictRequest): Promise<VerdictResult>;

  /** What is known of one server, and the decision for it. */
  lookup(text: string): Promise<LookupAnswer>;
  search(text: string, options?: { limit?: number }): Promise<SearchResult>;
  history(text: string, options?: { limit?: number }): Promise<HistoryResult>;
  /** Reads of the store that ask no upstream. */
  queries(): Promise<Queries>;
  status(): Promise<StoreStatus>;
  exportSnapshot(path: string): Promise<Exported>;
  importSnapshot(path: string): Promise<Imported>;

  /** Reads an MCP registry into the store. */
  syncRegistry(options?: SyncRegistryOptions): Promise<RegistrySynced>;
  /** Refreshes the store's facts, oldest first. */
  syncEvidence(limits?: SyncLimits): Promise<EvidenceSynced>;
  /** Scans the store's packages, and keeps their verdicts. */
  syncScans(limits?: SyncLimits): Promise<Published>;
  /** Merges another Census server's snapshot. */
  syncFrom(url: string): Promise<Imported>;

  /** Closes the store and every connection. */
  close(): Promise<void>;
}
