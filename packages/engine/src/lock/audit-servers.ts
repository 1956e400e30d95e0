import type { LoadedConfig } from '@census/config-parse/discover';
import { type AuditEntry, type AuditRun, CensusError, type ServerEntry, WORST_FIRST } from '@census/core';
import type { Frozen } from '../install/frozen.ts';
import { type FreezeOptions, type Freezing, freeze, lockedPackages, movedPackages } from './freeze.ts';
import { planStart } from './plan.ts';
import type { Project } from './project.ts';
import type { ConfiguredServer, Machine } from './servers.ts';

export interface AuditServersOptions extends Machine {
  /** `frozenOf` gives the packages that an entry is to be judged by, in place of what its runner would take. */
  audit(files: LoadedConfig[], frozenOf?: (entry: ServerEntry) => Frozen | undefined): Promise<AuditRun>;
  /** Without it, no packages are locked, and every launch is left to its runner. */
  freezing?: FreezeOptions;
  /** False starts and contacts nothing. */
  launch: boolean;
}

/** A server with its audit and its packages. Nothing of it has been run. */
export interface Audited {
  server: ConfiguredServer;
  audit: AuditEntry;
  packages: Freezing;
  /** For a launch that is locked and not guarded: the dependencies that its runner would take instead. */
  moved: string[];
}

/** An entry to audit, and the packages to judge it by if they are settled. */
interface Subject {
  file: LoadedConfig;
  entry: ServerEntry;
  frozen?: Frozen | undefined;
}

/** Audits the subjects in one run, and gives each one's audit by its entry. */
export async function auditEach(
  subjects: Subject[],
  { audit }: AuditServersOptions,
): Promise<Map<ServerEntry, AuditEntry>> {
  const audits = new Map<ServerEntry, AuditEntry>();
  if (subjects.length === 0) return audits;
  const frozen = new Map(subjects.map((one) => [one.entry, one.frozen]));
  const files = [...new Set(subjects.map(({ file }) => file))].map((file) => ({
    ...file,
    entries: subjects.filter((one) => one.file === file).map(({ entry }) => entry),
  }));
  const run = await audit(files, (entry) => frozen.get(entry));
  for (const [at, result] of run.files.entries()) {
    if ('error' in result)
      throw new CensusError(result.error.code, `${result.path}: ${result.error.message}`);
    for (const [index, entry] of files[at]?.entries.entries() ?? [])
      audits.set(entry, result.report.entries[index] as AuditEntry);
  }
  return audits;
}

/**
 * Chooses between the audit of what the runner would take and that of the settled packages. The worse one stands,
 * as a new install script shows only in the first, which knows the releases' history.
 */
function decidingAudit(first: AuditEntry, settled: AuditEntry, prefersSettled: boolean): AuditEntry {
  const worsening = WORST_FIRST.indexOf(first.decision) - WORST_FIRST.indexOf(settled.decision);
  return worsening > 0 || (worsening === 0 && prefersSettled) ? settled : first;
}

/** Audits what each server's runner would take, settles its packages, and audits those. */
export async function auditServers(project: Project, options: AuditServersOptions): Promise<Audited[]> {
  const { freezing, launch } = options;
  const isUpdate = freezing?.purpose === 'update';
  const enforced = (server: ConfiguredServer) =>
    freezing && !isUpdate && server.isGuarded ? lockedPackages(project, server) : undefined;
  const firstAudits = await auditEach(
    project.servers.map((server) => ({ ...server, frozen: enforced(server) })),
    options,
  );
  const all: Audited[] = [];
  for (const server of project.servers) {
    const audit = firstAudits.get(server.entry) as AuditEntry;
    const { cwd } = planStart(server, project.place, options);
    const packages = freezing ? await freeze(project, server, { audit, cwd, launch }, freezing) : {};
    const moved =
      packages.frozen && packages.isKept && !server.isGuarded ? movedPackages(packages.frozen, audit) : [];
    all.push({ server, audit, packages, moved });
  }

  const isUnjudged = ({ server, packages }: Audited) =>
    packages.frozen && !packages.refusal && !(packages.isKept && enforced(server));
  const settledAudits = await auditEach(
    all.filter(isUnjudged).map(({ server, packages }) => ({ ...server, frozen: packages.frozen })),
    options,
  );
  return all.map((one) => {
    const settled = settledAudits.get(one.server.entry);
    const prefersSettled = one.server.isGuarded === true || isUpdate;
    return settled ? { ...one, audit: decidingAudit(one.audit, settled, prefersSettled) } : one;
  });
}
