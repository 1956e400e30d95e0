import { type AuditEntry, canonicalJson, isCensusError, type ServerEntry } from '@census/core';
import { findLocked, type Identity } from '@census/lock';
import { entryInput, identifyLaunch } from '@census/resolve';
import type { Frozen } from '../install/frozen.ts';
import { startOf } from '../install/start.ts';
import { type Audited, type AuditServersOptions, auditEach, auditServers } from './audit-servers.ts';
import { digestsOf } from './contents/content.ts';
import type { Followed } from './contents/follow.ts';
import { serverFiles } from './contents/server-files.ts';
import type { Grants } from './grants.ts';
import { type Listing, listCatalog } from './listing.ts';
import { isRemote, type Plan, planStart } from './plan.ts';
import type { Project } from './project.ts';
import { auditedIdentity, type ConfiguredServer } from './servers.ts';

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
  /** The packages whose install scripts would run. */
  scripts?: string[];
}

export interface InspectOptions extends AuditServersOptions {
  integrityOf(entry: AuditEntry): Promise<string | null>;
  consent: Grants;
  /** Asked once for each launch that has no consent yet. */
  confirm(request: ConsentRequest): Promise<boolean>;
  /** Is this server to be left unstarted all the same? */
  skips?(server: ConfiguredServer): boolean;
  timeoutMs?: number | undefined;
  onStart?(alias: string): void;
}

/** A server as it is now. */
export interface Inspection extends Audited {
  identity: Identity;
  /** The project's own files that it runs, if it has any. */
  local: Followed | null;
  /** Null if no launch was asked for. */
  listing: Listing | null;
  /** How its install differs from what was installed. */
  installNotes: string[];
}

const BLOCKED: Listing = { gap: { code: 'blocked', message: 'it is BLOCK, so it was not started' } };
const NO_CONSENT: Listing = {
  gap: { code: 'no_consent', message: 'you have not agreed to start it' },
};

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

/** Lists a frozen launch from its install, which is made first if need be. */
async function listOne(
  plan: Plan,
  frozen: Frozen | undefined,
  project: Project,
  options: InspectOptions,
): Promise<Listing> {
  const installs = options.freezing?.installs;
  if (!frozen || !installs) return listCatalog(plan, project.place, options, options.timeoutMs);
  try {
    await installs.ensure(frozen, false, () => undefined);
    installs.of(frozen).noteLock(project.lockPath);
    const call = {
      ...frozen.call,
      args: frozen.call.args.length > 0 ? plan.entry.args.slice(-frozen.call.args.length) : [],
    };
    const start = startOf({ ...frozen, call }, installs.of(frozen).path, { ...plan.inherited, ...plan.env });
    return await listCatalog({ ...plan, start }, project.place, options, options.timeoutMs);
  } catch (error) {
    if (!isCensusError(error)) throw error;
    return {
      gap: {
        code: 'not_installed',
        message: `it could not be installed: ${error.message.replace(/\.$/, '')}`,
      },
    };
  }
}

