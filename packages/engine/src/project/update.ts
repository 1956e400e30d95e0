import {
  type AuditEntry,
  CensusError,
  type FileError,
  isCensusError,
  type LaunchPackage,
  mainPackageOf,
  packageSubject,
} from '@census/core';
import { findLocked, type LockedServer, NOT_LAUNCHED, packageLines } from '@census/lock';
import { affects, compareVersions, firstSafeVersion, releaseAgeOf } from '@census/policy';
import { identifyLaunch } from '@census/resolve';
import { STARTER_ADVISORIES } from '@census/resolve/starter';
import { frozenOf } from '../install/frozen.ts';
import { auditServers, type InspectOptions, inspectAudited } from '../lock/inspect.ts';
import { recordOf } from '../lock/lock.ts';
import type { Project } from '../lock/project.ts';
import { reviewServer } from '../lock/review.ts';
import type { ConfiguredServer } from '../lock/servers.ts';
import { apply, draftOf } from '../update/apply.ts';
import { previewOf } from '../update/preview.ts';
import type { ServerUpdate } from '../update/types.ts';
import { type InspectionOptions, inspectorOf, openSelected, withDriftReport } from './lock.ts';
import { reportedPath, withReportedPaths } from './paths.ts';
import { openScanner } from './scan/scan-package.ts';
import { atVersion, matureVersion, packageInfoOf } from './versions.ts';
import type { Workspace } from './workspace.ts';

export interface UpdateOptions extends Pick<InspectionOptions, 'aliases' | 'config' | 'lock' | 'timeout'> {
  /** This version, in place of the newest that is old enough. It needs one alias. */
  to?: string | undefined;
  /** Runs no code of the new version, and changes nothing. */
  dryRun?: boolean | undefined;
  /** Agrees to start the new version, and accepts its tools. A BLOCK and a block-tier finding are still refused. */
  yes?: boolean | undefined;
  /** Asked twice: with the preview before the new version is started, and with its `review` before it is kept. */
  confirm?: (update: ServerUpdate) => Promise<boolean>;
}

export interface UpdateReport {
  lock: string;
  dry_run: boolean;
  servers: ServerUpdate[];
  errors: { path: string; error: FileError }[];
  exit_code: 0 | 1 | 3;
}

interface Updating extends UpdateOptions {
  workspace: Workspace;
  project: Project;
  inspector: InspectOptions;
}

/** The newest release that is old enough, unless only a younger one fixes an advisory. Never an older one. */
async function nextVersion(
  { workspace }: Updating,
  { file, entry }: ConfiguredServer,
  main: LaunchPackage,
  from: string,
): Promise<{ version: string; notes: string[] }> {
  const isAfter = (a: string | null | undefined, b: string): a is string =>
    (compareVersions(main.kind, a ?? b, b) ?? 0) > 0;
  const ageMs = releaseAgeOf((await workspace.policy()).policy);
  const newestAt = (age: number) =>
    matureVersion(workspace, file, entry, age, { anyVersion: main.launch.pin === 'exact' });
  const [mature, newest] = [await newestAt(ageMs), await newestAt(0)];
  const aged = isAfter(mature, from) ? mature : from;
  const subject = packageSubject(main);
  const { facts } = await (await workspace.cache()).read({ subjects: [subject] });
  const advisories = [...STARTER_ADVISORIES, ...facts].flatMap((fact) =>
    fact.kind === 'advisory' && fact.subject === subject ? fact.value : [],
  );
  const fixed = advisories.some((one) => affects(one, main.kind, aged))
    ? firstSafeVersion(advisories, main.kind, aged, newest ?? undefined)
    : null;
  if (fixed && (await packageInfoOf(workspace, main)).versions[fixed])
    return { version: fixed, notes: [`${fixed} is the first release that no known advisory covers.`] };
  return {
    version: aged,
    notes: isAfter(newest, aged)
      ? [`${newest} is younger than minimum_release_age. --to ${newest} takes it.`]
      : [],
  };
}

async function auditLocked(
  { inspector }: Updating,
  { file, entry }: ConfiguredServer,
  record: LockedServer,
): Promise<AuditEntry> {
  const pinned = (record.version && atVersion(entry, record.version)) || entry;
  const [result] = (await inspector.audit([{ ...file, entries: [pinned] }], () => frozenOf(record, pinned)))
    .files;
  if (!result || 'error' in result) throw new CensusError('audit_failed', result?.error.message ?? '');
  return result.report.entries[0] as AuditEntry;
}

