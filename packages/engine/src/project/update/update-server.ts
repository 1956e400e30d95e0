import type { LaunchPackage } from '@census/core';
import { type Difference, type LockedServer, NOT_LAUNCHED } from '@census/lock';
import { frozenOf } from '../../install/frozen.ts';
import { type Audited, auditServers } from '../../lock/audit-servers.ts';
import { isFromOtherRegistry } from '../../lock/freeze.ts';
import { type InspectOptions, inspectAudited } from '../../lock/inspect.ts';
import { recordOf } from '../../lock/lock.ts';
import type { Project } from '../../lock/project.ts';
import { reviewServer } from '../../lock/review.ts';
import type { ConfiguredServer } from '../../lock/servers.ts';
import { apply, type Draft, draftOf } from '../../update/apply.ts';
import { previewOf } from '../../update/preview.ts';
import type { ServerUpdate, UpdatePreview } from '../../update/types.ts';
import { withDriftReport } from '../lock.ts';
import { openScanner } from '../scan/scan-package.ts';
import type { Workspace } from '../workspace.ts';
import { areSamePackages, auditLocked, nextVersion } from './candidate.ts';

/** One server's update under way. Each step adds what it learns to `update`. */
export interface Updating {
  workspace: Workspace;
  project: Project;
  inspector: InspectOptions;
  server: ConfiguredServer;
  main: LaunchPackage;
  record: LockedServer;
  update: ServerUpdate;
  to: string | undefined;
  dryRun: boolean;
  confirm(update: ServerUpdate): Promise<boolean>;
}

/** How an update ended, and why if that needs saying. */
export interface Ending {
  status: ServerUpdate['status'];
  why?: string;
}

/** The newer version or packages, audited, and the config that would launch them. */
interface Candidate extends Audited {
  version: string;
  draft: Draft;
}

/** Every update has these differences, so they are no news. */
const EXPECTED: Difference['code'][] = ['target_changed', 'launch_changed', 'version_moved'];
const BY_HAND = 'To take it all the same, edit the config and run `census lock`.';

const failed = (why: string): Ending => ({ status: 'failed', why });
const refused = (why: string): Ending => ({ status: 'refused', why });
export const leftAsItIs = (why = ''): Ending => failed(`It was left as it is: ${why.replace(/\.$/, '')}.`);

/** The version is tried as a pin, so that no other can be taken. */
async function candidateAt(
  { project, inspector, server, main, record }: Updating,
  version: string,
): Promise<Candidate | Ending> {
  const asWritten = () => draftOf(server, undefined, project.place, inspector);
  const pinned =
    main.launch.version === version ? asWritten() : draftOf(server, version, project.place, inspector);
  const draft = pinned ?? (version === record.version ? asWritten() : null);
  const [audited] = draft ? await auditServers({ ...project, servers: [draft.server] }, inspector) : [];
  if (!draft || !audited || (!pinned && audited.audit.version !== version))
    return failed('Its version is not written where it could be replaced. Edit it, then run `census lock`.');
  return audited.packages.gap ? leftAsItIs(audited.packages.gap.message) : { ...audited, version, draft };
}

function refusalOf({ record }: Updating, { audit, packages }: Candidate, { scan }: UpdatePreview) {
  if (audit.decision === 'BLOCK')
    return refused(
      'It is BLOCK, so it was not started. Choose another version with --to, or wait for a clean release.',
    );
  if (record.packages && !packages.frozen)
    return refused(`Its packages could no longer be locked: ${packages.notFrozen}. ${BY_HAND}`);
  const isHarmful = scan.findings.some(({ tier }) => tier === 'block');
  return isHarmful ? refused(`The scan has a new block-tier finding. ${BY_HAND}`) : undefined;
}

/** A launch that floats behind the guard keeps its own words, since the lock chooses its version. */
function finalDraft({ project, inspector, server, main }: Updating, candidate: Candidate): Draft {
  const { frozen } = candidate.packages;
  const pins = { packages: frozen?.packages, python: frozen?.request.python, version: candidate.version };
  const mayFloat = server.isGuarded && main.launch.pin !== 'exact' && frozenOf(pins, server.entry);
  return (mayFloat && draftOf(server, undefined, project.place, inspector)) || candidate.draft;
}

/** Installs and starts the candidate, compares its tools, and keeps it if the user agrees. */
async function tryAndKeep(updating: Updating, candidate: Candidate): Promise<Ending> {
  const { project, inspector, record, update, confirm } = updating;
  const { audit, packages, moved } = candidate;
  const draft = finalDraft(updating, candidate);
  const agreed = { ...inspector, confirm: async () => true, launch: record.notListed !== NOT_LAUNCHED };
  const [inspection] = await inspectAudited(
    [{ server: draft.server, audit, packages, moved }],
    project,
    agreed,
  );
  const kept = inspection && !inspection.listing?.gap && recordOf(inspection, record);
  if (!kept) return leftAsItIs(inspection?.listing?.gap?.message);

  const review = await reviewServer(inspection, record, {
    folder: project.place.project,
    machine: inspector,
  });
  const differences = review.differences.filter(({ code }) => !EXPECTED.includes(code));
  update.review = withDriftReport({ ...review, differences });
  if (review.drift?.scan.findings.some(({ tier }) => tier === 'block'))
    return refused('The text of its tools has a block-tier finding.');
  if (!(await confirm(update))) return { status: 'available' };
  await apply(draft, kept, project.lockPath);
  return { status: 'updated' };
}

export async function updateServer(updating: Updating): Promise<Ending> {
  const { workspace, inspector, server, main, record, update, to } = updating;
  workspace.progress(`Looking for a newer ${main.name}`);
  const lockedAudit = await auditLocked(server, record, inspector);
  if (isFromOtherRegistry(lockedAudit))
    return {
      status: 'skipped',
      why: 'Its package comes from a private or other registry. Update it by hand.',
    };
  const info = await inspector.freezing?.infoOf(lockedAudit);
  if (!info || !record.version) return failed('The public registry gave no versions of it.');
  const { version, notes } = to
    ? { version: (Object.hasOwn(info.tags, to) && info.tags[to]) || to, notes: [] }
    : await nextVersion(workspace, server, main, record.version);
  Object.assign(update, { to: version, notes });
  if (!Object.hasOwn(info.versions, version)) return failed(`The registry has no version ${version} of it.`);

  const candidate = await candidateAt(updating, version);
  if ('status' in candidate) return candidate;
  const packages = candidate.packages.frozen?.packages;
  const isSame = version === record.version && areSamePackages(packages, record.packages);
  if (isSame && candidate.audit.decision !== 'BLOCK') return { status: 'up_to_date' };
  if (packages && !record.packages) update.notes.push('From this update on, the lock holds its packages.');

  const scanner = await openScanner(workspace);
  update.preview = await previewOf(
    { audit: lockedAudit, packages: record.packages },
    { audit: candidate.audit, packages },
    info,
    (ref, at) => {
      workspace.progress(`Scanning ${ref.name} ${at}`);
      return scanner.scan({ ...ref, version: at, pin: 'exact' });
    },
  );
  const refusal = refusalOf(updating, candidate, update.preview);
  if (refusal) return refusal;
  if (updating.dryRun || !(await updating.confirm(update))) return { status: 'available' };
  return tryAndKeep(updating, candidate);
}
