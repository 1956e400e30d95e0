import { CensusError, type FileError, isCensusError, mainPackageOf, packageSubject } from '@census/core';
import { findLocked } from '@census/lock';
import { identifyLaunch } from '@census/resolve';
import type { ServerUpdate } from '../../update/types.ts';
import { type InspectionOptions, inspectorOf, openSelected } from '../lock.ts';
import { reportedPath, withReportedPaths } from '../paths.ts';
import type { Workspace } from '../workspace.ts';
import { type Ending, leftAsItIs, updateServer } from './update-server.ts';

export interface UpdateOptions extends Pick<InspectionOptions, 'aliases' | 'config' | 'lock' | 'timeout'> {
  /** This version or tag, in place of the newest that is old enough. It needs one alias. */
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

const NOT_LOCKED: Ending = { status: 'failed', why: 'It is not in the lock. Run `census lock` first.' };

/** One server's trouble does not stop the others. */
function asEnding(error: unknown): Ending {
  if (!isCensusError(error)) throw error;
  return leftAsItIs(error.message);
}

export async function update(workspace: Workspace, options: UpdateOptions = {}): Promise<UpdateReport> {
  if (options.to && options.aliases?.length !== 1)
    throw new CensusError(
      'usage',
      '--to needs the name of one server, as in `census update notes --to 1.2.0`.',
    );
  const { to, dryRun = false, confirm = async () => options.yes === true, ...selection } = options;
  const project = await openSelected(workspace, selection);
  const { lock, lockPath } = project;
  if (!lock)
    throw new CensusError('no_lock', `There is no ${lockPath} to update. Run \`census lock\` first.`);
  const inspector = { ...(await inspectorOf(workspace, 'update', project, selection)), launch: false };
  const shared = { workspace, project, inspector, to, dryRun, confirm };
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
    const { status, why } =
      record && record.launch.target === server.identity.launch.target
        ? await updateServer({ ...shared, server, main, record, update: one }).catch(asEnding)
        : NOT_LOCKED;
    servers.push({ ...one, status, notes: why ? [...one.notes, why] : one.notes });
  }
  const any = (status: ServerUpdate['status']) => servers.some((one) => one.status === status);
  const isNamedSkipped = any('skipped') && Boolean(options.aliases?.length);
  const isUndone =
    any('failed') || isNamedSkipped || project.errors.length > 0 || (any('available') && !dryRun);
  return {
    lock: reportedPath(workspace, lockPath),
    dry_run: dryRun,
    servers,
    errors: withReportedPaths(workspace, project.errors),
    exit_code: any('refused') ? 1 : isUndone ? 3 : 0,
  };
}