async function updateOne(
  updating: Updating,
  current: ConfiguredServer,
  record: LockedServer,
  update: ServerUpdate,
): Promise<ServerUpdate['status']> {
  const { workspace, project, inspector, yes, confirm = async () => yes === true } = updating;
  const main = mainPackageOf(identifyLaunch(current.entry)) as LaunchPackage;
  function end(status: ServerUpdate['status'], note: string) {
    update.notes.push(note);
    return status;
  }
  workspace.progress(`Looking for a newer ${main.name}`);
  const audit = await auditLocked(updating, current, record);
  const info = await inspector.freezing?.infoOf(audit);
  if (!info || !record.version) return end('failed', 'The public registry gave no versions of it.');
  const next = updating.to
    ? { version: updating.to, notes: [] }
    : await nextVersion(updating, current, main, record.version);
  Object.assign(update, { to: next.version, notes: next.notes });
  if (!Object.hasOwn(info.versions, next.version))
    return end('failed', `The registry has no version ${next.version} of it.`);

  // The new version is always tried as a pin. A launch that floats behind the guard then keeps its own words.
  const isWritten = main.launch.version === next.version;
  const pinned = draftOf(current, isWritten ? undefined : next.version, project.place, inspector);
  if (!pinned)
    return end(
      'failed',
      'Its version is not written where it could be replaced. Edit it, then run `census lock`.',
    );
  const [candidate] = await auditServers({ ...project, servers: [pinned.server] }, inspector);
  if (!candidate || candidate.packages.gap)
    return end('failed', `It was left as it is: ${candidate?.packages.gap?.message}.`);
  const packages = candidate.packages.frozen?.packages;
  const linesOf = (list = record.packages) => JSON.stringify(Object.entries(packageLines(list ?? [])).sort());
  if (
    candidate.audit.decision !== 'BLOCK' &&
    next.version === record.version &&
    linesOf(packages ?? []) === linesOf()
  )
    return 'up_to_date';

  const scanner = await openScanner(workspace);
  update.preview = await previewOf(
    { audit, packages: record.packages },
    { audit: candidate.audit, packages },
    info,
    (ref, version) => scanner.scan({ ...ref, version, pin: 'exact' }),
  );
  if (candidate.audit.decision === 'BLOCK') return end('refused', 'It is BLOCK, so it was not started.');
  if (record.packages && !packages)
    return end(
      'refused',
      `Its packages could no longer be locked: ${candidate.packages.notFrozen}. To take it all the same, edit the config and run \`census lock\`.`,
    );
  if (update.preview.scan.findings.some(({ tier }) => tier === 'block'))
    return end(
      'refused',
      'The scan has a new block-tier finding. To take it all the same, edit the config and run `census lock`.',
    );
  if (updating.dryRun || !(await confirm(update))) return 'available';

  const floating =
    current.isGuarded &&
    packages &&
    main.launch.pin !== 'exact' &&
    frozenOf(
      { ...record, packages, python: candidate.packages.frozen?.request.python, version: next.version },
      current.entry,
    );
  const draft = (floating && draftOf(current, undefined, project.place, inspector)) || pinned;
  const started = { ...inspector, confirm: async () => true, launch: record.notListed !== NOT_LAUNCHED };
  const [inspection] = await inspectAudited([{ ...candidate, server: draft.server }], project, started);
  const kept = inspection && !inspection.listing?.gap && recordOf(inspection, record);
  if (!kept) return end('failed', `It was left as it is: ${inspection?.listing?.gap?.message}.`);
  const review = await reviewServer(inspection, record, {
    folder: project.place.project,
    machine: inspector,
  });
  const isOfUpdate = ({ code }: { code: string }) =>
    /^(?:target_changed|launch_changed|version_moved)$/.test(code);
  update.review = withDriftReport({
    ...review,
    differences: review.differences.filter((one) => !isOfUpdate(one)),
  });
  if (review.drift?.scan.findings.some(({ tier }) => tier === 'block'))
    return end('refused', 'The text of its tools has a block-tier finding.');
  if (!(await confirm(update))) return 'available';
  await apply(draft, kept, project.lockPath);
  return 'updated';
}

export async function update(workspace: Workspace, options: UpdateOptions = {}): Promise<UpdateReport> {
  if (options.to && options.aliases?.length !== 1)
    throw new CensusError(
      'usage',
      '--to needs the name of one server, as in `census update notes --to 1.2.0`.',
    );
  const { confirm: _, ...selection } = options;
  const project = await openSelected(workspace, selection);
  const { lock, lockPath } = project;
  if (!lock)
    throw new CensusError('no_lock', `There is no ${lockPath} to update. Run \`census lock\` first.`);
  const inspector = { ...(await inspectorOf(workspace, 'update', project, selection)), launch: false };
  const servers: ServerUpdate[] = [];
  for (const server of project.servers) {
    const main = mainPackageOf(identifyLaunch(server.entry));
    if (!main) continue;
    const { alias, config } = server.identity;
    const record = findLocked(lock, server.identity);
    const one: ServerUpdate = {
      alias,
      config,
      package: packageSubject(main),
      from: record?.version ?? null,
      to: null,
      status: 'failed',
      notes: [],
    };
    servers.push(one);
    try {
      if (record?.launch.target !== server.identity.launch.target)
        one.notes.push('It is not in the lock. Run `census lock` first.');
      else one.status = await updateOne({ ...options, workspace, project, inspector }, server, record, one);
    } catch (error) {
      if (!isCensusError(error)) throw error;
      one.notes.push(`It was left as it is: ${error.message.replace(/\.$/, '')}.`);
    }
  }
  const any = (status: ServerUpdate['status']) => servers.some((one) => one.status === status);
  const isUndone = any('failed') || project.errors.length > 0 || (any('available') && !options.dryRun);
  return {
    lock: reportedPath(workspace, lockPath),
    dry_run: options.dryRun === true,
    servers,
    errors: withReportedPaths(workspace, project.errors),
    exit_code: any('refused') ? 1 : isUndone ? 3 : 0,
  };
}
