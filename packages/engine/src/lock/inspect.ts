import type { LoadedConfig } from '@census/config-parse/discover';
import { type AuditEntry, type AuditRun, CensusError, canonicalJson, type ServerEntry } from '@census/core';
import type { Identity } from '@census/lock';
import { entryInput, identifyLaunch } from '@census/resolve';
import { digestsOf } from './contents/content.ts';
import type { Followed } from './contents/follow.ts';
import { serverFiles } from './contents/server-files.ts';
import type { Grants } from './grants.ts';
import { type Listing, listCatalog } from './listing.ts';
import { isRemote, type Plan, planStart } from './plan.ts';
import type { Project } from './project.ts';
import { auditedIdentity, type ConfiguredServer, type Machine } from './servers.ts';

const STARTED_AT_ONCE = 4;

/** What the user is asked to agree to. Secrets are masked. */
export interface ConsentRequest {
  alias: string;
  path: string;
  line: number | undefined;
  audit: AuditEntry;
  url?: string | undefined;
  command?: string[];
  cwd: string;
  env: string[];
  envFile: string | undefined;
  headers: string[];
  /** The user's own variables that would be handed over. */
  reads: string[];
  files: string[];
}

export interface InspectOptions extends Machine {
  audit(files: LoadedConfig[]): Promise<AuditRun>;
  integrityOf(entry: AuditEntry): Promise<string | null>;
  consent: Grants;
  /** Asked once for each launch that has no consent yet. */
  confirm(request: ConsentRequest): Promise<boolean>;
  /** False starts and contacts nothing. */
  launch: boolean;
  /** Is this server to be left unstarted all the same? */
  skips?(server: ConfiguredServer): boolean;
  timeoutMs?: number | undefined;
  onStart?(alias: string): void;
}

/** A server as it is now. */
export interface Inspection {
  server: ConfiguredServer;
  audit: AuditEntry;
  identity: Identity;
  /** The project's own files that it runs, if it has any. */
  local: Followed | null;
  /** Null if no launch was asked for. */
  listing: Listing | null;
}

const BLOCKED: Listing = { gap: { code: 'blocked', message: 'it is BLOCK, so it was not started' } };
const NO_CONSENT: Listing = {
  gap: { code: 'no_consent', message: 'you have not agreed to start it' },
};

async function auditEach<T extends { entry: ServerEntry }>(
  items: T[],
  fileOf: (item: T) => LoadedConfig,
  options: InspectOptions,
): Promise<Map<T, AuditEntry>> {
  const audits = new Map<T, AuditEntry>();
  const files = [...new Set(items.map(fileOf))];
  const groups = files.map((file) => items.filter((item) => fileOf(item) === file));
  if (files.length === 0) return audits;
  const run = await options.audit(
    files.map((file, at) => ({ ...file, entries: groups[at]?.map((item) => item.entry) ?? [] })),
  );
  for (const [at, result] of run.files.entries()) {
    if ('error' in result)
      throw new CensusError(result.error.code, `${result.path}: ${result.error.message}`);
    for (const [index, item] of groups[at]?.entries() ?? [])
      audits.set(item, result.report.entries[index] as AuditEntry);
  }
  return audits;
}

function requestOf({ server, cwd, env, headers, reads, files }: Plan, audit: AuditEntry): ConsentRequest {
  const { entry, file, settings } = server;
  const { url, command = '', args = [] } = entryInput(entry);
  const place = { alias: entry.alias, path: file.path, line: entry.location?.line, audit, cwd };
  const given = {
    env: Object.keys(env),
    envFile: settings.envFile,
    headers: Object.keys(headers),
    reads,
    files,
  };
  return { ...place, ...given, ...(isRemote(entry) ? { url } : { command: [command, ...args] }) };
}

async function listAll(plans: Map<Plan, AuditEntry>, project: Project, options: InspectOptions) {
  const { consent } = options;
  const listings = new Map<string, Listing>();
  const agreed = new Map<string, Plan>();
  for (const [plan, audit] of plans) {
    if (listings.has(plan.subject) || agreed.has(plan.subject)) continue;
    if (!consent.has(plan.subject) && (await options.confirm(requestOf(plan, audit))))
      consent.add(plan.subject);
    if (consent.has(plan.subject)) agreed.set(plan.subject, plan);
    else listings.set(plan.subject, NO_CONSENT);
  }
  // A variable may name another package than the one that was audited. Asking about it before consent
  // would let a project send any variable's value to a registry.
  const launchText = (entry: ServerEntry) => canonicalJson(identifyLaunch(entry));
  const altered = [...agreed.values()].filter(
    (plan) => launchText(plan.entry) !== launchText(plan.server.entry),
  );
  for (const [plan, audit] of await auditEach(altered, ({ server }) => server.file, options)) {
    if (audit.decision === 'BLOCK') listings.set(plan.subject, BLOCKED);
  }
  const waiting = [...agreed.values()].filter((plan) => !listings.has(plan.subject));
  const work = async () => {
    for (let plan = waiting.shift(); plan; plan = waiting.shift()) {
      options.onStart?.(plan.entry.alias);
      listings.set(plan.subject, await listCatalog(plan, project.place, options, options.timeoutMs));
    }
  };
  await Promise.all(Array.from({ length: STARTED_AT_ONCE }, work));
  return listings;
}

/** Audits the servers, asks for consent, and lists those that may be started. */
export async function inspect(project: Project, options: InspectOptions): Promise<Inspection[]> {
  const audits = [...(await auditEach(project.servers, ({ file }) => file, options))];
  const startable = options.launch
    ? audits.filter(([server, audit]) => audit.decision !== 'BLOCK' && !options.skips?.(server))
    : [];
  const plans = new Map(
    startable.map(([server, audit]) => [planStart(server, project.place, options), audit]),
  );
  // Read before anything is started, since a server may rewrite its own files.
  const filesOf = (server: ConfiguredServer) =>
    isRemote(server.entry)
      ? null
      : serverFiles(planStart(server, project.place, options), project.place.project);
  const locals = new Map(audits.map(([server]) => [server, filesOf(server)]));
  const listings = await listAll(plans, project, options);
  const listingOf = new Map([...plans.keys()].map(({ server, subject }) => [server, listings.get(subject)]));
  return Promise.all(
    audits.map(async ([server, audit]) => {
      const local = locals.get(server) ?? null;
      const files = local ? digestsOf(local.contents) : undefined;
      return {
        server,
        audit,
        identity: { ...auditedIdentity(server, audit), integrity: await options.integrityOf(audit), files },
        local,
        listing: audit.decision === 'BLOCK' ? BLOCKED : (listingOf.get(server) ?? null),
      };
    }),
  );
}