async function listAll(
  plans: Map<Plan, AuditEntry>,
  frozenOf: (plan: Plan) => Frozen | undefined,
  project: Project,
  options: InspectOptions,
) {
  const { consent } = options;
  const listings = new Map<string, Listing>();
  const agreed = new Map<string, Plan>();
  for (const [plan, audit] of plans) {
    if (listings.has(plan.subject) || agreed.has(plan.subject)) continue;
    const frozen = frozenOf(plan);
    const scripts = (frozen && options.freezing?.installs.unagreedScripts(frozen)) || [];
    const hasConsent = consent.has(plan.subject) && scripts.length === 0;
    if (hasConsent || (await options.confirm({ ...requestOf(plan, audit), scripts }))) {
      if (!hasConsent) consent.add(plan.subject);
      if (frozen && scripts.length > 0) options.freezing?.installs.agreeToScripts(frozen);
      agreed.set(plan.subject, plan);
    } else listings.set(plan.subject, NO_CONSENT);
  }
  // A variable may name another package than the one that was audited. Asking about it before consent
  // would let a project send any variable's value to a registry.
  const launchText = (entry: ServerEntry) => canonicalJson(identifyLaunch(entry));
  const altered = [...agreed.values()].filter(
    (plan) => !frozenOf(plan) && launchText(plan.entry) !== launchText(plan.server.entry),
  );
  const audits = await auditEach(
    altered.map(({ server, entry }) => ({ file: server.file, entry })),
    options,
  );
  for (const plan of altered) {
    if (audits.get(plan.entry)?.decision === 'BLOCK') listings.set(plan.subject, BLOCKED);
  }
  const waiting = [...agreed.values()].filter((plan) => !listings.has(plan.subject));
  const work = async () => {
    for (let plan = waiting.shift(); plan; plan = waiting.shift()) {
      options.onStart?.(plan.entry.alias);
      listings.set(plan.subject, await listOne(plan, frozenOf(plan), project, options));
    }
  };
  await Promise.all(Array.from({ length: STARTED_AT_ONCE }, work));
  return listings;
}

/** Asks for consent, and lists the servers that may be started. */
export async function inspectAudited(
  all: Audited[],
  project: Project,
  options: InspectOptions,
): Promise<Inspection[]> {
  const { freezing } = options;
  const isStartable = ({ server, audit, packages }: Audited) =>
    options.launch &&
    audit.decision !== 'BLOCK' &&
    !packages.refusal &&
    !packages.gap &&
    !options.skips?.(server);
  const planOf = new Map(all.map((one) => [one, planStart(one.server, project.place, options)]));
  const ofPlan = new Map([...planOf].map(([one, plan]) => [plan, one]));
  // Read before anything is started, since a server may rewrite its own files.
  const locals = new Map(
    [...planOf].map(([one, plan]) => [
      one,
      isRemote(one.server.entry) ? null : serverFiles(plan, project.place.project),
    ]),
  );
  const examined = new Map<Audited, string[]>();
  for (const one of all) {
    const { frozen } = one.packages;
    if (frozen && freezing) examined.set(one, (await freezing.installs.examine(frozen, true)).notes);
  }
  const plans = new Map(
    [...ofPlan].flatMap(([plan, one]) => (isStartable(one) ? [[plan, one.audit] as const] : [])),
  );
  const listings = await listAll(plans, (plan) => ofPlan.get(plan)?.packages.frozen, project, options);
  return Promise.all(
    all.map(async (one) => {
      const { server, audit, packages } = one;
      const local = locals.get(one) ?? null;
      const listed = isStartable(one)
        ? listings.get(planOf.get(one)?.subject ?? '')
        : packages.gap && { gap: packages.gap };
      return {
        ...one,
        identity: {
          ...auditedIdentity(server, audit),
          ...(await digestsOfRelease(one, project, options)),
          files: local ? digestsOf(local.contents) : undefined,
        },
        local,
        installNotes: examined.get(one) ?? [],
        listing: audit.decision === 'BLOCK' ? BLOCKED : (listed ?? null),
      };
    }),
  );
}

/** Behind the guard, a file that is added to a PyPI release is never installed, and so is no change. */
async function digestsOfRelease(
  { server, audit, packages }: Audited,
  { lock }: Project,
  options: InspectOptions,
) {
  const record =
    packages.isKept &&
    server.isGuarded &&
    packages.frozen?.request.kind === 'pypi' &&
    lock &&
    findLocked(lock, server.identity);
  if (record) return { integrity: record.integrity, releaseDigest: record.releaseDigest };
  const release = (await options.freezing?.infoOf(audit))?.versions[audit.version ?? ''];
  return { integrity: await options.integrityOf(audit), releaseDigest: release?.filesDigest };
}

/** Audits the servers, asks for consent, and lists those that may be started. */
export const inspect = async (project: Project, options: InspectOptions): Promise<Inspection[]> =>
  inspectAudited(await auditServers(project, options), project, options);
